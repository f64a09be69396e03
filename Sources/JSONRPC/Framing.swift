/// `body` behind the header that gives its length.
package func frame(_ body: [UInt8]) -> [UInt8] {
    Array("Content-Length: \(body.count)\r\n\r\n".utf8) + body
}

/// Cuts a stream into message bodies, however its bytes arrive. After a bad frame it looks for the next header.
package struct FrameDecoder {
    private enum State {
        /// `isLost` is set from a bad header to the next good one, so that a fault is reported once.
        case header(length: Int?, isLost: Bool)
        case body(length: Int)
        case skipping(count: Int)
    }

    private static let lengthField = Array("content-length:".utf8)
    private static let lineLimit = 4096

    private let sizeLimit: Int
    private var state = State.header(length: nil, isLost: false)
    /// The unfinished header line or body.
    private var pending: [UInt8] = []
    private var hasHeaderLines = false

    package init(sizeLimit: Int = 128 << 20) {
        self.sizeLimit = sizeLimit
    }

    /// The bodies and faults that `bytes` complete.
    package mutating func decode(_ bytes: ArraySlice<UInt8>) -> [Result<[UInt8], ResponseError>] {
        var (rest, frames) = (bytes, [Result<[UInt8], ResponseError>]())
        while true {
            switch state {
            case .header(let length, let isLost):
                let end = rest.firstIndex(of: UInt8(ascii: "\n"))
                pending += rest[..<(end ?? rest.endIndex)]
                if pending.count > Self.lineLimit { pending.removeFirst(pending.count - Self.lineLimit) }
                guard let end else { return frames }
                rest = rest[(end + 1)...]
                if let fault = endHeaderLine(length: length, isLost: isLost) { frames.append(.failure(fault)) }
            case .body(let length):
                let part = rest.prefix(length - pending.count)
                pending += part
                rest = rest[part.endIndex...]
                guard pending.count == length else { return frames }
                frames.append(.success(pending))
                (pending, state) = ([], .header(length: nil, isLost: false))
            case .skipping(let count):
                guard count <= rest.count else {
                    state = .skipping(count: count - rest.count)
                    return frames
                }
                (rest, state) = (rest.dropFirst(count), .header(length: nil, isLost: false))
            }
        }
    }

    private mutating func endHeaderLine(length: Int?, isLost: Bool) -> ResponseError? {
        let line = pending.filter { $0 > UInt8(ascii: " ") }.map { $0 &- UInt8(ascii: "A") < 26 ? $0 | 0x20 : $0 }
        pending = []
        guard line.isEmpty else {
            hasHeaderLines = true
            // The field need not start the line: the body of a bad frame runs into the next header.
            if let start = line.indices.last(where: { line[$0...].starts(with: Self.lengthField) }) {
                let value = String(decoding: line[(start + Self.lengthField.count)...], as: UTF8.self)
                state = .header(length: Int(value), isLost: false)
            }
            return nil
        }
        guard hasHeaderLines else { return nil }
        hasHeaderLines = false
        guard let length, length >= 0 else {
            state = .header(length: nil, isLost: true)
            return isLost ? nil : ResponseError(.parseError, "A header has no valid Content-Length.")
        }
        guard length <= sizeLimit else {
            state = .skipping(count: length)
            return ResponseError(.invalidRequest, "A message of \(length) bytes is over the limit of \(sizeLimit).")
        }
        state = .body(length: length)
        return nil
    }
}
