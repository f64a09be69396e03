/// A pattern for paths below a root, as in `.gitignore`: `*` and `?` match within a name, `**` matches any number of
/// folders, and a pattern with no slash but at its end matches at any depth.
struct Glob {
    private let parts: [[Character]]

    init(_ pattern: String) {
        let parts = pattern.split(separator: "/").filter { $0 != "." }.map(Array.init)
        let floats = !parts.isEmpty && !pattern.dropLast().contains("/")
        self.parts = floats ? [["*", "*"]] + parts : parts
    }

    func matches(_ names: [String]) -> Bool {
        Self.match(parts, names, wildcard: ["*", "*"]) { part, name in
            Self.match(part, Array(name), wildcard: "*") { $0 == "?" || $0 == $1 }
        }
    }

    /// Backtracks to the last wildcard only, so no pattern takes exponential time.
    private static func match<Part: Equatable, Element>(
        _ pattern: [Part], _ elements: [Element], wildcard: Part, by fits: (Part, Element) -> Bool
    ) -> Bool {
        var (part, element) = (0, 0)
        var retry: (part: Int, element: Int)?
        while element < elements.count {
            if part < pattern.count, pattern[part] == wildcard {
                part += 1
                retry = (part, element + 1)
            } else if part < pattern.count, fits(pattern[part], elements[element]) {
                (part, element) = (part + 1, element + 1)
            } else if let last = retry {
                (part, element) = last
                retry = (last.part, last.element + 1)
            } else {
                return false
            }
        }
        return pattern[part...].allSatisfy { $0 == wildcard }
    }
}
