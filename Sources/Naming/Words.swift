import Foundation

extension String {
    /// The identifiers in a type or a signature.
    package var words: [String] { split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init) }

    /// This name as a later word of another: `Title` for `title`, for `_title`, and for one in backticks.
    package var capitalizingFirst: String {
        let bare = filter { $0 != "`" }.drop { $0 == "_" }
        return bare.first?.isLetter == true ? bare.prefix(1).uppercased() + bare.dropFirst() : self
    }

    /// `TableView` for `UITableView`.
    package var droppingSystemPrefix: String { String(dropFirst(Swift.max(0, prefix { $0.isUppercase }.count - 1))) }

    /// A controller's name without `ViewController` or the like, which can leave nothing.
    package var screenStem: String {
        let suffixes = [
            "TableViewController", "CollectionViewController", "ViewController", "TableController", "Controller", "VC",
            "Nav",
            "View",
        ]
        return String(dropLast(suffixes.first(where: hasSuffix)?.count ?? 0))
    }

    /// Whether a type of this name is, by convention, a service.
    package var namesService: Bool {
        [
            "API", "Api", "Client", "Database", "Fetcher", "Loader", "Manager", "Provider", "Repository", "Service",
            "Storage", "Store",
        ].contains(where: hasSuffix)
    }

    /// The singular of an English plural, if it has a regular one.
    package var singular: String? {
        if hasSuffix("List") || hasSuffix("Array") { return String(dropLast(hasSuffix("List") ? 4 : 5)) }
        if ["ss", "us", "is", "series", "Series", "news", "News"].contains(where: hasSuffix) || !hasSuffix("s") {
            return nil
        }
        if hasSuffix("zzes") || hasSuffix("oes") { return nil }
        if hasSuffix("ies") {
            return ["ookies", "ovies"].contains(where: hasSuffix) ? String(dropLast()) : dropLast(3) + "y"
        }
        return String(dropLast(["sses", "xes", "shes", "tches", "rches", "tuses"].contains(where: hasSuffix) ? 2 : 1))
    }
}

extension StringProtocol {
    /// A type's name as a variable's: `urlBar` for `URLBar`.
    package var lowercasingFirst: String {
        let capitals = prefix { $0.isUppercase }.count
        let length = capitals > 1 && capitals < count ? capitals - 1 : capitals
        return prefix(length).lowercased() + dropFirst(length)
    }
}

extension Int {
    /// Such as "1 line" and "2 lines".
    package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
