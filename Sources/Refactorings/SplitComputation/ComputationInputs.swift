import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Finds the plain values that statements read, where UIKit's objects and the controller stop.
///
/// The statements change nothing outside, so the caller may read each value first. It must not trap where it was not read before.
struct ComputationInputs {
    let region: Region
    let graph: MemberGraph
    private var analysis: Analysis { graph.analysis }
    private var speller: TypeSpeller { graph.speller }

    /// The outside values, and the singletons, which are inputs as much as those.
    var values: [OutsideValue] {
        let ambient = region.nodes.filter { node in
            node.kind == .memberAccess && Vocabulary.ambientNames.contains(node.name ?? "")
                && node.base?.name?.isSpelledAsType == true
                && !SDK.holdsOnlyData(typeNamed: node.chainRoot.name ?? "") && node.chainRoot.name != "Bundle"
        }
        return
            (region.outsideValues(in: graph)
            + ambient.map { OutsideValue(at: $0, reference: nil, in: region, analysis: analysis) })
            .sorted { $0.root.range.lowerBound < $1.root.range.lowerBound }
    }

    /// It is nil if the statements work with something that is no plain value, and refused if only a type is missing.
    func parameters(leaving staying: [Node]) throws(Refusal) -> [ExtractedFunction.Parameter]? {
        var chosen: [(value: OutsideValue, link: Node)] = []
        for value in values where !(staying + chosen.map(\.link)).contains(where: { $0.contains(value.root) }) {
            let isChanged =
                graph.model.mayChange(valueAt: value.root) || value.root.isReceiverOfAssignment
                || (value.root.chainEnd.parent?.kind == .codeBlock
                    && graph.model.effects(of: [value.root.chainEnd]).acts)
            let safe = Array(value.links.prefix { canReadEarly($0, of: value) })
            guard !isChanged, !safe.isEmpty else { return nil }
            guard
                let link = safe.first(where: { isPlain($0, allowsObjects: false) })
                    ?? safe.first(where: {
                        isPlain($0, allowsObjects: true) && !isService($0)
                    })
            else {
                if value.root.name != "self", speller.parameterType(of: value.root) == nil,
                    analysis.inferType(of: value.root) == nil
                {
                    throw Refusal(typeOf: value.root, isNotEvidentIn: graph)
                }
                return nil
            }
            chosen.append((value, link))
        }
        // A whole object that is passed anyway covers its own properties.
        let texts = Set(chosen.map { Self.key($0.link) })
        chosen = chosen.map { value, link in
            (value, value.links.first { texts.contains(Self.key($0)) && link.contains($0) } ?? link)
        }
        var drafts: [(parameter: ExtractedFunction.Parameter, candidates: [String])] = []
        for key in chosen.map({ Self.key($0.link) }).uniqued() {
            let uses = narrowed(chosen.filter { Self.key($0.link) == key })
            guard !drafts.contains(where: { $0.parameter.uses.contains { $0.contains(uses[0]) } }),
                var type = speller.parameterType(of: uses[0])
            else { continue }
            if type.hasSuffix("!"), !uses.contains(where: \.isTestedForNil),
                uses.contains(where: { $0.suffix?.kind == .memberAccess && !region.isConditional($0) })
            {
                type = type.nonOptional
            }
            drafts.append((.init(name: "", type: type, uses: uses), candidates(for: uses[0])))
        }
        // An index that only a passed element uses is the caller's.
        let passed = drafts.flatMap(\.parameter.uses)
        drafts = drafts.compactMap { draft in
            let own = draft.parameter.uses.filter { use in !passed.contains { $0 != use && $0.contains(use) } }
            return own.isEmpty ? nil : (.init(name: "", type: draft.parameter.type, uses: own), draft.candidates)
        }
        return ExtractedFunction.naming(drafts, in: region, without: staying)
    }

    /// Whether a declaration only names an outside value, and so is the caller's.
    func isBoundary(_ statement: Node) -> Bool {
        guard statement.kind == .variableDeclaration, statement.introducer.keyword == .let,
            statement.isOneLineWithoutComments,
            statement.children(.patternBinding).count == 1, let binding = statement.child(.patternBinding),
            let end = binding.initialValue,
            let value = values.first(where: { $0.links.last == end }), !region.isConditional(end)
        else { return false }
        let isShadowing = region.nodes.contains {
            $0.isVariableUse && $0.name == binding.name && $0.range.upperBound <= statement.range.lowerBound
        }
        return !isShadowing && value.links.allSatisfy { canReadEarly($0, of: value) }
    }

    private static func key(_ link: Node) -> String {
        link.text.hasPrefix("self.") ? link.text : link.chainRoot.kind == .identifier ? "self." + link.text : link.text
    }

    /// Goes further along the chains for as long as all uses do, so that `bounds.width` alone is passed as a width.
    private func narrowed(_ group: [(value: OutsideValue, link: Node)]) -> [Node] {
        var links = group.map(\.link)
        while true {
            let next = zip(group, links).compactMap { entry, link in
                link.suffix.flatMap { suffix in
                    [.memberAccess, .subscriptCall].contains(suffix.kind) && entry.value.links.contains(suffix)
                        && canReadEarly(suffix, of: entry.value) ? suffix : nil
                }
            }
            guard next.count == links.count, Set(next.map(Self.key)).count == 1,
                isPlain(next[0], allowsObjects: next[0].kind == .subscriptCall),
                !["isEmpty", "rawValue"].contains(next[0].name)
            else { return links }
            links = next
        }
    }

    private func candidates(for value: Node) -> [String] {
        if value.kind == .subscriptCall { return [value.base?.name?.singular, "element"].compactMap(\.self) }
        if value.calleeName == "convert", let source = value.arguments.first?.firstChild {
            return source.nameCandidates.dropFirst().prefix(1) + source.nameCandidates + ["converted"]
        }
        let names = value.nameCandidates
        // These say nothing without their owner.
        let isVague = Vocabulary.vagueValues.contains(names.first ?? "")
        guard isVague, names.count > 1, let owner = names.last?.camelCaseWords, let last = names.first else {
            return names
        }
        let links = sequence(first: value, next: \.base).compactMap(\.name).filter {
            !Vocabulary.vagueOwners.contains($0)
        }
        let near = links.first { $0 != last }.map(\.droppingSystemPrefix).map { owner in
            last.camelCaseWords.first == "is"
                ? "is" + owner.capitalizingFirst + last.dropFirst(2) : owner.lowercasingFirst + last.capitalizingFirst
        }
        return [near ?? owner.joined()] + names.dropFirst()
    }

    /// A function that is handed a service is no easier to test than the controller.
    private func isService(_ value: Node) -> Bool {
        let type = speller.parameterType(of: value)?.nonOptional ?? ""
        return Vocabulary.ambientNames.contains(value.name ?? "")
            || Vocabulary.actorSuffixes.contains(where: type.hasSuffix)
    }

    private func isPlain(_ value: Node, allowsObjects: Bool) -> Bool {
        speller.parameterType(of: value).map {
            PureCode(graph: graph).isPlain($0, at: value, allowsObjects: allowsObjects)
        } ?? false
    }

    /// A method of the controller is no input, whatever it does.
    private func canReadEarly(_ link: Node, of value: OutsideValue) -> Bool {
        guard link.kind != .call || link.base != value.root, value.reference?.reachesWrapper != true,
            value.reference.map({ value.property != nil || ($0.members.isEmpty && $0.isMember) }) ?? true
        else { return false }
        return region.canEvaluateEarly(link)
            && (link.kind != .call || PureCode(graph: graph).isPure(link))
    }
}
