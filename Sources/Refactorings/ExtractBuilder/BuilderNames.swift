import Controllers
import Naming
import Semantics
import SourceText
import Syntax

extension Product {
    /// Names for its function, the best first. There are none if the code does not say what it is for.
    func functionNames(isAlone: Bool, handlers: [String], in graph: MemberGraph) -> [String] {
        let branch = statement.ancestors.lazy.compactMap(\.chosenCase).first
        let label = member.name.hasSuffix("View") ? member.declaration.parameters.dropFirst().first?.label : nil
        let callback = label?.capitalizingFirst.camelCaseWords.prefix { !$0.isPreposition }.joined()
        // That a row was tapped says nothing of what it shows.
        let isAnonymous = member.phase != nil || callback.map { $0.hasPrefix("Did") } ?? member.isOverride
        let own = isAnonymous ? nil : callback ?? member.name
        // What its actions' titles start with: `SelectAll`.
        let titles = (statement.parent?.subtree.filter { $0.kind == .call && $0 != creation } ?? []).compactMap {
            $0.title(in: graph)?.capitalizingFirst.camelCaseWords
        }
        let shared =
            titles.count < 2 ? [] : titles.dropFirst().reduce(titles[0]) { zip($0, $1).prefix(while: ==).map(\.0) }
        let sources = [
            isAlone && member.kind == .method && kind == .dialog && !member.isHandler && callback == nil ? own : nil,
            local?.name,
            creation.assignedTarget?.name, isAlone ? shared.joined() : nil, isAlone ? own : nil,
            branch?.name, creation.title(in: graph),
            handlers.count { $0 != "onCancel" } == 1 ? handlers.first { $0 != "onCancel" } : nil, isAlone ? nil : own,
        ]
        let topics = sources.compactMap { $0.flatMap { topic(of: $0) } }.flatMap { [trimming($0, in: graph), $0] }
            .uniqued()
        let vague =
            isAlone && topics.isEmpty
            ? own.flatMap { topic(of: $0, mayBeVague: true) }.flatMap { $0.hasPrefix("Option") ? $0 : nil } : nil
        let isEvident = kind == .layout || noun == "SwipeActions" || noun == "Menu"
        return ((topics + [vague].compactMap(\.self)).map { $0.joined(with: noun) } + (isEvident ? [noun] : [])).map(
            \.lowercasingFirst
        ).filter {
            !$0.isMechanical
        }
    }

    /// A long topic without the words at its ends that the builder's name has already.
    private func trimming(_ topic: String, in graph: MemberGraph) -> String {
        var words = topic.camelCaseWords[...]
        while words.count > 3, let last = words.last, graph.controllerWords.contains(last) { words.removeLast() }
        while words.count > 3, let first = words.first, graph.controllerWords.contains(first) { words.removeFirst() }
        return words.joined()
    }

    /// What a name says beside the kind of thing, and what is done with it.
    private func topic(of name: String, mayBeVague: Bool = false) -> String? {
        var words = name.droppingLastPreposition.capitalizingFirst.camelCaseWords[...]
        if words.starts(with: ["Long", "Press"]) { words.removeFirst() }
        while let first = words.first, Vocabulary.builderOpenings.contains(first.lowercased()) { words.removeFirst() }
        if let condition = words.firstIndex(of: "If") { words = words[..<condition] }
        while let last = words.last,
            (Vocabulary.productWords + Vocabulary.eventClosings).contains(last.lowercased()) || last.isPreposition
                || last == "Long"
        {
            words.removeLast()
        }
        let kept = words.filter { !Vocabulary.productWords.contains($0.lowercased()) }.drop(while: \.isPreposition)
        return (1...5).contains(kept.count)
            && (mayBeVague || !Vocabulary.vagueProducts.contains(kept.joined().lowercased()))
            && kept.joined().count > 2 && isPlainIdentifier(kept.joined()) ? kept.joined() : nil
    }
}

extension Node {
    /// The case for which a branch is taken: `.about` of `case .about:`, or of `if row == .about`.
    fileprivate var chosenCase: Node? {
        if kind == .switchCase { return firstChild?.subtree.first { $0.kind == .implicitMember } }
        guard kind == .codeBlock, parent?.kind == .ifExpression, parent?.child(.codeBlock) == self else { return nil }
        return previousSibling?.subtree.first { $0.kind == .implicitMember && $0.previousSibling?.text == "==" }
    }

    /// Names for this closure as a parameter, after its action: `onRemove`.
    func handlerNames(in graph: MemberGraph) -> [String] {
        let call = receivingCall
        let only = body?.children.filter { $0.kind != .guardStatement }
        let deed = graph.references(near: [self]).filter { use in
            contains(use.node) && use.usesSelf && use.node.enclosingCall != nil && !use.members.isEmpty
        }.map(\.name).uniqued()
        let toggled = only?.first.flatMap { $0.calleeName == "toggle" ? $0.asCall?.receiver?.unwrapped.name : nil }
        let isCancel = call?.asCall?.value(labeled: "style")?.name == "cancel"
        let sources = [
            assignedTarget?.name, call?.localHolder?.name, call?.title(in: graph), isCancel ? "cancel" : nil,
            toggled.map { "toggle" + $0.capitalizingFirst },
            deed.count == 1 ? deed[0] : nil, only?.first { $0.calleeName != nil }?.calleeName, deed.first,
        ]
        return sources.compactMap { name -> String? in
            let words = (name ?? "").capitalizingFirst.camelCaseWords.filter {
                !Vocabulary.productWords.contains($0.lowercased()) && $0 != "Option"
            }
            return (1...4).contains(words.count) && words.joined().count > 1
                ? EventName(deed: words.joined())?.closure : nil
        }.filter { !$0.isMechanical && $0.last?.isNumber != true }.uniqued()
    }

    /// The words of a call's title: a short literal, or the name of its key.
    fileprivate func title(in graph: MemberGraph) -> String? {
        guard var value = asCall?.value(labeled: "title") ?? asCall?.value(labeled: "label") else { return nil }
        if let local = graph.model.local(readBy: value) {
            guard let given = local.binding?.value else { return nil }
            value = given
        }
        while let call = value.asCall, let first = call.value(labeled: "value") ?? call.values.first,
            first.kind == .literal
        { value = first }
        if value.kind == .memberAccess, let base = value.base,
            base.kind == .literal || value.name?.hasPrefix("localized") == true
        {
            value = base
        }
        guard value.kind == .literal else {
            guard value.chainRoot.name?.isSpelledAsType == true else { return nil }
            // A key goes from the screen to the thing, and ends in the kind of text.
            let keys = sequence(first: value, next: \.base).compactMap(\.name).dropLast().reversed()
            let phrases = keys.flatMap {
                $0.capitalizingFirst.camelCaseWords.split { Vocabulary.productWords.contains($0.lowercased()) }
            }
            return phrases.last?.filter { !graph.controllerWords.contains($0) }.suffix(3).joined()
        }
        // A key such as `trip.remove.title` says it last.
        let phrase =
            value.text.contains(" ")
            ? value.text : value.text.split(separator: ".").map(String.init).last { $0.words != ["title"] } ?? ""
        let words = phrase.filter { $0 != "'" && $0 != "’" }.replacing("_", with: " ").words.map {
            $0 == $0.uppercased() && $0.count > 3 ? $0.lowercased() : $0
        }
        return value.text.hasPrefix("\"") && (1...3).contains(words.count) && words.joined().allSatisfy(\.isASCII)
            ? words.map(\.capitalizingFirst).joined() : nil
    }
}
