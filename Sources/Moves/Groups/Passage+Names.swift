import Controllers
import Naming
import Semantics
import Syntax

extension Passage {
    /// Names for the method that these statements become, the best first.
    package var methodNames: [String] {
        let assigned = references.first { $0.usesSelf && $0.node.isAssignmentTarget }?.name.capitalizingFirst
        let own = member
        let occasions = [
            "viewDidLoad": "start", "viewWillAppear": "willAppear", "viewDidAppear": "didAppear",
            "viewWillDisappear": "willDisappear", "viewDidDisappear": "didDisappear",
        ]
        let observation = ["addObserver": "startObserving", "removeObserver": "stopObserving"].first { call, _ in
            statements.allSatisfy { $0.calleeName == call }
        }
        if let observation { return [observation.value, observation.value + "Notifications"] }
        let subject = mainProperty { _ in true }.map { "setUp" + $0.name.capitalizingFirst }
        if let occasion = occasions[own.name] ?? (own.kind == .initializer ? "setUp" : nil) {
            let loading =
                own.name == "viewDidLoad" && statements.contains { $0.lastChild?.kind == .call && $0.kind == .sequence }
            return [loading ? assigned.map { "load" + $0 } : nil, occasion, subject].compactMap(\.self)
        }
        // A delegate's method says what happened in its second label.
        let event = own.declaration.parameters.compactMap(\.label).first { $0.hasPrefix("did") || $0.hasPrefix("will") }
        let deeds =
            event.map { [$0.camelCaseWords.filter { !["At", "With", "For"].contains($0) }.joined()] } ?? [
                own.isHandler ? own.deed : own.name, own.name,
            ]
        return deeds + [assigned.map { "update" + $0 }, "handle" + own.name.capitalizingFirst].compactMap(\.self)
    }
}

extension Node {
    /// A method's name for what the comment above this statement says in a few words: `configureHeader`.
    package var commentedName: String? {
        guard leadingComments.count == 1, let comment = leadingComments.first, !comment.isHeading,
            comment.text.hasPrefix("//"),
            case let words = comment.text.words.filter({ !["the", "a", "an", "our"].contains($0.lowercased()) }),
            (2...4).contains(words.count), words[0].lowercased().isVerb,
            comment.text.dropFirst(2).allSatisfy({ $0.isLetter || " ./".contains($0) })
        else { return nil }
        return words[0].lowercased() + words.dropFirst().map(\.capitalizingFirst).joined()
    }
}

extension Member {
    /// What a handler does, without the words for what set it off: `save` for `saveButtonTapped`.
    package var deed: String {
        let openings = Vocabulary.eventOpenings
        let closings = Vocabulary.eventClosings
        var words = name.camelCaseWords.drop { openings.contains($0.lowercased()) }
        while let last = words.last, closings.contains(last.lowercased()) { words.removeLast() }
        return isPlainIdentifier(words.joined().lowercasingFirst) ? words.joined().lowercasingFirst : name
    }
}
