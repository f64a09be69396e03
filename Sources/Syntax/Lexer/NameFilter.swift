/// The hash of a word, taken byte by byte.
package struct NameHash: Sendable {
    private(set) var value: UInt64 = 0xCBF2_9CE4_8422_2325

    init() {}

    package init(_ name: String) {
        for byte in name.utf8 { add(byte) }
    }

    mutating func add(_ byte: UInt8) {
        value = (value ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15
    }
}

/// A Bloom filter of a file's words, so that a search for a name skips nearly every file.
struct NameFilter: Sendable {
    private var bits: [UInt64]

    init(forTextOfSize size: Int) {
        var words = 8
        while words < size / 256 { words *= 2 }
        bits = Array(repeating: 0, count: words)
    }

    mutating func insert(_ name: NameHash) {
        bits[slot(of: name)] |= pattern(of: name)
    }

    func mayContain(_ name: NameHash) -> Bool {
        bits[slot(of: name)] & pattern(of: name) == pattern(of: name)
    }

    private func slot(of name: NameHash) -> Int { Int(truncatingIfNeeded: name.value >> 24) & (bits.count - 1) }

    private func pattern(of name: NameHash) -> UInt64 {
        1 &<< (name.value >> 58) | 1 &<< (name.value >> 52) | 1 &<< (name.value >> 46)
    }
}
