import Naming
import Semantics
import Syntax

/// Calls whose result keeps their closure. A stream that ends lets go of it, so only endless ones count.
enum Subscription {
    static func isEndless(_ call: Node) -> Bool {
        guard let name = call.calleeName else { return false }
        let labels = call.arguments.map(\.label)
        if name == "observe" { return call.arguments.first?.firstChild?.kind == .keyPath }
        if name == "scheduledTimer" {
            return call.arguments.contains { $0.label == "repeats" && $0.firstChild?.text == "true" }
        }
        guard Vocabulary.subscribers.contains(name), name != "assign" || labels == ["to", "on"] else { return false }
        let chain = Array(sequence(first: call, next: \.base))
        return Vocabulary.streamEndings.isDisjoint(with: chain.compactMap(\.name))
            && chain.contains(where: isEndlessSource)
    }

    private static func isEndlessSource(_ link: Node) -> Bool {
        if link.calleeName == "publisher" { return link.arguments.first?.label == "for" }
        guard let name = link.name else { return false }
        return name.hasPrefix("$") || Vocabulary.endlessSources.contains(name)
            || name.hasSuffix("Subject") || name.hasSuffix("Relay")
    }
}

extension Member {
    /// Whether it is a property that keeps subscriptions alive. Their types are often a library's, so the name tells.
    package var holdsSubscriptions: Bool {
        kind == .storedProperty && ["Cancellable", "DisposeBag"].contains(where: node.text.contains)
    }
}
