import SourceText

/// Random-looking ids that depend on nothing but a seed, so that the same refactoring always gives the same edit.
struct StableRandom {
    private var state: UInt64

    init(seed: [String]) {
        state = stableHash(of: seed.joined(separator: "\n").utf8)
    }

    mutating func string(of count: Int, from alphabet: String) -> String {
        let letters = Array(alphabet)
        return String((0..<count).map { _ in letters[Int(next() % UInt64(letters.count))] })
    }

    /// SplitMix64.
    private mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var value = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
        return value ^ (value >> 31)
    }
}
