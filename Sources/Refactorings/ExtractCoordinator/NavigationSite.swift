import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace

/// A call that goes to another screen, with the statements that make and set up that screen.
struct NavigationSite: Sendable {
    /// A method with more is worse than the code that it replaces.
    private static let mostParameters = 12

    let member: Member
    let call: Node
    private(set) var run: StatementRun
    /// Names for the method, such as `showDetail`, the best first.
    let names: [String]
    /// The declaration of a segue's sender just above the run, if only a parameter needs it.
    let senderDeclaration: Node?

    init(_ navigation: Navigation, in graph: MemberGraph) throws(Refusal) {
        let (member, call) = (navigation.member, navigation.call)
        (self.member, self.call) = (member, call)
        let place = graph.snapshot.place(of: call)
        guard member.kind != .initializer, !graph.membersReachedByDeinit.contains(member),
            !member.declaration.hasModifier(.nonisolated)
        else {
            throw Refusal("`\(member.fullName)` can run when the controller cannot have a coordinator.")
        }
        guard let statement = call.enclosingStatement, statement == call,
            let destination = call.child(.argument)?.firstChild
        else {
            throw Refusal("The navigation at \(place) is part of a larger expression.")
        }
        let creation = Self.declarations(behind: destination, in: graph.analysis)
        var refusal = Refusal("At \(place) the screen is made elsewhere, so there is nothing to take out but the call.")
        var found: StatementRun?
        for statements in Self.candidates(for: call, creation: creation, in: graph) where found == nil {
            do {
                let run = try StatementRun(statements, in: member.fullName, graph: graph)
                guard run.parameters.count <= Self.mostParameters else {
                    throw Refusal(
                        "The navigation at \(place) needs \(run.parameters.count) values. Make its screen's model in a method of its own first."
                    )
                }
                let references = graph.allUses.map(\.reference).filter {
                    run.contains($0.node) && !run.isPassed($0.node)
                }
                if let obstacle = MemberBlockers(in: graph).obstacle(toCodeOf: member.fullName, references) {
                    throw obstacle
                }
                guard !run.hasWeakSelf || Self.needsController(run, call: call, references: references, in: graph)
                else {
                    throw Refusal(
                        "The statements at \(place) also run when the controller is gone, and its coordinator with it. Unwrap `self` before them."
                    )
                }
                found = run
            } catch {
                refusal = error as? Refusal ?? refusal
            }
        }
        guard let found else { throw refusal }
        run = found
        senderDeclaration = found.statements.first?.previousSibling.flatMap { previous in
            let uses = Region.localsUsed(after: [previous], in: graph.model)
            return previous.declaredNames == [navigation.origin?.senderName] && !uses.contains(where: found.isPassed)
                ? previous : nil
        }
        names = Self.names(for: navigation, destination: destination, creation: creation, in: graph)
    }

    /// The uses of the controller that move with the statements.
    var ties: [Reference] {
        run.graph.references(in: member).filter { $0.usesSelf && run.contains($0.node) && !run.isPassed($0.node) }
    }

    /// This site for a coordinator that has those constants already.
    func given(_ services: [Member]) throws(Refusal) -> NavigationSite {
        var site = self
        site.run = try StatementRun(run.statements, in: member.fullName, graph: run.graph, given: services)
        return site
    }

    /// Whether nothing that can be seen happens in the run if a weak `self` is nil.
    private static func needsController(_ run: StatementRun, call: Node, references: [Reference], in graph: MemberGraph)
        -> Bool
    {
        if run.statements.count == 1, let statement = run.statements.first, statement.kind == .ifExpression,
            statement.body == statement.lastChild, let value = statement.firstChild?.initialValue
        {
            let start = value.kind == .sequence ? value.firstChild : value
            return references.contains { $0.usesSelf && $0.node.chainEnd == start }
        }
        return references.contains { $0.usesSelf && $0.node.chainEnd == call }
            && run.statements.allSatisfy { $0 == call || graph.analysis.preparesQuietly($0, in: run) }
    }

    /// The locals that hold the destination, and the screens that it wraps, outermost first.
    private static func declarations(behind destination: Node, in analysis: Analysis) -> [Node] {
        var found: [Node] = []
        var value: Node? = destination
        while let current = value?.unwrapped {
            if current.kind == .identifier,
                let local = analysis.model.scopes(around: current).declaration(of: current.name ?? "", at: current),
                !found.contains(local)
            {
                found.append(local)
                value = local.binding?.value
            } else {
                value = wrappedScreen(in: current)
            }
        }
        return found
    }

    /// The screen or the SwiftUI view that a call puts into a navigation or hosting controller.
    static func wrappedScreen(in call: Node) -> Node? {
        let isWrapper = call.calleeName?.lowercased().contains("nav") == true
        guard
            let argument = call.arguments.first(where: {
                ["rootViewController", "rootView"].contains($0.label) || (isWrapper && $0.label == "for")
            })
        else { return nil }
        // A view's modifiers come after what it is.
        let links = argument.firstChild.map { Array(sequence(first: $0, next: \.base)) } ?? []
        return argument.label == "rootView"
            ? links.last { $0.kind == .call && $0.base?.base == nil } ?? links.last : argument.firstChild
    }

    /// The runs that hold the call and a creation, the most complete first.
    private static func candidates(for call: Node, creation: [Node], in graph: MemberGraph) -> [[Node]] {
        let analysis = graph.analysis
        for local in creation.reversed() {
            guard let owner = local.parent, owner.kind != .parameter, owner.kind != .capture,
                let first = owner.parent?.kind == .ifExpression
                    ? owner.parent?.enclosingStatement : owner.enclosingStatement,
                var last = ([call] + call.ancestors).first(where: { $0.parent == first.parent }),
                first.parent?.kind == .codeBlock,
                owner.kind == .patternBinding
                    || owner.initialValue?.subtree.contains(where: { $0.kind == .call }) == true
            else { continue }
            func statements() -> [Node] {
                Array(
                    sequence(first: first, next: \.nextSibling).prefix { $0.range.lowerBound <= last.range.lowerBound })
            }
            // What sets the screen up afterwards, such as its popover, goes along.
            while let next = last.nextSibling,
                Region.localsUsed(after: statements(), in: analysis.model).contains(where: next.contains)
            {
                last = next
            }
            // To move only the wrapper would leave the controller naming the screen.
            return withIngredients(statements(), in: graph)
        }
        let destination = call.child(.argument)?.firstChild?.unwrapped
        return destination?.kind == .call ? withIngredients([call], in: graph) : []
    }

    /// The run with the constants above it that build parts of the screen, such as a storyboard, and then without.
    private static func withIngredients(_ statements: [Node], in graph: MemberGraph) -> [[Node]] {
        var runs = [statements]
        while let run = runs.first, let previous = run.first?.previousSibling, previous.kind == .variableDeclaration,
            let binding = previous.child(.patternBinding), let name = binding.child(.boundName),
            binding.initialValue?.chainRoot.name?.isSpelledAsType == true && binding.initialValue?.kind == .call
                || graph.speller.type(ofLocal: name) == nil,
            Region.localsUsed(after: [previous], in: graph.model).contains(where: { use in
                run.contains { $0.contains(use) }
            })
        {
            runs.insert([previous] + run, at: 0)
        }
        return runs
    }
}
