/// What follows `as` or `try`.
package enum Marker: Sendable {
    case plain, optional, forced
}

extension Node {
    /// Nil for anything but a cast with `as`.
    package var castMarker: Marker? { kind == .cast ? marker(after: .as) : nil }

    /// Nil for anything but an expression that starts with `try`.
    package var tryMarker: Marker? { kind == .effectExpression ? marker(after: .try) : nil }

    private func marker(after keyword: Keyword) -> Marker? {
        guard firstToken.keyword == keyword else { return nil }
        switch tree.text.bytes.dropFirst(firstToken.range.upperBound).first {
        case UInt8(ascii: "?"): return .optional
        case UInt8(ascii: "!"): return .forced
        default: return .plain
        }
    }
}
