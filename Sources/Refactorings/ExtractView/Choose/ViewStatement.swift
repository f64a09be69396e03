import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// A statement that can move to the view, with the values that it takes from around it.
struct ViewStatement: Sendable {
    /// A property or a local that the statement reads and does not declare.
    struct Input: Sendable {
        /// The binding or parameter.
        let declaration: Node
        let property: Member?
        let name: String
        /// Why it cannot be passed, if it cannot.
        let type: Result<String, Refusal>
        let uses: [Node]

        /// Whether reading it runs code, which will now run before the whole method.
        var runsCode: Bool { property.map { $0.isLazy || $0.kind == .computedProperty } ?? false }

        var isPassable: Bool { (try? type.get()) != nil }

        func isView(in context: ViewContext) -> Bool {
            property.map(context.isView) ?? declaration.child(.boundName).map(context.isView(local:)) ?? false
        }
    }

    let node: Node
    let code: ViewCode
    private(set) var inputs: [Input] = []
    /// Whether it may be the first to read the controller's `view`.
    let loadsView: Bool

    init(_ node: Node, in member: Member, root: ViewRoot, context: ViewContext, moves: (Member) -> Bool) throws(Refusal)
    {
        self.node = node
        let place = context.graph.snapshot.place(of: node)
        if let exit = Region.exit(from: [node], allowsReturn: false, in: context.graph.model) {
            throw Refusal(
                "At \(place), `\(exit.tree.word(at: exit.tokenIndices.lowerBound))` affects the code that stays.")
        }
        try context.graph.checkThatNoFunctionNameChanges(in: [node])
        code = try ViewCode(node, in: member, root: root, context: context, moves: moves)
        let isLoaded = context.loading.isLoaded(at: node, in: member)
        loadsView = !isLoaded && !code.loadingUses.isEmpty
        let isSure =
            loadsView
            ? code.loadingUses.contains { Region([node], in: context.graph.model).isAlwaysEvaluated($0) }
            : root.lifetime != .onceLoaded || context.loading.loads(node, in: member)
        guard isLoaded || isSure else { throw Refusal("The statement at \(place) can run before the view is loaded.") }

        for property in code.properties.map(\.property).uniqued() {
            let uses = code.properties.filter { $0.property == property }.map(\.use)
            let type = try type(of: property, usedAt: uses, in: member, context: context)
            inputs.append(
                Input(
                    declaration: property.node, property: property, name: property.name, type: .success(type),
                    uses: uses))
        }
        let locals = node.subtree.filter { $0.isVariableUse || $0.kind == .namedType }.compactMap { use in
            context.analysis.model.scopes(around: use).declaration(of: use.name ?? "", at: use).map {
                (name: $0, use: use)
            }
        }
        for name in locals.map(\.name).uniqued() where !node.contains(name) && name != root.local {
            let uses = locals.filter { $0.name == name }.map(\.use)
            let type = Result { () throws(Refusal) in try self.type(ofLocal: name, usedAt: uses, context: context) }
            inputs.append(
                Input(declaration: name.parent ?? name, property: nil, name: name.name ?? "", type: type, uses: uses))
        }
        if let other = inputs.first(where: { input in
            input.uses.contains { context.graph.isScreen(context.graph.model.outline(of: $0), at: $0) }
        }) {
            throw Refusal("The statement at \(place) uses `\(other.name)`, a controller, which a view should not know.")
        }
        inputs.sort { ($0.uses.first?.range.lowerBound ?? 0) < ($1.uses.first?.range.lowerBound ?? 0) }
        if let implicit = node.subtree.first(where: { use in
            use.kind == .identifier && Scopes.implicitDeclarer(of: use.name ?? "", at: use) != nil
        }) {
            throw Refusal("The type of `\(implicit.text)` at \(place) is not evident.")
        }
    }

