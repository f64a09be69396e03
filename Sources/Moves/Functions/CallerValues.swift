import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Chooses what the caller evaluates for statements that leave the controller for good: the first plain value along each
/// chain, such as `viewModel.trip` of `viewModel.trip.name`.
struct CallerValues {
    private typealias Option = (link: Node, type: String)
    private typealias Draft = (parameter: ExtractedFunction.Parameter, candidates: [String])

    let region: Region
    /// The parts of the statements that stay with the caller, or that the destination serves.
    let served: [Node]
    let graph: MemberGraph
    private var model: Model { graph.model }

    func parameters() throws(Refusal) -> [ExtractedFunction.Parameter] {
        var drafts: [Draft] = []
        func isTaken(_ node: Node) -> Bool {
            (served + drafts.flatMap(\.parameter.uses)).contains { $0.contains(node) }
        }
        var chosen: [(value: OutsideValue, options: [Option], best: Option)] = []
        for value in region.outsideValues(in: graph)
        where !(served + chosen.map(\.best.link)).contains(where: { $0.contains(value.root) }) {
            let options = try options(for: value)
            guard let best = options.first(where: isValue) ?? options.last else { throw refusal(for: value.root) }
            chosen.append((value, options, best))
        }
        for (value, options, best) in chosen {
            // What is passed whole covers its parts, and is better than many of them.
            let siblings = chosen.filter { Self.key($0.value.root) == Self.key(value.root) }
            let isWhole =
                siblings.allSatisfy { $0.options[0].link == $0.value.root }
                && (siblings.contains { $0.best.link == $0.value.root }
                    || (value.reference == nil && Set(siblings.map { Self.key($0.best.link) }).count > 1))
                && !best.link.subtree.contains { $0 != value.root && $0.isVariableUse }
            // An object that is asked for one thing gives way to that.
            let narrow = options.first { option in
                isPlain(option) && !option.link.subtree.contains { [.call, .subscriptCall].contains($0.kind) }
            }
            let isOneThing =
                value.reference != nil && !isPlain(best) && narrow != nil
                && siblings.allSatisfy { sibling in
                    sibling.options.contains { Self.key($0.link) == narrow.map { Self.key($0.link) } }
                }
            // So does a collection that is only counted.
            let counts = siblings.compactMap { sibling in
                sibling.options.first { $0.link.base == sibling.best.link && $0.link.name == "count" }
            }
            let count = counts.count == siblings.count ? counts.first { $0.link.base == best.link } : nil
            let (link, type) = count ?? (isOneThing ? narrow ?? best : isWhole ? options[0] : best)
            let isShared =
                link.isVariableUse || link.kind == .selfExpression || !model.effects(of: [link]).countsEachRun
            let same = drafts.firstIndex {
                isShared && Self.key($0.parameter.uses[0]) == Self.key(link) && $0.parameter.type == type
                    && model.local(readBy: $0.parameter.uses[0].chainRoot) == model.local(readBy: link.chainRoot)
            }
            let uses = (same.map { drafts.remove(at: $0).parameter.uses } ?? []) + [link]
            drafts.append((.init(name: "", type: type, uses: uses), candidates(for: uses[0], ofType: type)))
        }
        for reference in graph.references(near: region.statements) {
            guard let selector = reference.selector, region.contains(selector), reference.isMember, !isTaken(selector)
            else { continue }
            guard selector.name == "#selector", selector.availability == region.statements[0].availability,
                selector.compilationConditions == region.statements[0].compilationConditions
            else { throw refusal(for: reference.node) }
            let deed = EventName(deed: reference.name).map { $0.closure.dropFirst(2).lowercasingFirst + "Action" }
            drafts.append((.init(name: "", type: "Selector", uses: [selector]), ["action", deed].compactMap(\.self)))
        }
        drafts.sort { $0.parameter.uses[0].range.lowerBound < $1.parameter.uses[0].range.lowerBound }
        let named = ExtractedFunction.naming(drafts, in: region, without: served)
        guard Set(named.map(\.name)).count == named.count else { throw refusal(for: named[0].uses[0]) }
        return named
    }

