import Foundation
import SourceText
import Workspace

private final class Marker {}

extension FilePath {
    /// The `carve` that was built with the tests.
    package static let carve: FilePath = {
        let bundle = FilePath(Bundle(for: Marker.self).bundlePath)
        return (bundle.pathExtension == "xctest" ? bundle.parent : bundle).appending("carve")
    }()

    package static let sampleApp = packageRoot.appending("protocol-fixtures/SampleApp")

    /// The text of every file below this folder, by its path from here.
    package func tree() throws -> [String: String] {
        let names = try FileManager.default.subpathsOfDirectory(atPath: string)
        let files = names.filter { FileSystem.status(of: appending($0))?.kind == .file }
        return Dictionary(uniqueKeysWithValues: try files.map { ($0, try appending($0).read()) })
    }

    package func remove() throws {
        try FileManager.default.removeItem(atPath: string)
    }

    /// Makes this path a symbolic link.
    package func link(to target: String) throws {
        try FileManager.default.createSymbolicLink(atPath: string, withDestinationPath: target)
    }
}

/// Gives `body` a folder that holds `files`, under a name that needs care in URIs and shells.
package func withProject<Result>(_ files: [String: String], _ body: (FilePath) throws -> Result) throws -> Result {
    try withTemporaryFolder { folder in
        let named = folder.appending("Café #1 + 50%")
        try FileManager.default.createDirectory(atPath: named.string, withIntermediateDirectories: false)
        // Darwin stores the name decomposed, so only the folder itself can tell how it is spelled.
        let root = FileSystem.resolvingLinks(in: named)
        for (name, text) in files { try root.appending(name).write(text) }
        return try body(root)
    }
}

/// Small inputs for tests of the server and the command line, to which the refactoring itself does not matter.
package enum Samples {
    /// A controller with two retain cycles.
    package static let leaking = """
        import UIKit

        class ClockViewController: UIViewController {
            var onTick: (() -> Void)?
            var onReset: (() -> Void)?

            func start() {
                onTick = tick
            }

            func tick() {
                onReset = { self.start() }
            }
        }

        """

    /// Its data source can be extracted. The emoji stands before the name, and before an edit.
    /// `list` with so much else that its data source is too small a step.
    package static let longList =
        list + "\nextension ListViewController {" + (0..<80).map { "\n    func other\($0)() {}" }.joined() + "\n}\n"

    package static let list = """
        import UIKit

        /* 😀é */ final class ListViewController: UIViewController, UITableViewDataSource {
            private let tableView = UITableView()
            private var items = ["a", "b"]

            override func viewDidLoad() {
                super.viewDidLoad()
                /* 😀 */ tableView.dataSource = self
            }

            func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
                items.count
            }

            func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
                let cell = UITableViewCell()
                cell.textLabel?.text = items[indexPath.row]
                return cell
            }
        }

        """

    /// Its data source cannot be extracted, since it calls `super`. Its name is where `list` has its own.
    package static let form = """
        import UIKit

        /* 😀é */ final class FormViewController: UITableViewController {
            override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
                let cell = super.tableView(tableView, cellForRowAt: indexPath)
                cell.selectionStyle = .none
                return cell
            }
        }

        """

    /// Settings by which `list` is massive and `form` is not.
    package static let strictSettings = #"{"thresholds": {"massive-controller": 10}}"#
}
