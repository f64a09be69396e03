import Controllers
import Naming
import Semantics
import Syntax

/// What is known about a controller's views, whichever of them gets a class.
package final class ViewContext {
    package let graph: MemberGraph
    package let blockers: MemberBlockers
    package let loading: ViewLoading
    private var knownViews: [Node: Bool] = [:]
    private var localUses: [Node: [Node: [Node]]] = [:]
    private var knownMobility: [Member: Bool] = [:]
    private lazy var referencesByRoot = Dictionary(
        graph.allUses.map { ($0.reference.node.chainRoot, $0.reference) }, uniquingKeysWith: { first, _ in first })

    /// Whether code takes targets away, or looks at them.
    package private(set) lazy var managesTargets = (graph.family + graph.bases).flatMap(\.parts).flatMap(\.subtree)
        .contains {
            $0.kind == .memberAccess && SDK.names(marked: .seesTargets).contains($0.name ?? "")
        }

    package private(set) lazy var initializer = SoleInitializer(of: graph)

    package var analysis: Analysis { graph.analysis }

    package init(of graph: MemberGraph) {
        self.graph = graph
        blockers = MemberBlockers(in: graph)
        loading = ViewLoading(in: graph)
    }

    package func references(in code: Node, of member: Member) -> [Reference] {
        code == member.declaration
            ? graph.references(in: member)
            : code.subtree.compactMap { referencesByRoot[$0] }.filter { code.contains($0.node) }
    }

    /// The reference with which a chain starts.
    package func reference(starting expression: Node) -> Reference? { referencesByRoot[expression.unwrapped.chainRoot] }

    /// Where the local that a name reads is declared.
    package func local(_ use: Node) -> Node? {
        guard use.isVariableUse, let name = use.name, referencesByRoot[use] == nil else { return nil }
        return analysis.model.scopes(around: use).declaration(of: name, at: use)
    }

    package func uses(ofLocal name: Node) -> [Node] {
        guard let member = name.ancestors.first(where: { $0.kind.isDeclaration && !$0.isLocal }) else { return [] }
        if localUses[member] == nil {
            localUses[member] = member.subtree.reduce(into: [:]) { found, use in
                if let local = local(use) { found[local, default: []].append(use) }
            }
        }
        return localUses[member]?[name] ?? []
    }

    /// Whether a stored property holds views or constraints, by its type or by what is done with it.
    package func isView(_ property: Member) -> Bool {
        guard property.kind == .storedProperty, !property.isStatic else { return false }
        return isView(
            declaredBy: property.node, type: { analysis.inferType(of: property) },
            uses: { graph.uses(of: property).map(\.reference.node) })
    }

    package func isView(local name: Node) -> Bool {
        guard let owner = name.parent else { return false }
        let type = { [analysis] in
            owner.annotatedType.flatMap(analysis.inferType(written:))
                ?? owner.initialValue.flatMap(analysis.inferType(of:))
        }
        return isView(declaredBy: owner, type: type) { uses(ofLocal: name) }
    }

    /// Whether a member could live in another object at all.
    package func mayMove(_ member: Member) -> Bool {
        if let known = knownMobility[member] { return known }
        let home = graph.controller.type.declaration
        let answer =
            blockers.mayMove(member, allowing: ["IBOutlet"]) && !member.declaration.hasAttribute("objc")
            && member.declaration.compilationConditions == home.compilationConditions
            && member.declaration.availability == home.availability
            && (!member.hasObservers || onlyStylesItself(member))
            && graph.controller.type.members(named: member.name).count { $0.isProperty == member.isProperty } == 1
            && graph.snapshot.isBuilt(graph.snapshot.file(of: member.node).path, wherever: graph.home.path)
            && graph.uses(of: member).allSatisfy { use in
                use.reference.members.count == 1 && !use.reference.isUnappliedMethod && use.reference.selector == nil
            }
            && graph.isFreeOfOutsideTies(member)
        knownMobility[member] = answer
        return answer
    }

    /// Whether a view of that class can keep a property's value for good, under the same name.
    package func canGive(_ property: Member, to base: ViewClass) -> Bool {
        let type = graph.model.outline(declaredBy: property.node)
        return blockers.isPassable(property) && !base.mayHaveMember(named: property.name) && !isView(property)
            && type.nonOptional.signature == nil && !type.isImplicitlyUnwrapped
            && !graph.isScreen(type, at: property.node)
    }

    /// Whether an outlet's observer needs nothing but the outlet, and so not any order of the connections.
    package func onlyStylesItself(_ outlet: Member) -> Bool {
        outlet.hasObservers && outlet.isOutlet
            && graph.references(in: outlet).allSatisfy { !$0.usesSelf || $0.members == [outlet] }
    }

    private func isView(declaredBy binding: Node, type: () -> InferredType?, uses: () -> [Node]) -> Bool {
        if let known = knownViews[binding] { return known }
        let element = graph.speller.type(ofProperty: binding)?.nonOptional.arrayElementType?.nonOptional
        let answer =
            analysis.isViewPart(
                element.map { InferredType(name: $0, type: analysis.type(named: $0, at: binding)) } ?? type())
            || uses().contains { $0.isInHierarchy || ($0.suffix != nil && $0.isOnlyPlaced) }
        knownViews[binding] = answer
        return answer
    }
}
