import Semantics
import Syntax
import Workspace

/// The members under one `MARK`, or those of an extension that has none.
package struct Section: Sendable {
    package let heading: Comment?
    /// The declaration or extension that holds them.
    package let part: Node
    package fileprivate(set) var members: [Member]
}

extension NominalType {
    /// In the order of the text. What precedes the first `MARK` of the type's own body is in none.
    package var sections: [Section] { knownSections.value(for: true, compute: findSections) }

    private func findSections() -> [Section] {
        parts.flatMap { part in
            let outer = part == declaration ? nil : part.leadingComments.last(where: \.isHeading)
            var (found, seen) = ([Section(heading: outer, part: part, members: [])], Set<Node>())
            for member in membersByPart[part] ?? [] {
                let item = ([member.declaration] + member.declaration.ancestors).first {
                    $0.parent?.kind == .memberBlock
                }
                if let item, seen.insert(item).inserted, let heading = item.leadingComments.last(where: \.isHeading) {
                    found.append(Section(heading: heading, part: part, members: []))
                }
                found[found.count - 1].members.append(member)
            }
            return found.dropFirst(part == declaration ? 1 : 0).filter { !$0.members.isEmpty }
        }
    }
}

extension Comment {
    /// Whether it is a `MARK`.
    package var isHeading: Bool {
        text.drop { $0 == "/" || $0 == " " }.uppercased().hasPrefix("MARK")
            && text.drop { !$0.isLetter }.dropFirst(4).first?.isLetter != true
    }

    /// What a `MARK` says.
    package var title: String { String(text.drop { !$0.isLetter }.dropFirst(4).drop { !$0.isLetter }) }
}
