extension String {
    /// Whether a type's name starts like those of Apple's frameworks.
    package var hasSystemPrefix: Bool {
        let prefix = prefix { $0.isUppercase }.dropLast()
        return [
            "UI", "NS", "WK", "MK", "CL", "CA", "AV", "MF", "SF", "SK", "PH", "QL", "CN", "IN", "AS", "UN", "GK", "MC",
            "PK",
        ].contains { prefix.hasPrefix($0) }
    }
}

extension String {
    /// The class of UIKit that a library's class of this name is taken to inherit from, which is how controllers are found.
    package var conventionalControllerBase: String? {
        ["TableViewController", "CollectionViewController", "ViewController"].first(where: hasSuffix).map { "UI" + $0 }
    }
}

extension String {
    /// Whether a library's class of this name is, by convention, part of the user interface.
    package var namesInterfaceClass: Bool {
        ["View", "Controller", "Cell", "Label", "Button"].contains(where: hasSuffix)
            || (hasPrefix("UI") && hasSystemPrefix)
    }
}
