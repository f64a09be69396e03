/// Why an edit cannot be made safely. The reason names the member and the cause.
package struct Refusal: Error, Sendable, Equatable, CustomStringConvertible {
    package let reason: String

    package init(_ reason: String) {
        self.reason = reason
    }

    package var description: String { reason }
}
