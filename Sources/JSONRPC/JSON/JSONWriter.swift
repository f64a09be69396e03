extension JSON: CustomStringConvertible {
    /// The value without spaces. Keys are sorted, so equal values give equal bytes.
    package var bytes: [UInt8] {
        var output: [UInt8] = []
        write(to: &output, spaced: false)
        return output
    }

    /// The value for people to read: what fits a line stays on it, and the rest is indented.
    package var description: String {
        var output: [UInt8] = []
        writeWrapped(to: &output, indentation: 0, column: 0)
        return String(decoding: output, as: UTF8.self)
    }

    private static let lineWidth = 116

    private func write(to output: inout [UInt8], spaced: Bool) {
        switch self {
        case .null: output += "null".utf8
        case .bool(let value): output += String(value).utf8
        case .integer(let value): output += String(value).utf8
        case .real(let value): output += (value.isFinite ? String(value) : "null").utf8
        case .string(let value): Self.write(value, to: &output)
        case .array, .object:
            output.append(brackets.open)
            for (index, (key, value)) in children.enumerated() {
                if index > 0 { output += (spaced ? ", " : ",").utf8 }
                if let key {
                    Self.write(key, to: &output)
                    output += (spaced ? ": " : ":").utf8
                }
                value.write(to: &output, spaced: spaced)
            }
            output.append(brackets.close)
        }
    }

    private func writeWrapped(to output: inout [UInt8], indentation: Int, column: Int) {
        let (start, children) = (output.count, children)
        write(to: &output, spaced: true)
        if children.isEmpty || column + output.count - start <= Self.lineWidth { return }
        output.removeSubrange(start...)
        output.append(brackets.open)
        for (index, (key, value)) in children.enumerated() {
            output += (index > 0 ? ",\n" : "\n").utf8
            let lineStart = output.count
            output += repeatElement(UInt8(ascii: " "), count: indentation + 2)
            if let key {
                Self.write(key, to: &output)
                output += ": ".utf8
            }
            value.writeWrapped(to: &output, indentation: indentation + 2, column: output.count - lineStart)
        }
        output += [UInt8(ascii: "\n")] + repeatElement(UInt8(ascii: " "), count: indentation) + [brackets.close]
    }

    private var children: [(key: String?, value: JSON)] {
        object?.sorted { $0.key < $1.key }.map { ($0.key, $0.value) } ?? array?.map { (nil, $0) } ?? []
    }

    private var brackets: (open: UInt8, close: UInt8) {
        array == nil ? (UInt8(ascii: "{"), UInt8(ascii: "}")) : (UInt8(ascii: "["), UInt8(ascii: "]"))
    }

    private static func write(_ string: String, to output: inout [UInt8]) {
        output.append(UInt8(ascii: "\""))
        for byte in string.utf8 {
            guard byte.needsJSONEscape else {
                output.append(byte)
                continue
            }
            switch Unicode.Scalar(byte) {
            case "\n": output += "\\n".utf8
            case "\r": output += "\\r".utf8
            case "\t": output += "\\t".utf8
            case "\"", "\\": output += [UInt8(ascii: "\\"), byte]
            default: output += "\\u00\(byte >> 4)\(String(byte & 0xF, radix: 16))".utf8
            }
        }
        output.append(UInt8(ascii: "\""))
    }
}

extension UInt8 {
    var needsJSONEscape: Bool { self < 0x20 || self == UInt8(ascii: "\"") || self == UInt8(ascii: "\\") }
}
