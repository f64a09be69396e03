/// Why a test cannot go on, in words for whoever reads its output.
package struct TestFailure: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}