    /// The shortest first.
    private func options(for value: OutsideValue) throws(Refusal) -> [Option] {
        let root = value.root
        // A closure that moves would hold the value where it held the controller, or a copy of a variable.
        let isHeld = model.escapingClosures(around: root).contains(where: region.contains)
        guard value.reference?.reachesWrapper != true, !model.mayChange(valueAt: root), root.kind != .namedType,
            !isHeld || (value.reference == nil && model.local(readBy: root)?.isVariable == false)
        else { throw refusal(for: root) }
        if case .selfValue = value.reference?.target {
            guard root.suffix == nil, let type = graph.speller.type(expectedOf: root),
                !type.words.contains(graph.controller.name)
            else { throw refusal(for: root) }
            return [(root, type)]
        }
        guard value.reference.map({ $0.isMember && !$0.isUnappliedMethod }) != false else { throw refusal(for: root) }
        let links = value.links.prefix { link in
            (link == root || !isHeld) && !link.isAssignmentTarget && !link.isPattern && link.parent?.kind != .codeBlock
                && link.availability == region.statements[0].availability && region.canEvaluateEarly(link)
        }
        return links.compactMap { link -> Option? in
            // What follows a `?` is skipped with the rest of its chain.
            guard !link.isOptionalChain || link.suffix == nil, link.kind != .forceUnwrap || link.suffix == nil,
                let type = link.kind == .boundName ? type(ofUnwrapped: link) : graph.speller.parameterType(of: link),
                type.words.allSatisfy({ root.genericBounds(of: $0) == nil })
            else { return nil }
            return (
                link,
                type.hasSuffix("!") && link == root && value.isFrameworkObject && root.name == "view"
                    ? type.nonOptional : type
            )
        }
    }

    private func type(ofUnwrapped name: Node) -> String? {
        guard let local = model.local(readBy: name) else { return graph.speller.type(of: name) }
        return graph.speller.type(ofLocal: local)
    }

    private func isPlain(_ option: Option) -> Bool {
        PureCode(graph: graph).isPlain(option.type, at: option.link, allowsObjects: false)
    }

    /// Whether the function had better have this than something that the code takes from it.
    private func isValue(_ option: Option) -> Bool {
        let (link, type) = option
        let suffixes = Vocabulary.actorSuffixes + ["ViewModel"]
        return link.withPostfixMarks.suffix?.kind != .subscriptCall && !graph.namesUserInterface(type)
            && !type.hasSuffix("!")
            && !type.nonOptional.namesService && !suffixes.contains(where: type.nonOptional.hasSuffix)
    }

    private func candidates(for value: Node, ofType type: String) -> [String] {
        let slot = [value.slotName, value.parent?.label].compactMap(\.self).filter { !$0.isPreposition }
        guard value.name != "self" else { return slot + ["target", "delegate"] }
        let noun = type.words.last?.camelCaseWords.last?.lowercasingFirst
        guard value.name != "count" else { return ["count"] + value.nameCandidates }
        guard value.kind != .subscriptCall else {
            return [value.base?.name?.singular, noun, "element"].compactMap(\.self)
        }
        let names = value.nameCandidates.map { name in
            let words = name.camelCaseWords
            return words.count > 1 && Vocabulary.computingVerbs.contains(words[0])
                ? words.dropFirst().joined().lowercasingFirst : name
        }
        return names.dropFirst(names.count > 1 && Vocabulary.vagueValues.contains(names[0]) ? 1 : 0) + slot
            + names.prefix(1).map { "current" + $0.capitalizingFirst }
    }

    private static func key(_ link: Node) -> Substring { link.text.trimmingPrefix("self.") }

    private func refusal(for use: Node) -> Refusal {
        Refusal(
            "`\(use.text)` at \(graph.snapshot.place(of: use)) is no value of an evident type that the caller could read first."
        )
    }
}
