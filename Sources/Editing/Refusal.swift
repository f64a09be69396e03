/// Why an edit cannot be made safely. The reason names the member and the cause.
package struct Refusal: Error, Sendable, Equatable, CustomStringConvertible {
    /// One of several things that stand in the way, for a program to read.
    package struct Obstacle: Sendable, Hashable {
        package let member: String
        package let code: String
        /// What is said of the member: "is an override".
        package let cause: String
        /// A sentence.
        package let wayOut: String

        package init(member: String, code: String, cause: String, wayOut: String) {
            (self.member, self.code, self.cause, self.wayOut) = (member, code, cause, wayOut)
        }
    }

    package let reason: String
    /// Empty if the reason is about no member.
    package private(set) var obstacles: [Obstacle] = []

    package init(_ reason: String) {
        self.reason = reason
    }

    package init(_ obstacles: [Obstacle]) {
        self.obstacles = obstacles
        reason = obstacles.map { "`\($0.member)` \($0.cause). \($0.wayOut)" }.joined(separator: " ")
    }

    package var description: String { reason }
}

extension Refusal {
    /// Throws for the first cause that holds, said of `subject`.
    package static func check(_ subject: String, _ causes: KeyValuePairs<String, Bool>, wayOut: String = "")
        throws(Refusal)
    {
        guard let cause = causes.first(where: \.value)?.key else { return }
        throw Refusal("\(subject) \(cause)." + (wayOut.isEmpty ? "" : " " + wayOut))
    }
}
