import Controllers
import Editing
import Moves
import Semantics
import SourceText
import Syntax
import Workspace
import XcodeFiles

/// Writes out what a segue does where it is performed: make the screen, run its branch of `prepare`, show it.
/// The result is a navigation like any other, and moves as one.
struct SegueLowering {
    /// By the call that was replaced.
    private(set) var origins: [Node: Navigation.SegueOrigin] = [:]
    let edit: WorkspaceEdit

    /// Replaces `calls`, which perform the segue. The reason of a refusal completes "the segue …".
    init(of identifier: String, at calls: [Node], in graph: MemberGraph) throws(Refusal) {
        let segues = Segue.all(from: try Self.scene(of: graph), in: graph)
        let named = segues.filter { $0.identifier == identifier }
        guard let segue = named.first(where: { !$0.isManual }) ?? named.first else {
            throw Refusal("the controller's scene does not have")
        }
        guard named.count == 1 || !segue.isManual else { throw Refusal("the controller's scene has twice") }
        let transition = try SegueTransition(of: segue, in: graph.snapshot)
        var builder = EditBuilder(for: graph.snapshot)
        let instantiation = try SceneInstantiation(for: segue, in: graph, builder: &builder)
        let performers = SegueCalls(to: graph)
        let method = try Self.prepareMethod(of: graph)
        func path(of segue: Segue, sender: Node?) -> Preparation? {
            method.map { Preparation(of: $0, facts: SegueFacts(of: segue, sender: sender, in: $0, graph: graph)) }
        }
        let paths = calls.map { path(of: segue, sender: $0.arguments.last?.firstChild) }
        let removal = method.map { method in
            let others = segues.filter { $0.connection.id != segue.connection.id && performers.canStart($0) }
            return BranchRemoval(
                from: method, own: paths.compactMap { $0 }, others: others.compactMap { path(of: $0, sender: nil) })
        }
        if let method, let removal {
            try Self.check(removal, from: method, paths: paths.compactMap { $0 }, in: graph)
            // A call that stays still needs the branch.
            let staying = performers.performing(identifier).first { !calls.contains($0) }
            if method.subtree.contains(where: removal.removes), staying != nil || performers.isInObjectiveC(identifier)
            {
                throw Refusal(
                    "may also be performed \(staying.map { "at \(graph.snapshot.place(of: $0))" } ?? "in Objective-C")")
            }
            removal.write(into: &builder)
        }
        for (call, path) in zip(calls, paths) {
            var code = try SegueCode(
                replacing: call, segue: segue, path: path, comments: removal?.comments ?? [], in: graph)
            builder.replace(call, with: try code.text(making: instantiation, transition: transition))
            origins[call] = Navigation.SegueOrigin(screenName: segue.screenName, senderName: code.senderName)
        }
        edit = try builder.finish()
    }

    private static func scene(of graph: MemberGraph) throws(Refusal) -> Scene {
        let scenes = graph.interfaceOwners.filter { $0.owner.sceneID != nil }
        guard scenes.count == 1, let scene = scenes.first else {
            throw Refusal(scenes.isEmpty ? "is in no storyboard in sight" : "can differ among the controller's scenes")
        }
        if let call = graph.analysis.initializerCalls(of: graph.controller.type).first(where: { !$0.decodes }) {
            throw Refusal("is not there for the controller that \(graph.snapshot.place(of: call)) makes in code")
        }
        return Scene(document: scene.document, controller: scene.owner)
    }

    /// The controller's own `prepare(for:sender:)`, which must be the only code that sees the segue.
    private static func prepareMethod(of graph: MemberGraph) throws(Refusal) -> Node? {
        if let base = graph.controller.libraryBase { throw Refusal("the library's class `\(base)` may prepare too") }
        let type = graph.controller.type
        let method = type.members(named: "prepare").first { $0.fullName == "prepare(for:sender:)" }
        for other in graph.family + graph.bases {
            let watcher = other.members.first {
                $0 != method && ["prepare(for:sender:)", "performSegue(withIdentifier:sender:)"].contains($0.fullName)
            }
            if let watcher { throw Refusal("`\(other.symbol.name).\(watcher.fullName)` sees too") }
        }
        guard let method else { return nil }
        let outside = graph.outside.uses(of: method)
        let callers =
            graph.uses(of: method).map(\.reference.node) + outside.certain + [outside.doubtful].compactMap { $0 }
        if let caller = callers.first(where: { $0.base?.kind != .superExpression }) {
            throw Refusal("is prepared by a method that \(graph.snapshot.place(of: caller)) may call too")
        }
        guard method.declaration.compilationConditions == type.declaration.compilationConditions else {
            throw Refusal("is prepared under an `#if`")
        }
        return method.declaration
    }

    private static func check(_ removal: BranchRemoval, from method: Node, paths: [Preparation], in graph: MemberGraph)
        throws(Refusal)
    {
        if let shared = removal.sharedCode {
            throw Refusal("shares the code at \(graph.snapshot.place(of: shared)) with other segues")
        }
        let staying = method.body?.subtree.filter { !removal.removes($0) } ?? []
        // What stays must compile as it did, without a warning.
        let leftover = staying.first { node in
            if node.kind == .switchCase { return node.body?.children.allSatisfy(removal.removes) == true }
            if let local = graph.analysis.model.local(readBy: node), removal.removes(local) { return true }
            guard node.kind == .boundName, case let uses = graph.analysis.model.uses(ofLocal: node) else {
                return false
            }
            return !uses.isEmpty && uses.allSatisfy(removal.removes)
        }
        let nested = paths.flatMap(\.work).flatMap(\.subtree).first { $0.calleeName == "performSegue" }
        if let code = paths.compactMap(\.obstacle).first ?? nested ?? leftover {
            throw Refusal.inseparable(code, in: graph)
        }
    }
}

extension Refusal {
    /// Completes "the segue …".
    static func inseparable(_ code: Node, in graph: MemberGraph) -> Refusal {
        Refusal("is prepared at \(graph.snapshot.place(of: code)) by code that cannot leave `prepare(for:sender:)`")
    }
}