    private func type(of property: Member, usedAt uses: [Node], in member: Member, context: ViewContext) throws(Refusal)
        -> String
    {
        let place = context.graph.snapshot.place(of: node)
        guard
            !uses.contains(where: {
                Self.changes($0, among: context.graph.uses(of: property).map(\.reference.node), in: context.analysis) {
                    context.analysis.model.mayChange(valueAt: $0) && !property.isConstant
                }
            })
        else { throw Refusal("`\(property.name)` is changed at \(place), and has to stay in the controller.") }
        let speller = context.graph.speller
        let written = context.graph.isInGenericBase(property) ? nil : uses.first.flatMap { speller.type(of: $0) }
        guard
            let type = written
                ?? Self.viewType(
                    of: uses, among: context.graph.uses(of: property).map(\.reference.node), in: context.analysis)
        else {
            throw Refusal(
                "The type of `\(property.name)`, which \(place) uses, is not evident. Write it in its declaration.")
        }
        let region = context.graph.region([node])
        guard
            property.kind == .computedProperty
                ? uses.allSatisfy(region.canEvaluateEarly)
                    && (uses.count == 1 || !context.graph.model.effects(of: uses).traits.contains(.allocates))
                : !property.isLazy || uses.contains(where: region.isAlwaysEvaluated)
                    || Self.isEvaluated(property, before: node, in: context)
        else { throw Refusal("`\(property.name)` runs code of the controller when \(place) reads it.") }
        return type.escapingIfFunction
    }

    private func type(ofLocal name: Node, usedAt uses: [Node], context: ViewContext) throws(Refusal) -> String {
        let place = context.graph.snapshot.place(of: node)
        let owner = name.parent?.kind == .patternBinding ? name.parent?.parent?.introducer : name.parent?.firstToken
        guard
            owner?.keyword != .var
                || !uses.contains(where: { use in
                    context.graph.model.isKept(use, beyond: node)
                        || Self.changes(
                            use, among: context.uses(ofLocal: name), in: context.analysis,
                            asValue: context.analysis.model.mayChange(valueAt:))
                }), !uses.contains(where: \.isAssignmentTarget)
        else { throw Refusal("The statement at \(place) shares the variable `\(name.text)` with the code around it.") }
        guard name.kind == .boundName, name.parent?.annotatedType?.text.contains("@autoclosure") != true,
            let type = context.graph.speller.type(ofLocal: name)
                ?? Self.viewType(of: uses, among: context.uses(ofLocal: name), in: context.analysis)
        else { throw Refusal("The type of `\(name.text)` at \(place) is not evident. Write it where it is declared.") }
        return type
    }

    /// Whether a use needs more than a copy of the variable.
    private static func changes(_ use: Node, among all: [Node], in analysis: Analysis, asValue: (Node) -> Bool) -> Bool
    {
        let isObject =
            all.contains(where: analysis.isGivenAsView)
            || analysis.model.isReference(analysis.model.outline(of: use).nonOptional, at: use) == true
        return use.withPostfixMarks.isAssignmentTarget || use.isAssignmentTarget || use.isPassedInout
            || (!isObject && asValue(use))
    }

    /// `UIView`, for a value that is added as a subview and that these uses only place.
    private static func viewType(of uses: [Node], among all: [Node], in analysis: Analysis) -> String? {
        all.contains(where: analysis.isGivenAsView)
            && uses.allSatisfy { $0.isOnlyPlaced && $0.withPostfixMarks == $0 } ? "UIView" : nil
    }

    /// Whether an earlier statement of the block has read a lazy property.
    private static func isEvaluated(_ property: Member, before statement: Node, in context: ViewContext) -> Bool {
        sequence(first: statement, next: \.previousSibling).dropFirst().contains { earlier in
            context.graph.uses(of: property).contains {
                earlier.contains($0.reference.node)
                    && Region([earlier], in: context.graph.model).isAlwaysEvaluated($0.reference.node)
            }
        }
    }
}

extension [ViewStatement] {
    /// Whether a node lies in one of these statements, which are in the order of the text.
    func contain(_ node: Node) -> Bool {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if self[middle].node.range.upperBound <= node.range.lowerBound { low = middle + 1 } else { high = middle }
        }
        return low < count && self[low].node.contains(node)
    }
}
