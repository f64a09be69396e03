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
