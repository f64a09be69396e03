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
