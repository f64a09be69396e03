import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace

/// The extraction of a diffable data source's cell provider to a subclass of the diffable source.
struct DiffableExtraction: PlannedEdit {
    let plan: MovePlan
    let names: Names
    private let source: DiffableSource
    private let superclass: String
    /// The enclosing function's constants that the provider uses.
    private let locals: [Rewriter.Dependency]

    init(_ source: DiffableSource, in graph: MemberGraph, name: String?, isOneOfSeveral: Bool) throws(Refusal) {
        guard source.provider.kind == .closure else {
            throw Refusal("The cell provider is `\(source.provider.text)`, which is no closure. Write it as one first.")
        }
        self.source = source
        superclass = try Self.superclass(of: source, in: graph)
        locals = try Self.locals(of: source, in: graph)
        var request = MoveRequest(
            graph: graph, regions: [source.provider], repeatedTypes: [superclass] + locals.map(\.type))
        request.context = source.call
        plan = try MovePlan(request)
        if let hidden = plan.move.references.first(where: {
            !$0.isMember && SDK.type(named: source.kind.diffableClass, hasMember: $0.name)
        }) {
            throw Refusal(
                "The cell provider uses the global `\(hidden.name)`, which a method of the diffable source would hide.")
        }
        if let function = source.call.ancestors.first(where: {
            $0.kind == .functionDeclaration && $0.child(.genericParameterClause) != nil
        }) {
            throw Refusal(
                "The data source is made in the generic `\(function.fullName)`, whose parameters a class cannot share.")
        }
        names = try Names(forDataSource: plan, noun: source.kind.noun, requested: name, isOneOfSeveral: isOneOfSeveral)
    }

    var destination: String { names.type }
    var otherSources: [Node] { [] }

    var cost: Cost {
        var cost = Cost(of: plan)
        cost.expect(source.provider.codeLines - 2, in: plan.request.controller)
        let statement = source.call.parent?.kind == .returnStatement ? source.call.parent : source.call
        cost.add(
            "leaves a method that only forwards",
            if: statement?.parent?.soleStatement != nil && statement?.parent?.parent?.kind == .functionDeclaration
                && plan.request.controller.codeLines >= Cost.massiveLines)
        cost.expectGood([names.type] + (plan.link.generatesProtocol ? [names.hostProtocol] : []))
        return cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        let (call, provider, style) = (source.call, source.provider, rewriter.style)
        let dependencies =
            locals.map {
                Rewriter.Dependency(
                    name: $0.name, type: rewriter.qualifyingNestedTypes(in: $0.type), argument: $0.argument)
            } + rewriter.dependencies
        let departure = Departure(of: plan.exposure.companions, removable: []) { _ in false }
        let companions = try rewriter.carryCompanions(in: departure)
        departure.remove(into: &rewriter.builder, replacements: [:])

        let indentation = style.indentation + style.indentation
        let closure = try rewriter.builder.take(
            provider.range, near: provider,
            adding: provider.reindenting(provider.range, from: provider.indentation, to: indentation))
        let comments = (source.view.tokenIndices.upperBound..<call.tokenIndices.upperBound)
            .filter { $0 <= provider.tokenIndices.lowerBound || $0 >= provider.tokenIndices.upperBound }
            .flatMap(call.tree.comments(beforeToken:)).map { indentation + $0.text }
        let receiver = source.view.firstChild?.chainRoot.kind == .selfExpression ? "self." : ""
        let arguments = dependencies.map { dependency in
            let isMember = plan.move.values.contains { $0.name == dependency.name }
            return ", \(dependency.name): \(isMember ? receiver : "")\(dependency.argument)"
        }
        if let callee = call.base {
            rewriter.builder.replace(callee, with: names.type + rewriter.graph.genericArguments)
        }
        let close = source.view.firstToken.startsLine ? "\n" + call.indentation + ")" : ")"
        rewriter.builder.replace(
            source.view.range.upperBound..<call.range.upperBound, near: call, with: arguments.joined() + close)
        rewriter.adoptGeneratedProtocol()

        let label = source.kind.interfaceTag
        let initializer =
            argumentList(["\(label): \(source.kind.viewClass)"] + dependencies.map(\.parameter), after: "init") + " {"
        let aliases = rewriter.typeAliases
        let lines =
            [
                rewriter.classHeader(
                    supertypes: [rewriter.qualifyingNestedTypes(in: superclass)], inheritsIsolation: true)
            ]
            + (aliases.isEmpty ? [] : [style.format(aliases.joined(separator: "\n"), at: style.indentation), ""])
            + [style.format(initializer, at: style.indentation)] + comments
            + ["\(indentation)super.init(\(label): \(label)) \(closure)", style.indentation + "}", "}"]
        return try rewriter.finish(declaration: lines.joined(separator: "\n"), companions: companions)
    }

