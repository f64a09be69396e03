import TestSupport
import Testing

struct DependencyTests {
    private let app = [
        "Podfile": "",
        "SalesViewController.swift": """
        import Charts
        import UIKit

        final class SalesViewController: UIViewController, ChartDelegate {
            private let chart = Chart()
            private var changes = 0

            override func viewDidLoad() {
                super.viewDidLoad()
                chart.delegate = self
            }

            func chartDidChange() { changes += 1 }
        }

        """,
    ]
    private let pod = [
        "Pods/Charts/Chart.swift": """
        public protocol ChartDelegate: AnyObject { func chartDidChange() }
        public final class Chart {
            public weak var delegate: ChartDelegate?
            public init() {}
        }
        """
    ]
    private let command = ["apply", "extract-delegate", "SalesViewController.swift", "--dry-run"]

    @Test func aFetchedLibrarysProtocolCanMove() throws {
        try withProject(app.merging(pod) { $1 }) { root in
            let run = try runCarve(command, in: root)
            #expect(run.exitCode == 0)
            #expect(run.output.contains("+import Charts\n") && run.output.contains("+    func chartDidChange()"))
            #expect(!run.output.contains("Pods"))
        }
    }

    @Test func withoutTheLibraryItsProtocolStays() throws {
        try withProject(app) { root in
            let run = try runCarve(command, in: root)
            #expect(run.exitCode == 1)
            #expect(run.errors.contains("`ChartDelegate` is declared outside the workspace"))
        }
    }
}
