import SourceText

extension Lexer {
    struct OpenString {
        let hashes: Int
        let isMultiline: Bool
        var openParens = 0
    }

    mutating func lexString(hashes: Int) {
        let start = offset
        offset += hashes + 1
        // `#"""#` is a raw string that holds one quote.
        let isMultiline = byte() == "\"" && byte(1) == "\"" && (hashes == 0 || endsLine(after: 2))
        if isMultiline { offset += 2 }
        lexText(of: OpenString(hashes: hashes, isMultiline: isMultiline), from: start, isFirst: true)
    }

    /// Goes on with the innermost string, at the parenthesis that ends its interpolation.
    mutating func resumeString() {
        offset += 1
        lexText(of: openStrings.removeLast(), from: offset - 1, isFirst: false)
    }

    private mutating func lexText(of string: OpenString, from start: Int, isFirst: Bool) {
        let quotes = string.isMultiline ? 3 : 1
        while offset < bytes.count, string.isMultiline || !bytes[offset].isNewline {
            if byte() == "\\", has(string.hashes, "#", at: 1) {
                offset += string.hashes + 1
                if byte() == "(" {
                    offset += 1
                    openStrings.append(string)
                    return emit(isFirst ? .stringHead : .stringMiddle, from: start)
                }
                if offset < bytes.count, !bytes[offset].isNewline { offset += 1 }
            } else if has(quotes, "\"", at: 0), has(string.hashes, "#", at: quotes) {
                offset += quotes + string.hashes
                return emit(isFirst ? .string : .stringTail, from: start)
            } else {
                offset += 1
            }
        }
        emit(.unknown, from: start)
    }

    mutating func lexExtendedRegex(hashes: Int) {
        let start = offset
        offset += hashes + 1
        let isMultiline = endsLine(after: 0)
        while offset < bytes.count, isMultiline || !bytes[offset].isNewline {
            if byte() == "/", has(hashes, "#", at: 1) {
                offset += hashes + 1
                return emit(.regex, from: start)
            }
            offset = min(offset + (byte() == "\\" ? 2 : 1), bytes.count)
        }
        emit(.unknown, from: start)
    }

    mutating func lexBareRegex() -> Bool {
        guard expectsOperand, let length = bareRegexLength(at: 0) else { return false }
        offset += length
        emit(.regex, from: offset - length)
        return true
    }

    /// The size of `/…/` if it cannot be two operators: it closes on its line, touches no space and closes only
    /// groups that it opened.
    func bareRegexLength(at start: Int) -> Int? {
        guard byte(start + 1) != " ", byte(start + 1) != "\t" else { return nil }
        var (distance, groups, classes) = (start + 1, 0, 0)
        while true {
            switch byte(distance) {
            case "\n", "\r", "\0": return nil
            case "\\" where byte(distance + 1) >= " ": distance += 1
            case "[": classes += 1
            case "]": classes = max(0, classes - 1)
            case "(" where classes == 0: groups += 1
            case ")" where classes == 0:
                if groups == 0 { return nil }
                groups -= 1
            case "/":
                let followsSpace = byte(distance - 1) == " " && byte(distance - 2) != "\\"
                let opensComment = byte(distance + 1) == "/" || byte(distance + 1) == "*"
                return followsSpace || opensComment ? nil : distance + 1 - start
            default: break
            }
            distance += 1
        }
    }

    @inline(__always) private func has(_ count: Int, _ character: Unicode.Scalar, at distance: Int) -> Bool {
        var seen = 0
        while seen < count, byte(distance + seen) == character { seen += 1 }
        return seen == count
    }

    private func endsLine(after distance: Int) -> Bool {
        var distance = distance
        while byte(distance) == " " || byte(distance) == "\t" { distance += 1 }
        return byte(distance) == "\n" || byte(distance) == "\r"
    }
}
