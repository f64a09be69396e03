import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax
import Workspace

/// Statements as a method of the object that they work on.
struct ExtensionMethod: PlannedEdit {
    private let relocation: Relocation
    private let function: ExtractedFunction
    private let type: ExtendedType
    private let name: String
    /// The object's uses, with the `?` or `!` after each.
    private let receivers: [Node]
    private let isMutating: Bool
    private let isIsolated: Bool

    var destination: String { "\(type.name).\(name)" }
    var otherSources: [Node] { relocation.sources }

    init(on subject: Subject, in member: Member, graph: MemberGraph, name requested: String?) throws(Refusal) {
        let (analysis, region) = (graph.analysis, graph.region(subject.statements))
        try region.checkThatItCanBeAFunction(in: member, graph: graph)
        let values = region.outsideValues(in: graph)
        let own = values.filter { subject.isRoot(of: $0, analysis: analysis) }
        let written =
            graph.speller.parameterType(of: subject.node)?.nonOptional
            ?? analysis.inferType(of: subject.node)?.name
        guard let written, let object = own.first else { throw Refusal(typeOf: subject.node, isNotEvidentIn: graph) }
        guard let type = ExtendedType(named: written, at: subject.node, in: graph),
            type.declared == nil || !type.isController
        else {
            let declaration = graph.model.outline(of: subject.node).declaration
            let cause =
                declaration == nil
                ? "is not declared in sight"
                : declaration?.kind == .protocolDeclaration
                    ? "is a protocol"
                    : ExtendedType(named: written, at: subject.node, in: graph) != nil
                        ? "is a controller"
                        : declaration?.kind == .actorDeclaration ? "is an actor" : "is generic"
            throw Refusal(
                "`\(subject.name)` is a `\(written)`, which \(cause). `extract-function` can take the statements.")
        }
        if let base = type.unknownBase {
            throw Refusal(
                "`\(type.name)` inherits from `\(base)`, whose members carve cannot see. They could take over names in the statements."
            )
        }
        self.type = type
        receivers = own.map(\.root.withPostfixMarks)
        isMutating =
            !type.isClass && own.contains { analysis.model.mayChange(valueAt: $0.root) }
            && analysis.model.local(readBy: subject.node)?.isVariable == true
        try Self.check(own, object: object, of: subject, type: type, region: region, in: graph)

        let parameters = try ExtensionArguments(region: region, subject: subject, graph: graph)
            .parameters(for: values.filter { !subject.isRoot(of: $0, analysis: analysis) }, replacing: receivers)
        function = try ExtractedFunction(of: region, parameters: parameters, in: graph)
        let plan = try MovePlan(
            MoveRequest(
                graph: graph, regions: region.statements, arguments: function.arguments + receivers,
                repeatedTypes: function.types + [type.name]), moving: [])
        if let hidden = type.hiddenName(among: plan.move.references) {
            throw Refusal("`\(hidden)` could mean something else in an extension of `\(type.name)`.")
        }
        if let tie = plan.move.references.first(where: {
            $0.selector != nil || graph.analysis.mayBeLibraryMember($0) || $0.name == "Self"
        }) {
            throw Refusal(
                "`\(tie.name)` at \(graph.snapshot.place(of: tie.node)) may need the controller, which an extension does not have."
            )
        }
        isIsolated = !type.isIsolated && graph.needsMainActor(plan.move)
        if isIsolated, member.kind == .deinitializer || member.declaration.hasModifier(.nonisolated) {
            throw Refusal("The statements may need the main actor, which `\(member.fullName)` is not on.")
        }
        let purpose = Purpose(of: subject, type: type, labels: function.labels, in: member, graph: graph)
        func isFree(_ name: String) -> Bool {
            !type.isTaken(name, labels: parameters.map(\.name)) && !plan.move.references.contains { $0.name == name }
        }
        if let requested {
            try MemberGraph.check(functionName: requested)
            guard isFree(requested) else { throw Refusal("The name `\(requested)` is taken in `\(type.name)`.") }
        }
        name = requested ?? Names.firstFree(of: purpose.names, isFree: isFree)
        relocation = try Relocation(plan, toFileNamed: "\(type.name.words.joined())+\(purpose.topic)")
    }