    /// The class to inherit from, with its generic arguments.
    private static func superclass(of source: DiffableSource, in graph: MemberGraph) throws(Refusal) -> String {
        guard let callee = source.call.base, let name = callee.qualifiedName else {
            throw Refusal("The data source's class is not named.")
        }
        let symbol = graph.snapshot.type(named: name, at: callee)
        for type in graph.analysis.type(named: name, at: callee).map(graph.analysis.lineage) ?? [] {
            guard !type.declaration.hasModifier(.final) else {
                throw Refusal("`\(type.symbol.name)` is final, so the cell provider cannot move to a subclass.")
            }
            guard
                !type.members(named: "init").contains(where: {
                    $0.declaration.hasModifier(.required) || $0.declaration.hasModifier(.convenience)
                })
            else {
                throw Refusal(
                    "`\(type.symbol.name)` has required or convenience initializers, which a subclass could not "
                        + "simply call."
                )
            }
        }
        let isGeneric = symbol.map { $0.node.child(.genericParameterClause) != nil } ?? true
        // The variable or result that receives the object can have the inferred type, which must not change.
        let receiver = source.call.parent?.kind == .initializerClause ? source.call.parent?.parent : nil
        if let receiver, receiver.annotatedType == nil, receiver.parent?.introducer.keyword == .var,
            let name = receiver.name,
            receiver.tree.nodes(spelling: name).contains(where: {
                $0.isAssignmentTarget && $0.name == name && ($0.base == nil || $0.base?.kind == .selfExpression)
            })
        {
            throw Refusal("`\(name)` is assigned again and would take the subclass as its type. Write its type first.")
        }
        if callee.kind == .specialization || !isGeneric { return callee.text }
        let statement = source.call.parent?.kind == .returnStatement ? source.call.parent : source.call
        let function = statement?.parent?.kind == .codeBlock ? statement?.parent?.parent : nil
        let assigned = source.call.assignedTarget.flatMap { target in
            graph.allUses.first { $0.reference.node == target }?.reference.members.first?.node
        }
        var written = (receiver ?? assigned ?? function)?.annotatedType
        while written?.kind == .optionalType || written?.kind == .unwrappedType { written = written?.firstChild }
        guard let written, let expected = graph.analysis.inferType(written: written),
            expected.name == graph.snapshot.expanding(name, at: callee).first?.name
        else {
            throw Refusal("The generic arguments of `\(name)` are not evident. Write them where it is created.")
        }
        return written.text
    }

    private static func locals(of source: DiffableSource, in graph: MemberGraph) throws(Refusal) -> [Rewriter
        .Dependency]
    {
        let scopes = graph.model.scopes(around: source.provider)
        var locals: [Rewriter.Dependency] = []
        for use in source.provider.subtree
        where [.identifier, .namedType, .boundName, .selfExpression].contains(use.kind) {
            guard
                use.kind != .boundName
                    || ([.capture, .optionalBinding].contains(use.parent?.kind) && use.parent?.initialValue == nil),
                let name = use.name, let declaration = scopes.declaration(of: name, at: use),
                !source.provider.contains(declaration),
                !locals.contains(where: { $0.name == name }), let owner = declaration.parent
            else { continue }
            if name == "self", owner.kind == .optionalBinding { continue }
            let isConstant =
                owner.kind == .parameter
                ? owner.annotatedType?.kind != .qualifiedType
                : owner.kind == .patternBinding && owner.parent?.introducer.keyword == .let
            guard isConstant, name != source.kind.interfaceTag,
                let type = graph.speller.type(ofProperty: owner)
            else {
                throw Refusal(
                    "The cell provider uses `\(name)` from the code around it, which is no constant of an evident type."
                )
            }
            locals.append(Rewriter.Dependency(name: name, type: type, argument: name))
        }
        return locals
    }
}
