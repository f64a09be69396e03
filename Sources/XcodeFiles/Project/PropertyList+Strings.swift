extension PropertyList {
    /// `string` as Xcode writes it: bare where that is safe, else quoted.
    static func literal(_ string: String) -> String {
        let bytes = Array(string.utf8)
        let isPlain = bytes.allSatisfy { $0.isAlphanumeric || "_$./".utf8.contains($0) }
        let looksSpecial = bytes.indices.contains {
            bytes[$0...].starts(with: "//".utf8) || bytes[$0...].starts(with: "___".utf8)
        }
        if isPlain, !looksSpecial, !bytes.isEmpty { return string }
        let escaped = string.unicodeScalars.map { scalar in
            switch scalar {
            case "\"", "\\": "\\\(scalar)"
            case "\n": "\\n"
            case "\t": "\\t"
            case "\0"..<" ": "\\U" + ("000" + String(scalar.value, radix: 16)).suffix(4)
            default: String(scalar)
            }
        }
        return "\"\(escaped.joined())\""
    }

    /// A one-line comment that `text` cannot end early.
    static func comment(_ text: String) -> String {
        var body = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            if scalar == "/", body.last == "*" { body.append(" ") }
            body.append(scalar < " " ? " " : scalar)
        }
        return "/* \(String(body)) */"
    }

    /// The text that stands between a pair of quotes.
    static func unescaped(_ bytes: ArraySlice<UInt8>) -> String {
        var rest = bytes
        // Escapes are UTF-16, where it may take two to make a character.
        var units: [UInt16] = []
        while let backslash = rest.firstIndex(of: UInt8(ascii: "\\")) {
            units += String(decoding: rest[..<backslash], as: UTF8.self).utf16
            rest = rest[(backslash + 1)...]
            if let unit = takeEscape(from: &rest) { units.append(unit) }
        }
        let tail = String(decoding: rest, as: UTF8.self)
        return units.isEmpty ? tail : String(decoding: units, as: UTF16.self) + tail
    }

    private static func takeEscape(from rest: inout ArraySlice<UInt8>) -> UInt16? {
        func takeNumber(digits: Int, radix: Int) -> UInt16? {
            let digits = rest.prefix(digits).prefix { Character(Unicode.Scalar($0)).hexDigitValue ?? radix < radix }
            rest = rest.dropFirst(digits.count)
            return UInt16(String(decoding: digits, as: UTF8.self), radix: radix)
        }
        if let octal = takeNumber(digits: 3, radix: 8) { return octal }
        guard let letter = rest.first, letter < 0x80 else { return nil }
        rest = rest.dropFirst()
        return switch Unicode.Scalar(letter) {
        case "U": takeNumber(digits: 4, radix: 16)
        case "a": 0x07
        case "b": 0x08
        case "t": 0x09
        case "n": 0x0A
        case "v": 0x0B
        case "f": 0x0C
        case "r": 0x0D
        default: UInt16(letter)
        }
    }
}
