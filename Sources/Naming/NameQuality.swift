extension String {
    /// Whether a reader would tell that a machine made this name: it is too long, stutters or stacks its suffixes.
    package var isMechanical: Bool {
        let words = capitalizingFirst.camelCaseWords
        let roles = ["Delegate", "Source", "Handler", "Host", "Helper", "Coordinator"]
        let stacks =
            words.count > 1 && roles.contains(words[words.count - 2])
            && roles.dropFirst(2).contains(words[words.count - 1])
        // Short words, such as `View`, come twice in good names too.
        let long = words.filter { $0.count > 4 }
        return count > 40 || stacks || Set(long).count < long.count || zip(words, words.dropFirst()).contains(where: ==)
            || (words.count > 2 && words[1] == "On" && ["Handle", "On", "Update"].contains(words[0]))
    }

    /// This name and another, with the words that they share at the seam said once: `MessageList` and `ListCell` give
    /// `MessageListCell`.
    package func joined(with next: String) -> String {
        let (left, right) = (camelCaseWords, next.camelCaseWords)
        let shared = (0...Swift.min(left.count, right.count)).last { count in
            zip(left.suffix(count), right.prefix(count)).allSatisfy { $0.isSameWord(as: $1) }
        }
        return self + right.dropFirst(shared ?? 0).joined()
    }

    /// Whether they differ at most in case and number.
    package func isSameWord(as other: String) -> Bool {
        (singular ?? self).lowercased() == (other.singular ?? other).lowercased()
    }

    /// This name, and then ever shorter ones that lose its first words.
    package var withoutLeadingWords: [String] {
        let words = camelCaseWords
        return words.indices.map { words[$0...].joined() }
    }
}
