import Controllers
import SourceText
import Syntax
import Workspace
import XcodeFiles

/// Every way in which a view comes to have the controller as its data source.
struct Wiring: Sendable {
    /// The uses of `self` as the data source, in the controller and its subclasses.
    let handovers: [Reference]
    /// Expressions in other code that give the controller to a view.
    private let outsideHandovers: [Node]
    private let interface: InterfaceWiring
    /// The views to wire in `viewDidLoad`, such as `tableView` or `list?`, which something else wired so far.
    private var loadedViews: [String] = []
    /// The statements that give a list controller a new view, which then asks the controller again.
    private var replacements: [(statement: Node, view: String)] = []
    private var isWiredByBase = false
    private let graph: MemberGraph

    init(of kind: DataSourceKind, in graph: MemberGraph) throws(Refusal) {
        self.graph = graph
        let finder = HandoverFinder(kind: kind, graph: graph)
        handovers = try finder.handovers(among: graph.allUses.map(\.reference))
        outsideHandovers = try finder.outsideHandovers()
        interface = try InterfaceWiring(of: kind, in: graph)
        loadedViews = interface.loadedViews
        if let list = kind.listController, graph.controller.frameworkClass.name == list.name {
            loadedViews.append(list.property)
            replacements = graph.allUses.map(\.reference).compactMap { reference in
                guard reference.usesSelf, [list.property, "view"].contains(reference.name),
                    reference.node.isAssignmentTarget,
                    let statement = reference.node.parent, statement.enclosingStatement == statement
                else { return nil }
                return (statement, reference.node.text.dropLast(reference.name.count) + list.property)
            }
        }
        for view in try finder.viewsWiredByBaseClasses() {
            loadedViews.append(view)
            isWiredByBase = true
        }
        let setByCode = isWiredByBase ? [] : handovers.compactMap(viewSetOnLoad)
        loadedViews = loadedViews.uniqued()
        guard
            !handovers.isEmpty || !outsideHandovers.isEmpty || !loadedViews.isEmpty
                || !interface.observedOutlets.isEmpty
        else {
            throw Refusal(
                "carve cannot see where `\(graph.controller.name)` becomes a view's `dataSource`, in code or in "
                    + "Interface Builder."
            )
        }
        loadedViews.removeAll { view in setByCode.contains { view.words == [$0] } }
        guard !loadedViews.isEmpty else { return }
        try checkThatNothingIsOverruled()
        for type in graph.subclasses + (isWiredByBase ? [graph.controller.type] : []) {
            guard let method = type.viewDidLoad, method.superCall == nil else { continue }
            throw Refusal(
                "`\(type.symbol.name).viewDidLoad()` does not plainly call `super`, so the data source could stay "
                    + "unset."
            )
        }
        if let method = graph.controller.type.viewDidLoad,
            method.declaration.compilationConditions != graph.controller.type.declaration.compilationConditions
        {
            throw Refusal("`viewDidLoad()` is inside `#if`, so the data source could stay unset.")
        }
    }

    /// Wiring in `viewDidLoad` would undo an earlier choice of another data source.
    private func checkThatNothingIsOverruled() throws(Refusal) {
        let analysis = graph.analysis
        let bases = analysis.lineage(of: graph.controller.type).dropFirst()
        let early =
            (graph.family + bases).flatMap(\.members).filter {
                ["init", "loadView", "awakeFromNib"].contains($0.name) || $0.declaration.hasAttribute("IBOutlet")
            }
            + bases.compactMap(\.viewDidLoad)
        let beforeSuper = graph.subclasses.compactMap(\.viewDidLoad).flatMap { method in
            method.declaration.body?.children.prefix { $0 != method.superCall } ?? []
        }
        let code = analysis.members(reachedFrom: early).map(\.declaration) + beforeSuper
        let assignments = code.flatMap(\.subtree).filter { target in
            guard target.kind == .memberAccess, target.name == "dataSource", target.isAssignmentTarget,
                let view = target.base?.unwrapped.name
            else { return false }
            return loadedViews.contains { $0.words == [view] } && target.parent?.lastChild?.name != "self"
        }
        guard let place = assignments.map(graph.snapshot.place).min() else { return }
        throw Refusal("The view gets another data source at \(place), which wiring in `viewDidLoad()` would overrule.")
    }

