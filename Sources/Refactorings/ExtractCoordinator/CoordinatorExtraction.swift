import Controllers
import Editing
import Moves
import Syntax
import Workspace

/// Gives navigation to a coordinator that the controller is sure to have.
struct CoordinatorExtraction: PlannedEdit {
    private let draft: Draft
    private let sites: [NavigationSite]
    private let coordinator: CoordinatorDestination

    var destination: String { coordinator.names.type }
    var otherSources: [Node] {
        ((coordinator.existing?.type.parts ?? []) + coordinator.creations.map(\.screen.type.declaration)).compactMap(
            draft.originalFile)
    }

    /// Takes every navigation that can move, and is refused only if none can.
    init(_ navigations: [Navigation], in graph: MemberGraph, name: String?) throws(Refusal) {
        let movable = NavigationDraft(navigations, in: graph)
        if movable.sites.isEmpty, let refusal = movable.refusals.first { throw refusal }
        (draft, sites) = (movable.draft, movable.sites)
        coordinator = try CoordinatorDestination.choose(for: sites, in: draft.graph, name: name)
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: coordinator.plan, names: coordinator.names)
        for (use, spelling) in coordinator.stackUses { rewriter.builder.replace(use.withPostfixMarks, with: spelling) }
        let heirs = coordinator.creations.map(\.screen).filter {
            draft.graph.analysis.canTakeCoordinator($0) && draft.graph.isBuiltWithController($0.type)
        }
        for creation in coordinator.creations {
            creation.rewrite(
                handsOn: heirs.contains { $0.type === creation.screen.type },
                indentation: rewriter.style.indentation + rewriter.style.indentation, into: &rewriter.builder)
        }
        for type in heirs.map(\.type.symbol).uniqued().map(draft.graph.analysis.type) {
            rewriter.builder.insert(property: "weak var coordinator: \(destination)?", into: type)
        }
        var methods: [(signature: String, text: String)] = []
        for site in sites {
            var moved = try rewriter.take(site.run)
            if let declaration = site.senderDeclaration, let binding = declaration.child(.patternBinding),
                let index = moved.arguments.firstIndex(where: { $0 == binding.name }), let value = binding.initialValue
            {
                moved.arguments[index] = value.text
                rewriter.builder.replace(
                    declaration.range.lowerBound..<site.run.range.lowerBound, near: declaration, with: "")
            }
            let shape = coordinator.shapes[site.call] ?? MethodShape()
            func method(named name: String) -> (signature: String, text: String) {
                rewriter.method(named: name, from: site.run, body: moved.body, shape: shape)
            }
            // The same navigation in two places is one method.
            // Another navigation gets another name if there is one, and is else an overload.
            let unused = site.names.filter { name in
                methods.allSatisfy { !$0.signature.hasPrefix(name + "(") || $0.text == method(named: name).text }
            }
            let name = Names.firstFree(of: unused + site.names) { name in
                let candidate = method(named: name)
                return coordinator.isFree(methodName: name)
                    && !sites.contains { $0.run.callsGlobal(named: name) }
                    && methods.allSatisfy { $0.signature != candidate.signature || $0.text == candidate.text }
            }
            if case let new = method(named: name), !methods.contains(where: { $0.text == new.text }) {
                methods.append(new)
            }
            rewriter.replace(site.run, withCallOf: name, arguments: moved.arguments, shape: shape)
        }
        let (texts, places) = (methods.map(\.text), sites.map(\.call))
        guard let existing = coordinator.existing else {
            return draft.followed(by: try rewriter.finishClass(holding: texts, usedAt: places))
        }
        return draft.followed(
            by: try rewriter.finish(adding: texts, to: existing.type, heldBy: existing.holder, usedAt: places))
    }
}

extension StatementRun {
    /// Whether a method of that name would hide something that the statements use.
    fileprivate func callsGlobal(named name: String) -> Bool {
        graph.allUses.contains { use in
            if case .global = use.reference.target {
                use.reference.name == name && contains(use.reference.node)
            } else {
                false
            }
        }
    }
}
