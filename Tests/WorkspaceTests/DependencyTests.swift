import SourceText
import TestSupport
import Testing
import Workspace

struct DependencyTests {
    private let library = """
        public protocol ChartDelegate: AnyObject { func chartDidChange() }
        public final class Chart {
            public var count: Int { secret }
            var secret = 0
            public func draw() { print("drawing") }
        }
        struct Hidden {}
        """

    @Test(arguments: [
        "Pods/Charts/Source/Chart.swift", "Carthage/Checkouts/Charts/Sources/Chart.swift",
        ".build/checkouts/swift-charts/Sources/Charts/Chart.swift",
        "SourcePackages/checkouts/swift-charts/Sources/Charts/Chart.swift",
        "Pods/Charts/Charts.xcframework/ios-arm64/Charts.swiftmodule/arm64-apple-ios.swiftinterface",
    ])
    func readsThePublicDeclarationsOfWhatIsImported(path: String) throws {
        try withProject(["Podfile": "", "App.swift": "import Charts\n", path: library]) { root in
            let snapshot = WorkspaceStore(root).rescanned()
            let chart = try #require(snapshot.dependencies.index.types["Chart"]?.first).node
            #expect(snapshot.dependencies.module(of: chart) == "Charts")
            #expect(chart.items.flatMap(\.declaredNames) == ["count", "draw"])
            #expect(!chart.text.contains("drawing"))
            #expect(snapshot.dependencies.index.types["Hidden"] == nil)
            #expect(snapshot.sourceFiles.map(\.path.name) == ["App.swift"])
        }
    }

    @Test func leavesOutWhatNothingImports() throws {
        try withProject(["Podfile": "", "App.swift": "import UIKit\n", "Pods/Charts/Chart.swift": library]) { root in
            #expect(WorkspaceStore(root).rescanned().dependencies.index.types["Chart"] == nil)
        }
    }
}
