import Controllers
import Editing
import Moves
import Semantics
import SourceText
import Syntax

/// Chooses what the caller passes to an extension's method. Each is read before the statements run, which must not matter.
struct ExtensionArguments {
    private typealias Draft = (parameter: ExtractedFunction.Parameter, candidates: [String])

    let region: Region
    let subject: Subject
    let graph: MemberGraph
    private var analysis: Analysis { graph.analysis }

    private var speller: TypeSpeller { graph.speller }

    func parameters(for values: [OutsideValue], replacing receivers: [Node]) throws(Refusal) -> [ExtractedFunction
        .Parameter]
    {
        let addresses = region.nodes.filter { node in
            [.literal, .interpolatedString].contains(node.kind) && node.parent?.label == "string"
                && node.receivingCall?.calleeName == "URL"
                && !region.isConditional(node) && region.canEvaluateEarly(node) && !node.text.utf8.contains(.lineFeed)
                && !node.subtree.contains { region.declares($0) && $0.isVariableUse }
                && !receivers.contains(where: node.contains)
                && !node.subtree.contains { $0.kind == .call }
        }
        var drafts: [Draft] = addresses.map { (.init(name: "", type: "String", uses: [$0]), ["urlString"]) }
        let others = values.filter { value in !addresses.contains { $0.contains(value.root) } }
        for text in others.map(Self.key).uniqued() {
            drafts += try self.drafts(for: others.filter { Self.key($0) == text })
        }
        guard drafts.count <= 4 else {
            throw Refusal(
                "The statements use \(drafts.count) values beside `\(subject.name)`, which are too many to pass. Select fewer."
            )
        }
        drafts.sort { $0.parameter.uses[0].range.lowerBound < $1.parameter.uses[0].range.lowerBound }
        return ExtractedFunction.naming(drafts, in: region, without: receivers)
    }

    private static func key(_ value: OutsideValue) -> String {
        (value.reference == nil ? "" : "self.") + (value.root.name ?? "")
    }

    /// A few properties of a model are passed one by one, so that the extension need not know the model.
    private func drafts(for values: [OutsideValue]) throws(Refusal) -> [Draft] {
        for value in values { try checkRoot(of: value) }
        let roots = values.map(\.root)
        let isChanged = roots.contains { root in
            analysis.model.local(readBy: root) != nil && analysis.model.mayChange(valueAt: root)
        }
        let ends = values.map {
            $0.links.dropFirst().prefix(while: isSteady).last { speller.parameterType(of: $0) != nil }
        }
        let texts = ends.compactMap(\.?.text).uniqued()
        let groups =
            isChanged || ends.contains(nil) || texts.count > 2
            ? [roots] : texts.map { text in ends.compactMap(\.self).filter { $0.text == text } }
        return try groups.map { uses throws(Refusal) in
            guard var type = speller.parameterType(of: uses[0]) else {
                throw Refusal(typeOf: uses[0], isNotEvidentIn: graph)
            }
            if isChanged, let local = analysis.model.local(readBy: uses[0]), local.parent?.kind == .patternBinding,
                local.binding?.value == nil, !type.hasSuffix("?") || !local.isVariable
            {
                throw Refusal(
                    "`\(local.text)` may have no value before the statements. Give it one, or select its declaration too."
                )
            }
            if type.hasSuffix("!"), !isChanged, uses.allSatisfy({ !$0.isTestedForNil }),
                values[0].isFrameworkObject || uses.contains(where: isUnwrappedAnyway)
            {
                type = type.nonOptional
            }
            return (.init(name: "", type: type, uses: uses, isInout: isChanged), uses[0].nameCandidates)
        }
    }

    private func checkRoot(of value: OutsideValue) throws(Refusal) {
        let (root, place) = (value.root, graph.snapshot.place(of: value.root))
        let isCaptured = graph.model.escapingClosures(around: root).contains(where: region.contains)
        if value.reference == nil {
            let local = analysis.model.local(readBy: root)
            if isCaptured, local?.isConstant == false {
                throw Refusal("The closure at \(place) shares the variable `\(root.text)` with the code around it.")
            }
            // What the statements change is passed `inout`, so only code that they call must leave it alone.
            if let local,
                graph.model.uses(ofLocal: local).contains(where: {
                    region.contains($0) && graph.model.mayChange(valueAt: $0)
                })
            {
                guard graph.model.isCaptured(local, outside: region.statements) else { return }
                throw Refusal("`\(root.text)` at \(place) is changed by the statements, and shared with a closure.")
            }
        } else {
            guard root.name != "self", value.links.first == root,
                value.property != nil || speller.type(of: root) != nil,
                value.reference?.reachesWrapper == false, !isCaptured
            else { throw Refusal("`\(root.text)` at \(place) needs the controller, which an extension does not have.") }
            guard !graph.model.mayChange(valueAt: root) else {
                throw Refusal("The statements may change `\(root.text)` of the controller at \(place).")
            }
        }
        guard region.canEvaluateEarly(root) else {
            throw Refusal(
                "`\(root.text)` at \(place) would be read before the statements ahead of it, and could differ.")
        }
    }

    /// Whether a property of a model can be passed in the model's place.
    private func isSteady(_ link: Node) -> Bool {
        guard link.kind == .memberAccess, let base = link.base, base.kind != .optionalChain,
            !sequence(first: link, next: \.suffix).contains(where: { $0.isAssignmentTarget || $0.isPassedInout }),
            !graph.model.mayChange(valueAt: link), !region.isInside([.closure], link)
        else { return false }
        // A view is passed whole to a view's extension, which then reads like the layout code that it was.
        let isView = { graph.model.inherits(graph.model.outline(of: $0), from: "UIResponder", at: link) == true }
        return (!isView(base) || !isView(subject.node)) && region.canEvaluateEarly(link)
    }

    private func isUnwrappedAnyway(_ use: Node) -> Bool {
        let isAdded = analysis.isGivenAsView(use)
        return (use.suffix?.kind == .memberAccess || isAdded) && !region.isConditional(use)
    }
}

extension Node {
    /// Whether this value is treated as an optional.
    var isTestedForNil: Bool {
        kind == .boundName || [.optionalChain, .forceUnwrap].contains(suffix?.kind)
            || parent?.parent?.kind == .optionalBinding
            || nextSibling?.text == "??"
            || (parent?.kind == .sequence && parent?.children.contains { $0.text == "nil" } == true)
    }
}
