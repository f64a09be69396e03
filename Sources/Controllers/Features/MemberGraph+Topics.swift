import Naming
import Semantics
import Syntax

/// What members are about, in the app's own words.
extension MemberGraph {
    /// The words of a member's name that say what it is about, beyond what the controller's name says.
    package func topicWords(in name: String) -> [String] {
        name.camelCaseWords.filter { word in
            word.count > 2 && word.allSatisfy(\.isLetter) && !Vocabulary.fillers.contains(word.lowercased())
                && !isInControllerName(word)
        }.map(\.capitalizingFirst)
    }

    /// Whether the controller's name has the word already, in the singular or the plural.
    package func isInControllerName(_ word: String) -> Bool {
        controllerWords.contains(where: word.isSameWord)
    }

    /// What most of the members are named after, or else what their `MARK` or their file says, such as `Search`.
    package func topic(of members: [Member]) -> String? {
        let named = members.filter { !$0.isStatic }
        let shared = sharedPhrase(of: named)
        if let shared, shared.share >= 0.7, named.count > 1 { return shared.phrase }
        return title(ofSectionHolding: named) ?? shared.flatMap { $0.share >= 0.45 ? $0.phrase : nil }
    }

    /// The word that covers the most members and lines, with the words that stand beside it in all those names.
    private func sharedPhrase(of members: [Member]) -> (phrase: String, share: Double)? {
        func stem(_ word: String) -> String { word.singular ?? word }
        func words(of member: Member) -> [String] { member.name.capitalizingFirst.camelCaseWords }
        let candidates = members.flatMap { member in
            // A command starts with what it does, and not with what it is about.
            let words = member.name.camelCaseWords
            let isCommand = member.kind == .method && member.declaration.annotatedType == nil && !member.isHandler
            return topicWords(in: words.dropFirst(isCommand ? 1 : 0).joined()).filter {
                !$0.lowercased().isVerb && !$0.isPreposition && !Vocabulary.vagueTopics.contains($0.lowercased())
            }
        }
        let shares = candidates.uniqued().map { word in
            let bearers = members.filter { words(of: $0).map(stem).contains(stem(word)) }
            let share =
                2 * Double(bearers.count) / Double(members.count) + Double(bearers.codeLines)
                / Double(max(1, members.codeLines))
            return (word: word, names: bearers.map(words), share: share / 3)
        }
        guard let best = shares.max(by: { $0.share < $1.share }), let first = best.names.first,
            let index = first.firstIndex(where: { stem($0) == stem(best.word) })
        else { return nil }
        func isShared(_ range: ClosedRange<Int>) -> Bool {
            let phrase = first[range].map(stem).joined()
            return range.count <= 3
                && first[range].allSatisfy { word in
                    !word.isPreposition && !Vocabulary.vagueTopics.contains(word.lowercased())
                        && (word != first[0]
                            || !(word.lowercased().isVerb || Vocabulary.fillers.contains(word.lowercased())))
                }
                && 4 * best.names.count { $0.map(stem).joined().contains(phrase) } >= 3 * best.names.count
        }
        var range = index...index
        while range.upperBound + 1 < first.count, isShared(range.lowerBound...range.upperBound + 1) {
            range = range.lowerBound...range.upperBound + 1
        }
        while range.lowerBound > 0, isShared(range.lowerBound - 1...range.upperBound) {
            range = range.lowerBound - 1...range.upperBound
        }
        return (first[range].joined(), best.share)
    }

    private func title(ofSectionHolding members: [Member]) -> String? {
        let lines = members.codeLines
        let section = controller.type.sections.first { section in
            let common = section.members.filter(members.contains).codeLines
            return 2 * common >= lines && 3 * common >= section.members.codeLines
        }
        guard let section else { return nil }
        let suffix = snapshot.file(of: section.part).path.stem.split(separator: "+").dropFirst().last.map(String.init)
        let titles = [section.heading?.title, suffix, section.part.inheritedTypes.first?.name].compactMap(\.self)
        return titles.lazy.map { title in
            title.words.flatMap { ($0.hasSystemPrefix ? $0.droppingSystemPrefix : $0).capitalizingFirst.camelCaseWords }
                .filter { !Vocabulary.vagueTopics.contains($0.lowercased()) }
        }.first { (1...3).contains($0.count) && isPlainIdentifier($0.joined()) }?.joined()
    }
}
