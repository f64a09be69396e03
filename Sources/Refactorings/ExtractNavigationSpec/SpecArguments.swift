import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// Sorts what a bar's setup needs of the controller: what its context has, and what the caller passes.
struct SpecArguments: Sendable {
    private typealias Draft = (parameter: ExtractedFunction.Parameter, candidates: [String])

    let parameters: [ExtractedFunction.Parameter]
    /// The expressions that the context answers, each with the path to it there.
    private(set) var contextual: [(node: Node, path: String)] = []

    init(for region: Region, in graph: MemberGraph) throws(Refusal) {
        let values = region.outsideValues(in: graph)

        var drafts: [Draft] = []
        func isPassed(_ node: Node) -> Bool { drafts.contains { $0.parameter.uses.contains { $0.contains(node) } } }
        func pass(_ node: Node, as type: String, names: [String]) {
            if let same = drafts.firstIndex(where: {
                $0.parameter.uses[0].text == node.text && $0.parameter.type == type && node.kind != .call
            }) {
                drafts[same].parameter = .init(name: "", type: type, uses: drafts[same].parameter.uses + [node])
            } else {
                drafts.append((.init(name: "", type: type, uses: [node]), names))
            }
        }
        for node in region.nodes.reversed() where !isPassed(node) {
            if node.name == "#selector" {
                let method = node.lastChild?.firstChild.map {
                    $0.kind == .compoundName || $0.kind == .call ? $0.base ?? $0 : $0
                }
                pass(node, as: "Selector", names: [method?.name, "action"].compactMap(\.self))
            } else if node.receivingCall?.calleeName == "UIBarButtonItem", let label = node.parent?.label,
                let type = graph.speller.type(expectedOf: node),
                region.canEvaluateEarly(node), !region.isConditional(node), !node.text.contains("\"\"\""),
                values.contains(where: { node.contains($0.root) && $0.root != node }),
                !node.subtree.contains(where: {
                    ($0.isVariableUse && region.declares($0)
                        && graph.analysis.model.local(readBy: $0).map(node.contains) == false)
                        || $0.name == "navigationItem"
                })
            {
                pass(node, as: type, names: [label == "primaryAction" ? "action" : label])
            }
        }
        for value in values where !isPassed(value.root) {
            let (root, place) = (value.root, graph.snapshot.place(of: value.root))
            guard !region.isInside([.closure], root) else {
                throw Refusal("The closure at \(place) uses `\(root.text)`, and is not a button's action or menu.")
            }
            if root.kind == .selfExpression, root.slotName == "target",
                graph.expectedTypes(ofSelf: root)?.isEmpty == true
            {
                contextual.append((root, "viewController"))
            } else if case .framework = value.reference?.target, let name = root.name, root.kind != .boundName,
                FrameworkClass.viewController.declarer(ofProperty: name) != nil
            {
                contextual.append((root, name == "navigationItem" ? name : "viewController." + name))
            } else {
                guard region.canEvaluateEarly(root), value.property != nil || value.reference == nil,
                    value.reference?.reachesWrapper != true,
                    !root.isAssignmentTarget, !root.isPassedInout
                else {
                    throw Refusal(
                        "`\(root.text)` at \(place) needs the controller, and cannot be read before the buttons are made."
                    )
                }
                guard let type = graph.speller.parameterType(of: root) else {
                    throw Refusal(typeOf: root, isNotEvidentIn: graph)
                }
                pass(root, as: type, names: root.nameCandidates)
            }
        }
        drafts = drafts.map { draft in
            (
                .init(
                    name: "", type: draft.parameter.type,
                    uses: draft.parameter.uses.sorted { $0.range.lowerBound < $1.range.lowerBound }), draft.candidates
            )
        }
        .sorted { $0.0.uses[0].range.lowerBound < $1.0.uses[0].range.lowerBound }
        parameters = ExtractedFunction.naming(drafts, in: region, without: contextual.map(\.node))
    }
}
