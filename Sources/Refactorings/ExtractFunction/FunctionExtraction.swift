import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax

/// The plan for a private method that follows the member from which its code is taken.
struct FunctionExtraction: PlannedEdit {
    private let member: Member
    private let flow: FunctionFlow
    private let naming: FunctionNaming
    private let name: String
    private let isNameEvident: Bool
    /// The uses of a `self` that is declared outside the code.
    private let selves: [Reference]
    /// Such as `private static `.
    private let modifiers: String
    /// What precedes the name in the call.
    private let receiver: String
    private let graph: MemberGraph

    var destination: String { name }
    var otherSources: [Node] { [] }
    func newName(in graph: MemberGraph) -> String? { name }

    private var nodes: [Node] { flow.function.region.statements }

    init(of body: FunctionBody, in graph: MemberGraph, name requested: String?) throws(Refusal) {
        let (member, model, first) = (body.member, graph.model, body.nodes[0])
        (self.member, self.graph) = (member, graph)
        var flow = try FunctionFlow(of: body, in: graph)
        let region = flow.function.region
        let references = graph.references(in: member).filter { region.contains($0.node) }
        selves = references.filter { $0.usesSelf && $0.selfBinding.map(region.contains) != true }
        try Self.checkPlace(of: body, region: region, selves: selves, in: graph)

        let isDeferred = model.isInEscapingClosure(first)
        let isStatic =
            member.isStatic
            || (selves.isEmpty && (isDeferred || member.kind == .storedProperty || member.kind == .initializer))
        let isAnywhere =
            member.declaration.hasModifier(.nonisolated) || (selves.isEmpty && model.mayRunOnOtherThread(first))
        modifiers =
            "private " + (isAnywhere && graph.hasConcurrency ? "nonisolated " : "") + (isStatic ? "static " : "")

        naming = FunctionNaming(of: flow, in: graph)
        func isFree(_ name: String) -> Bool {
            isPlainIdentifier(name) && name != "_" && graph.isFree(memberName: name, besideLocals: true)
        }
        if let requested, !isFree(requested) {
            throw Refusal("`\(requested)` is not a name that a new method of `\(graph.controller.name)` can have.")
        }
        let name = requested ?? Names.firstFree(of: naming.evidentNames + [naming.fallback], isFree: isFree)
        isNameEvident = requested != nil || naming.evidentNames.contains(name)
        if let subject = flow.function.parameters.first, name.lowercased().hasSuffix(subject.name.lowercased()) {
            flow.function.parameters[0].isLabeled = false
        }
        (self.name, self.flow) = (name, flow)

        let isExplicit =
            isDeferred || graph.spellsSelf || selves.contains { $0.selfBinding != nil }
            || member.node.spells(variable: name)
        receiver =
            isStatic
            ? (member.kind == .storedProperty
                ? graph.controller.name + "." : member.isStatic && !isExplicit ? "" : "Self.")
            : isExplicit ? (selves.first?.selfBinding?.text ?? "self") + "." : ""
    }

    /// Refuses code that means something else in a method of its own.
    private static func checkPlace(of body: FunctionBody, region: Region, selves: [Reference], in graph: MemberGraph)
        throws(Refusal)
    {
        let (member, model, first) = (body.member, graph.model, body.nodes[0])
        func refuse(_ cause: String, if holds: Bool) throws(Refusal) {
            if holds { throw Refusal("The code at \(graph.snapshot.place(of: first)) \(cause).") }
        }
        try graph.checkThatNoFunctionNameChanges(in: body.nodes)
        try refuse(
            "is in no method or property of the controller itself",
            if: [.type, .deinitializer, .other, .enumCase].contains(member.kind) || first.enclosingType != member.part
                || first.ancestors.contains { $0.kind == .parameter })
        try refuse(
            "is not there in every build", if: first.compilationConditions != member.declaration.compilationConditions)
        try refuse(
            "shares a line with other code",
            if: !body.isExpression && body.nodes.count > 1 && !first.firstToken.startsLine)
        let setsOwn = selves.contains { use in
            use.members.contains { $0.kind == .storedProperty && (member.kind == .initializer || $0 == member) }
                && model.mayChange(valueAt: use.node)
        }
        try refuse("sets a property where no observer runs", if: setsOwn)
        try refuse(
            "runs before the controller is whole",
            if: member.kind == .initializer && member.precedesDelegation(first)
                && (!selves.isEmpty || region.nodes.contains { $0.name == "init" && $0.base?.kind != .identifier }))
        try refuse("uses the class as `self`", if: member.isStatic && member.declaration.hasModifier(.class))
        let bindings = selves.map(\.selfBinding).uniqued()
        try refuse(
            "holds `self` weakly, or under another name in a closure of its own. Unwrap `self` before it",
            if: bindings.count > 1 || bindings.contains { $0?.declaresWeakVariable == true }
                || selves.contains {
                    $0.selfBinding != nil && (region.isInside([.closure], $0.node) || !$0.isMember && $0.name != "self")
                }
                || selves.contains {
                    if case .selfAlias = $0.target {
                        !region.isInside([.closure, .captureList], $0.node) && $0.node.parent?.kind != .capture
                    } else {
                        false
                    }
                })
        try refuse(
            "may run on another thread, and a method of the controller would not",
            if: model.mayRunOnOtherThread(first)
                && (selves.isEmpty
                    ? graph.mayNeedMainActor(body.nodes)
                    : region.maySuspend || graph.targets.contains { $0.swiftVersion ?? 5 >= 6 })
        )
        try refuse("may be part of what a result builder builds", if: body.mayBeBuilt(in: model))
    }

    var cost: Cost {
        let function = flow.function
        var cost = Cost("has no evident name", if: !isNameEvident)
        cost.add("takes only \(nodes.codeLines.counting("line"))", if: nodes.codeLines < 6)
        cost.add("leaves little of `\(member.fullName)`", if: member.codeLines - nodes.codeLines < 12)
        cost.add("takes \(function.parameters.count) values at once", if: function.parameters.count > 2)
        cost.add("changes its parameters", if: function.parameters.contains(where: \.isInout))
        cost.add("gives \(function.outputs.count) results", if: function.outputs.count > 1)
        if case .exit = flow.ending { cost.add("tells its caller when to leave", if: function.outputs.isEmpty) }
        cost.add("leaves statements of the same kind beside it", if: naming.hasSibling)
        cost.add("gives an optional of an optional", if: function.resultType?.hasSuffix("??") == true)
        cost.expectGood([name])
        return cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        let (function, first) = (flow.function, nodes[0])
        let (style, margin) = (TextStyle(of: first.tree.text), member.declaration.indentation)
        for use in selves where use.selfBinding != nil {
            let name = use.isMember ? use.node.base : use.node
            if let name, name.text != "self" { builder.replace(name, with: "self") }
        }
        let body = try flow.exchange(
            forCallOf: receiver + name, at: margin + style.indentation, in: &builder, analysis: graph.analysis)
        let attributes = first.availability.prefix(1).filter { !member.part.availability.contains($0) }
        let head = (attributes + [function.head(named: name, modifier: modifiers)]).joined(separator: "\n")
        builder.insert(
            "\n\n" + [style.format(head, at: margin), body, margin + "}"].joined(separator: "\n"),
            at: member.declaration.endWithTrailingComments, near: member.declaration)
        return try builder.finish()
    }
}
