import JSONRPC
import SourceText
import TestSupport

/// The sample app's massive controller, and a place in its name.
enum Massive {
    static let file = "Trails/TrailListViewController.swift"
    static let name = span(8, 15)
}

/// Gives `body` an editor on a copy of the sample app. `adjust` may change its capabilities.
func withSampleApp(adjust: (inout JSON) -> Void = { _ in }, _ body: (Editor) throws -> Void) throws {
    try withProject(FilePath.sampleApp.tree()) { root in
        try body(Editor(root: root) { adjust(&$0["capabilities"]) })
    }
}

/// For a cancellation, which on a busy machine can come after the work is done. `body` tells whether it came in time.
func racingOnSampleApp(adjust: (inout JSON) -> Void = { _ in }, _ body: (Editor) throws -> Bool) throws {
    var isInTime = false
    for _ in 0..<5 where !isInTime { try withSampleApp(adjust: adjust) { isInTime = try body($0) } }
    guard isInTime else { throw TestFailure("The cancellation never stopped the work.") }
}