    /// Makes the views ask the new object. It returns members for the controller, and where the holder is now named.
    func rewire(with rewriter: inout Rewriter) -> (newMembers: [String], usesOfHolder: [Node]) {
        let holder = rewriter.names.holder
        let staying = handovers.filter { handover in !rewriter.split.nodes.contains { $0.contains(handover.node) } }
        for handover in staying {
            let node = handover.node
            let isExplicit =
                handover.selfBinding != nil || node.isInEscapingClosure
                || node.assignedTarget?.chainRoot.kind == .selfExpression
            if isExplicit {
                rewriter.builder.insert(
                    (handover.selfBinding?.declaresWeakVariable == true ? "?." : ".") + holder, after: node)
            } else {
                rewriter.builder.replace(node, with: holder)
            }
        }
        for node in outsideHandovers { rewriter.builder.insert("." + holder, after: node) }
        let viewDidLoad = graph.controller.type.viewDidLoad
        for (statement, view) in replacements {
            rewriter.builder.insert(
                statement: "\(view).dataSource = \(view.dropLast(view.lastNameComponent.count))\(holder)",
                after: statement)
        }
        let outlets = interface.rewire(with: &rewriter)
        let uses =
            staying.map(\.node) + outsideHandovers + replacements.map(\.statement)
            + interface.observedOutlets.map(\.node) + [viewDidLoad?.node].compactMap { loadedViews.isEmpty ? nil : $0 }
        guard !loadedViews.isEmpty else { return (outlets, uses) }

        let prefix = viewDidLoad.map(spellsSelf) == true ? "self." : ""
        let statements = loadedViews.map { "\(prefix)\($0).dataSource = \(prefix)\(holder)" }
        guard let viewDidLoad, let body = viewDidLoad.declaration.body else {
            let lines = precedesSuper ? statements + ["super.viewDidLoad()"] : ["super.viewDidLoad()"] + statements
            let access =
                graph.controller.type.declaration.accessModifier.flatMap {
                    ["public", "open"].contains($0.text) ? $0.text + " " : nil
                } ?? ""
            return (outlets + ["\(access)override func viewDidLoad() {\n\(lines.map { "\t\($0)\n" }.joined())}"], uses)
        }
        if let call = viewDidLoad.superCall, call.firstToken.startsLine || isWiredByBase,
            isWiredByBase || (call == body.firstChild && !precedesSuper)
        {
            let text = call.tree.text
            let isSetApart =
                call.nextSibling != nil && text.isBlank(line: text.line(at: call.endWithTrailingComments) + 1)
            if isSetApart { rewriter.builder.insert("\n", at: call.endWithTrailingComments, near: call) }
            for statement in statements { rewriter.builder.insert(statement: statement, after: call) }
        } else {
            rewriter.builder.insert(statements: statements, atTopOf: body, separated: false)
        }
        return (outlets, uses)
    }

    /// Whether a base class's `viewDidLoad` could make the view ask for its rows, so that wiring must come first.
    private var precedesSuper: Bool {
        guard !isWiredByBase else { return false }
        let bases = graph.analysis.lineage(of: graph.controller.type).dropFirst()
        let reached = graph.analysis.members(reachedFrom: bases.compactMap(\.viewDidLoad))
        let overrides = graph.family.flatMap(\.members).filter { own in
            own.isOverride && own.name != "viewDidLoad" && reached.contains { $0.fullName == own.fullName }
        }
        return reached.union(graph.analysis.members(reachedFrom: overrides)).contains(
            where: ConventionalSource.queriesList)
    }

    /// The property whose view a handover wires for sure while the controller's view loads.
    private func viewSetOnLoad(by handover: Reference) -> String? {
        guard let statement = handover.node.parent, let view = handover.node.assignedTarget?.base?.unwrapped,
            let name = view.name
        else { return nil }
        let type = graph.controller.type
        let blocks =
            [type.viewDidLoad?.declaration.body] + type.members(named: name).map { $0.node.accessor(.didSet)?.body }
        return blocks.contains(statement.parent)
            && graph.allUses.contains { $0.reference.node == view && $0.reference.isMember } ? name : nil
    }

    private func spellsSelf(_ method: Member) -> Bool {
        let uses = graph.references(in: method).filter { $0.usesSelf && $0.isMember && !$0.node.isInEscapingClosure }
        return uses.filter { $0.node.kind == .memberAccess }.count * 2 > uses.count
    }
}

extension NominalType {
    var viewDidLoad: Member? {
        members(named: "viewDidLoad").first { $0.kind == .method && $0.declaration.parameters.isEmpty }
    }
}

extension Member {
    /// The statement that calls the overridden method, if it is one of the body's own.
    fileprivate var superCall: Node? {
        declaration.body?.children.first { $0.calleeName == name && $0.base?.base?.kind == .superExpression }
    }
}

extension Node {
    fileprivate var isInEscapingClosure: Bool { ancestors.contains { $0.kind == .closure && !$0.isKnownNotToEscape } }

    fileprivate var declaresWeakVariable: Bool {
        (parent?.kind == .patternBinding ? parent?.parent : parent)?.hasModifier(.weak) == true
    }
}