    /// The object is evaluated once, first, where it used to be at each use.
    private static func check(
        _ uses: [OutsideValue], object: OutsideValue, of subject: Subject, type: ExtendedType, region: Region,
        in graph: MemberGraph
    ) throws(Refusal) {
        let local = graph.analysis.model.local(readBy: subject.node)
        let isStored = object.property.map { $0.kind == .storedProperty } ?? object.isFrameworkObject
        guard local != nil || (isStored && type.isClass), local?.declaresWeakVariable != true else {
            throw Refusal(
                "`\(subject.name)` is computed, or a value whose changes are observed. Bind it to a local first.")
        }
        for use in uses {
            let place = graph.snapshot.place(of: use.root)
            let isCaptured = use.root.ancestors.contains {
                $0.kind == .closure && region.contains($0) && graph.model.mayEscape($0)
            }
            if isCaptured, local?.isVariable != false {
                throw Refusal("The closure at \(place) holds the controller or a variable.")
            }
            guard use.root.withPostfixMarks.suffix == nil else { continue }
            try Refusal.check(
                "`\(subject.name)` at \(place)",
                [
                    "is replaced": use.root.isAssignmentTarget || use.root.isPassedInout,
                    "is tested for `nil`": use.root.isTestedForNil,
                    "is captured": use.root.parent?.parent?.kind == .capture,
                ], wayOut: "Leave that statement out.")
        }
        let chained = uses.filter(\.root.withPostfixMarks.isOptionalChain)
        let allStatementsChain = region.statements.allSatisfy { statement in
            subject.operations.contains { $0 == statement || ($0 == statement.firstChild && $0.isAssignmentTarget) }
        }
        guard chained.isEmpty || (chained.count == uses.count && allStatementsChain) else {
            throw Refusal("Only some of the statements are skipped when `\(subject.name)` is nil. Unwrap it first.")
        }
        let isSure = local != nil || object.isOutlet || object.isFrameworkObject || object.property?.isLazy == false
        let mayTrap =
            !object.isOutlet && !object.isFrameworkObject
            && (object.root.suffix?.kind == .forceUnwrap
                || graph.speller.type(of: object.root)?.hasSuffix("!") == true)
        if !isSure || mayTrap, region.isConditional(object.root) {
            throw Refusal("`\(subject.name)` is used only under a condition, and would always be evaluated.")
        }
    }

    func newName(in graph: MemberGraph) -> String? { name }

    var cost: Cost { relocation.cost(saving: function.region.statements.codeLines - 1, atLeast: 2) }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = relocation.begin()
        let (analysis, statements) = (relocation.graph.analysis, function.region.statements)
        let closing = function.rewrite(into: &builder, analysis: analysis)
        let reserved = Set(
            function.parameters.map(\.name) + function.region.nodes.filter { $0.kind == .boundName }.compactMap(\.name))
        for use in receivers {
            builder.replaceWithSelf(use, reserved: reserved, within: statements, analysis: analysis)
        }
        let body = try builder.take(
            statements: statements, at: String(repeating: relocation.style.indentation, count: 2), closing: closing)
        builder.replace(
            statements: statements,
            with: function.call(of: "\(receivers[0].text).\(name)", prefix: function.binding(in: analysis)))
        let declaration = relocation.function(
            head: function.head(named: name, modifier: isMutating ? "mutating " : ""), body: body, from: statements[0],
            isIsolated: isIsolated, extending: type.name)
        return try relocation.finish(builder, declarations: [declaration], departure: relocation.departure())
    }
}

extension Region {
    /// Refuses control flow that a call cannot stand in for.
    func checkThatItCanBeAFunction(in member: Member, graph: MemberGraph) throws(Refusal) {
        let returnEnds = statements.last?.endsItsFunction == true && outputs.isEmpty
        if let exit = exits.first(where: { $0.kind != .returnStatement || $0.firstChild != nil || !returnEnds }) {
            throw Refusal(
                "At \(graph.snapshot.place(of: exit)), `\(exit.tree.word(at: exit.tokenIndices.lowerBound))` affects more of `\(member.fullName)` than the statements that would move."
            )
        }
        if mayThrow, member.declaration.text.contains("throws(") {
            throw Refusal("`\(member.fullName)` throws a typed error, which the new function would not.")
        }
    }
}
