/// What happened, as the name of the closure that reports it and of the method that answers it.
package struct EventName: Sendable, Hashable {
    /// Such as `onSelect`.
    package let closure: String
    /// Such as `didSelect`.
    package let method: String
    /// Whether the method's name tells what happened, so that the method is worth having.
    package private(set) var isReport = false

    /// The event that a delegate's method reports: `onSelect` for `tableView(_:didSelectRowAt:)`.
    package init?(ofCallbackNamed name: String, labels: [String]) {
        let phrases = ([name] + labels).map(\.capitalizingFirst.camelCaseWords)
        let tenses = ["Did", "Will", "Should"]
        guard let phrase = phrases.first(where: { $0.contains(where: tenses.contains) }),
            let start = phrase.firstIndex(where: tenses.contains)
        else { return nil }
        var deed = Array(phrase[(start + 1)...].prefix { !$0.isPreposition })
        if deed.count > 1, ["Row", "Item"].contains(deed.last) { deed.removeLast() }
        guard !deed.isEmpty else { return nil }
        let isAhead = phrase[start] == "Will"
        closure = "on" + (isAhead ? "Will" : "") + deed.joined()
        method = (isAhead ? "will" : "did") + deed.joined()
        isReport = !isAhead
    }

    /// The event for a name that says what is done or handled: `onSave` for `save`, `didTapSave` or `saveTapped`.
    package init?(deed name: String) {
        var words = name.capitalizingFirst.camelCaseWords[...]
        if words.count > 1, ["At", "For", "With"].contains(words.last) { words.removeLast() }
        while words.count > 1, Vocabulary.eventOpenings.contains(words.first?.lowercased() ?? "") {
            words.removeFirst()
        }
        while words.count > 1,
            (Vocabulary.eventClosings + ["handler", "callback", "block"]).contains(words.last?.lowercased() ?? "")
        {
            words.removeLast()
        }
        // What follows says what is passed, or why it is called.
        if let end = words.dropFirst().firstIndex(of: "From") ?? words.dropFirst(2).firstIndex(of: "For") {
            words = words[..<end]
        }
        guard words.first?.first?.isLetter == true else { return nil }
        (closure, method) = ("on" + words.joined(), "handle" + words.joined())
    }

    /// `onTitleChange` for `title`.
    package init(changing property: String) {
        let words = property.capitalizingFirst.camelCaseWords
        let subject = words.dropFirst(words.count > 1 && words[0] == "Is" ? 1 : 0).joined()
        (closure, method) = ("on" + subject + "Change", subject.lowercasingFirst + "DidChange")
    }
}
