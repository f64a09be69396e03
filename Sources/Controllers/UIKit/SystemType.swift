/// What is known of a type of the system: its base class, and the types of the members that logic commonly reads.
package struct SystemType: Sendable {
    package let name: String
    private let base: String?
    /// By name. A method's name ends in `()`, and a static member's starts with a dot.
    private let members: [String: String]

    /// `members` has lines or phrases such as `CGFloat: x y`, with semicolons between them.
    init(_ name: String, _ base: String? = nil, _ members: String = "") {
        self.name = name
        self.base = base
        let pairs = members.split { $0 == ";" || $0 == "\n" }.flatMap { phrase in
            let words = phrase.split(separator: " ").map(String.init)
            return words.dropFirst().map { ($0, String(words[0].dropLast())) }
        }
        self.members = Dictionary(pairs) { first, _ in first }
    }

    private static let byName = Dictionary((values + objects).map { ($0.name, $0) }) { first, _ in first }
    private static let valueNames = Set(values.map(\.name)).union(otherValueNames)

    package static func named(_ name: String) -> SystemType? { byName[name] }

    /// Whether a type of the system holds data and no view, so that any thread may use it.
    package static func isValue(_ name: String) -> Bool { valueNames.contains(name) }

    /// This type and its base classes.
    package var lineage: [SystemType] { Array(sequence(first: self) { $0.base.flatMap(Self.named) }) }

    /// The type of a property, or of a method's result. Each of these methods only answers a question.
    package func type(ofMember name: String, isCalled: Bool = false, isStatic: Bool = false) -> String? {
        let key = (isStatic ? "." : "") + name + (isCalled ? "()" : "")
        return lineage.lazy.compactMap { $0.members[key] }.first
    }
}
