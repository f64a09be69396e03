import Foundation

extension String {
    /// The identifiers in a type or a signature.
    var words: [String] { split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init) }

    var capitalizingFirst: String { prefix(1).uppercased() + dropFirst() }

    /// Whether a type's name starts like those of Apple's frameworks.
    var hasSystemPrefix: Bool {
        let prefix = prefix { $0.isUppercase }.dropLast()
        return [
            "UI", "NS", "WK", "MK", "CL", "CA", "AV", "MF", "SF", "SK", "PH", "QL", "CN", "IN", "AS", "UN", "GK", "MC",
            "PK",
        ].contains { prefix.hasPrefix($0) }
    }

    /// The singular of an English plural, if it has a regular one.
    var singular: String? {
        if hasSuffix("List") || hasSuffix("Array") { return String(dropLast(hasSuffix("List") ? 4 : 5)) }
        if ["ss", "us", "is", "series", "Series", "news", "News"].contains(where: hasSuffix) || !hasSuffix("s") {
            return nil
        }
        if hasSuffix("ies") {
            return ["ookies", "ovies"].contains(where: hasSuffix) ? String(dropLast()) : dropLast(3) + "y"
        }
        return String(dropLast(["sses", "xes", "shes", "tches", "rches", "tuses"].contains(where: hasSuffix) ? 2 : 1))
    }

    /// This type or signature with each leading name replaced. Members after a dot and labels stay.
    func replacingTypeNames(_ replacement: (String) -> String?) -> String {
        var result = ""
        var rest = self[...]
        while let first = rest.first {
            let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
            rest = rest.dropFirst(Swift.max(1, word.count))
            let isName = first.isUppercase && result.last != "."
            result += word.isEmpty ? String(first) : (isName ? replacement(String(word)) : nil) ?? String(word)
        }
        return result
    }
}

extension Sequence where Element: Hashable {
    /// The first of each group of equal elements, in order.
    func uniqued() -> [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
