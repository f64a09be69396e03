extension XMLTree {
    private static let entities: [String: Unicode.Scalar] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'",
    ]

    /// `value` as it can stand between double quotes.
    static func escaped(_ value: String) -> String {
        value.unicodeScalars.map { scalar in
            if scalar != "'", let entity = entities.first(where: { $0.value == scalar }) { return "&\(entity.key);" }
            return scalar < " " ? "&#\(scalar.value);" : String(scalar)
        }.joined()
    }

    /// Expands the predefined and numeric entities. Any other stays as it is written.
    static func unescaped(_ bytes: ArraySlice<UInt8>) -> String {
        var rest = bytes
        var result = ""
        while let ampersand = rest.firstIndex(of: UInt8(ascii: "&")) {
            result += String(decoding: rest[..<ampersand], as: UTF8.self)
            rest = rest[(ampersand + 1)...]
            if let semicolon = rest.prefix(16).firstIndex(of: UInt8(ascii: ";")),
                let scalar = scalar(named: String(decoding: rest[..<semicolon], as: UTF8.self))
            {
                result.unicodeScalars.append(scalar)
                rest = rest[(semicolon + 1)...]
            } else {
                result += "&"
            }
        }
        return result + String(decoding: rest, as: UTF8.self)
    }

    private static func scalar(named name: String) -> Unicode.Scalar? {
        guard name.hasPrefix("#") else { return entities[name] }
        let number = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return number.flatMap(Unicode.Scalar.init)
    }
}
