import Controllers
import Syntax

/// The objects that code uses, by their declarations. It tells whether two statements can change places.
struct Footprint {
    /// What a view takes without telling its delegate or its targets.
    private static let quietNames = ViewVocabulary.stylingProperties.subtracting(["frame", "bounds", "contentInset"])
        .union([
            "accessibilityIdentifier", "accessibilityLabel", "addGestureRecognizer", "addTarget", "alpha", "isHidden",
            "isUserInteractionEnabled", "register", "setContentCompressionResistancePriority",
            "setContentHuggingPriority", "setImage", "setTitle", "setTitleColor", "tag",
        ])
    private static let scrollingNames: Set = [
        "bounds", "contentInset", "contentOffset", "contentSize", "frame", "zoomScale", "tableFooterView",
        "tableHeaderView", "collectionViewLayout",
    ]
    private static let layoutNames: Set = ["layoutIfNeeded", "layoutSubviews", "sendActions", "sizeToFit", "superview"]

    private(set) var read: Set<Node> = []
    private(set) var changed: Set<Node> = []
    /// Changed in a way that can call a delegate or a handler.
    private(set) var provoked: Set<Node> = []
    /// Whether it can reach any view, through a layout pass.
    private(set) var reachesAllViews = false

    init() {}

    /// `skippingHandlers` leaves out the closures that run later.
    init(of code: Node, in member: Member, root: ViewRoot, context: ViewContext, skippingHandlers: Bool = false) {
        func counts(_ use: Node) -> Bool { !skippingHandlers || !ViewCode.isKept(use, in: code, references: []) }
        let graph = context.graph
        var called: [Member] = []
        for reference in context.references(in: code, of: member) where reference.usesSelf && counts(reference.node) {
            if reference.isControllerView || (root.isMeant(by: reference) && !root.isSubtree) {
                note(reference.node, of: graph.controller.type.declaration, context: context)
            }
            for used in reference.members {
                note(reference.node, of: used.node, context: context)
                if used.kind != .storedProperty || used.isLazy || used.hasObservers { called.append(used) }
            }
        }
        for use in code.subtree {
            if let local = context.local(use)?.parent, counts(use) { note(use, of: local, context: context) }
        }
        let reached = graph.members(runBy: called)
        add(reached.subtracting(called), readingViewIn: reached, graph: graph)
        reachesAllViews = ([code] + reached.map(\.node)).flatMap(\.subtree).contains {
            $0.kind == .memberAccess && Self.layoutNames.contains($0.name ?? "")
        }
    }

    /// All that these members use, in any way.
    init(of members: Set<Member>, in graph: MemberGraph) {
        add(members, readingViewIn: members, graph: graph)
    }

    mutating func formUnion(_ other: Footprint) {
        read.formUnion(other.read)
        changed.formUnion(other.changed)
        provoked.formUnion(other.provoked)
        reachesAllViews = reachesAllViews || other.reachesAllViews
    }

    func isIndependent(of other: Footprint, but ignored: Set<Node> = []) -> Bool {
        changed.subtracting(ignored).isDisjoint(with: other.read)
            && other.changed.subtracting(ignored).isDisjoint(with: read)
    }

    private mutating func add(_ members: Set<Member>, readingViewIn code: Set<Member>, graph: MemberGraph) {
        let nodes = members.filter { $0.kind == .storedProperty && !$0.isStatic }.map(\.node)
        read.formUnion(nodes)
        changed.formUnion(nodes)
        provoked.formUnion(nodes)
        if code.flatMap(graph.references(in:)).contains(where: \.isControllerView) {
            read.insert(graph.controller.type.declaration)
        }
    }

    private mutating func note(_ use: Node, of declaration: Node, context: ViewContext) {
        read.insert(declaration)
        let (value, end) = (use.withPostfixMarks, use.chainEnd)
        let links = Array(sequence(first: use, next: \.suffix).dropFirst())
        let names = links.compactMap { $0.kind == .memberAccess ? $0.name : nil }
        guard !use.isOnlyPlaced, !links.contains(where: { $0.laysOut || $0.addsSubviews }) else { return }
        if end.isAssignmentTarget || end.isPassedInout || links.contains(where: { $0.kind == .call }) {
            changed.insert(declaration)
            let isSystemSetter =
                end.isAssignmentTarget && !names.isEmpty && Self.scrollingNames.isDisjoint(with: names)
                && context.analysis.inferType(of: use).map { $0.type == nil && $0.name.hasPrefix("UI") } == true
            if !isSystemSetter, !Self.quietNames.contains(names.last ?? "") { provoked.insert(declaration) }
        } else if names.last?.isDelegateSlot == true {
            provoked.insert(declaration)
        } else if value == end, let call = value.receivingCall, !call.ancestors.contains(where: \.laysOut),
            !call.laysOut
        {
            changed.insert(declaration)
            if call.calleeName?.first?.isLowercase == true { provoked.insert(declaration) }
        }
    }
}
