/// A file's bytes as they are, byte order mark included, and where its lines start. Offsets count bytes.
package struct SourceText: Sendable, Equatable {
    package let bytes: [UInt8]
    private let lineStarts: [UInt32]

    package init(bytes: [UInt8]) {
        self.bytes = bytes
        var starts: [UInt32] = [0]
        starts.reserveCapacity(bytes.count / 32)
        bytes.withUnsafeBufferPointer { bytes in
            var next = 0
            while let offset = bytes.firstIndexOfControl(from: next) {
                next = offset + 1
                let isLoneReturn =
                    bytes[offset] == .carriageReturn && (offset + 1 == bytes.count || bytes[offset + 1] != .lineFeed)
                if bytes[offset] == .lineFeed || isLoneReturn { starts.append(UInt32(clamping: offset + 1)) }
            }
        }
        lineStarts = starts
    }

    package init(_ string: String) {
        self.init(bytes: Array(string.utf8))
    }

    package var count: Int { bytes.count }

    /// The whole text. Bytes that are not UTF-8 are replaced.
    package var string: String { self[0..<count] }

    package subscript(range: Range<Int>) -> String {
        bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
    }

    /// The offset after the byte order mark, which editors keep outside the document.
    package var contentStart: Int { bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0 }

    package var isValidUTF8: Bool {
        bytes.withUnsafeBufferPointer { bytes in
            // Only the runs outside ASCII need decoding.
            var next = 0
            while let start = bytes.firstIndexOutsideASCII(from: next) {
                let run = bytes[start...].prefix { $0 >= 0x80 }
                guard String(decoding: run, as: UTF8.self).utf8.elementsEqual(run) else { return false }
                next = run.endIndex
            }
            return true
        }
    }

    /// A hash of the bytes that is the same in every run and on every machine.
    package var fingerprint: UInt64 { bytes.withUnsafeBufferPointer { stableHash(of: $0) } }

    /// The number of lines, the empty one after a last newline included.
    package var lineCount: Int { lineStarts.count }

    /// The zero-based line that holds `offset`.
    package func line(at offset: Int) -> Int {
        var (low, high) = (0, lineStarts.count)
        while high - low > 1 {
            let middle = (low + high) / 2
            if Int(lineStarts[middle]) <= offset { low = middle } else { high = middle }
        }
        return low
    }

    /// Where a zero-based line starts; the end of the text for a line past the last.
    package func start(ofLine line: Int) -> Int {
        if line <= 0 { return contentStart }
        return line < lineStarts.count ? Int(lineStarts[line]) : count
    }

    /// Where a zero-based line ends, before its line ending.
    package func end(ofLine line: Int) -> Int {
        let start = start(ofLine: line)
        var end = self.start(ofLine: min(line, lineCount) + 1)
        while end > start, bytes[end - 1].isNewline { end -= 1 }
        return end
    }

    /// The spaces and tabs that start the line which holds `offset`.
    package func indentation(at offset: Int) -> String {
        let start = start(ofLine: line(at: offset))
        return self[start..<(bytes[start...].firstIndex { !$0.isBlank } ?? count)]
    }

    package func isBlank(line: Int) -> Bool {
        bytes[start(ofLine: line)..<end(ofLine: line)].allSatisfy(\.isBlank)
    }

    package static func == (left: SourceText, right: SourceText) -> Bool {
        left.bytes == right.bytes
    }
}

/// FNV-1a. Swift's own hashes differ from run to run.
@inlinable package func stableHash(of bytes: some Sequence<UInt8>) -> UInt64 {
    bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
}

extension UInt8 {
    @inlinable package static var lineFeed: UInt8 { 0x0A }
    @inlinable package static var carriageReturn: UInt8 { 0x0D }

    @inlinable package var isNewline: Bool { self == .lineFeed || self == .carriageReturn }
    /// Whether this is a space or a tab.
    @inlinable package var isBlank: Bool { self == 0x20 || self == 0x09 }
}

// Every file is read through these, so they take eight bytes at a time.
extension UnsafeBufferPointer<UInt8> {
    fileprivate func firstIndexOutsideASCII(from start: Int) -> Int? {
        firstIndex(from: start) { $0 }
    }

    /// The first byte up to a carriage return, as a line feed and a tab are.
    fileprivate func firstIndexOfControl(from start: Int) -> Int? {
        firstIndex(from: start) { ($0 &- 0x0E0E_0E0E_0E0E_0E0E) & ~$0 }
    }

    /// The first byte whose top bit `mark` sets in a little-endian word.
    @inline(__always)
    private func firstIndex(from start: Int, mark: (UInt64) -> UInt64) -> Int? {
        var offset = start
        while offset + 8 <= count {
            let word = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: UInt64.self)
            let marks = mark(UInt64(littleEndian: word)) & 0x8080_8080_8080_8080
            if marks != 0 { return offset + marks.trailingZeroBitCount / 8 }
            offset += 8
        }
        return self[offset...].firstIndex { mark(UInt64($0)) & 0x80 != 0 }
    }
}
