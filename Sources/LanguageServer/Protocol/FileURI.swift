import SourceText

extension FilePath {
    /// The path of a `file:` URI on this machine, however the editor escapes it.
    package init?(uri: String) {
        let slash = UInt8(ascii: "/")
        var rest = Array(uri.utf8)[...]
        guard String(decoding: rest.prefix(5), as: UTF8.self).lowercased() == "file:" else { return nil }
        rest = rest.dropFirst(5)
        if rest.starts(with: [slash, slash]) {
            let host = rest.dropFirst(2).prefix { $0 != slash }
            guard host.isEmpty || host.elementsEqual("localhost".utf8) else { return nil }
            rest = rest[host.endIndex...]
        }
        var bytes: [UInt8] = []
        while let byte = rest.popFirst() {
            let digits = byte == UInt8(ascii: "%") ? rest.prefix(2).compactMap(\.hexDigitValue) : []
            bytes.append(digits.count == 2 ? digits[0] << 4 | digits[1] : byte)
            if digits.count == 2 { rest = rest.dropFirst(2) }
        }
        guard bytes.first == slash, !bytes.contains(0) else { return nil }
        self.init(String(decoding: bytes, as: UTF8.self))
    }

    /// The `file:` URI, with all but RFC 3986's unreserved characters escaped.
    package var uri: String {
        string.utf8.reduce(into: "file://") { uri, byte in
            let character = Character(Unicode.Scalar(byte))
            if character.isASCII, character.isLetter || character.isNumber || "/-._~".contains(character) {
                uri.append(character)
            } else {
                uri += (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
            }
        }
    }
}

extension UInt8 {
    fileprivate var hexDigitValue: UInt8? { Character(Unicode.Scalar(self)).hexDigitValue.map(UInt8.init) }
}
