import Diagnostics
import Testing

struct DataSourceInControllerTests {
    private let code = "data-source-in-controller"

    @Test func sitsOnTheConformanceInItsOwnFile() throws {
        let files = [
            "A.swift": "class Screen: UIViewController {}",
            "B.swift": """
            extension Screen: UITableViewDataSource {
            \(tableMethods)
                func tableView(_ tableView: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 44 }
                private func tableView(_ tableView: UITableView, headerCellAt path: IndexPath) {}
            }
            """,
        ]
        let reports = check(files, for: code)
        #expect(reports.map(\.file) == ["B.swift"])
        let report = try #require(reports.first)
        #expect(report.name == "UITableViewDataSource")
        #expect(report.finding.cure == "extract-data-source")
        #expect(report.message.hasPrefix("`Screen` is its own `UITableViewDataSource`: 2 methods, 6 lines."))
        #expect(
            report.notes == ["`tableView(_:numberOfRowsInSection:)`: 3 lines", "`tableView(_:cellForRowAt:)`: 3 lines"])
    }

    @Test func sitsOnTheFirstOverrideOfAListController() {
        let reports = check("class Screen: UITableViewController {\n\(tableMethods)\n}", for: code)
        #expect(reports.map(\.name) == ["tableView"])
        #expect(reports.map(\.line) == [2])
    }

    @Test func isAHintUntilTheControllerIsMassive() {
        let source = "class Screen: UITableViewController {\n\(tableMethods)\n}"
        #expect(check(source, for: code, settings: .massive(from: 9)).map(\.finding.severity) == [.hint])
        #expect(check(source, for: code, settings: .massive(from: 8)).map(\.finding.severity) == [.information])
    }

    @Test func reportsEachKindByFullSignature() {
        let source = """
            class Screen: UIViewController, UICollectionViewDataSource, UIPickerViewDataSource, UITableViewDataSource {
                func numberOfSections(in view: UICollectionView) -> Int { 1 }
                func numberOfComponents(in view: UIPickerView) -> Int { 1 }
                func numberOfSections(in chart: Chart) -> Int { 1 }
            }
            """
        #expect(check(source, for: code).map(\.name) == ["UICollectionViewDataSource", "UIPickerViewDataSource"])
    }

    @Test(arguments: [
        (
            "UITableViewDiffableDataSource<Int, Row>(tableView: table) { _, _, _ in nil }",
            "UITableViewDiffableDataSource"
        ),
        ("Source(collectionView: grid, cellProvider: provide)", "Source"),
        ("EditableSource(tableView: table) { _, _, _ in nil }", "EditableSource"),
        ("EditableSource(tableView: table)", nil),
        ("Loader(tableView: table) { }", nil),
    ])
    func findsADiffableSourceWithACellProvider(value: String, name: String?) {
        let source = """
            class EditableSource: UITableViewDiffableDataSource<Int, Row> {}
            class Screen: UIViewController {
                typealias Source = UICollectionViewDiffableDataSource<Int, Row>
                lazy var source = \(value)
            }
            """
        #expect(check(source, for: code).map(\.name) == [name].compactMap { $0 })
    }

    @Test func isSilentOnceTheDataSourceIsAClassOfItsOwn() {
        let source = """
            final class RowsDataSource: NSObject, UITableViewDataSource {
            \(tableMethods)
            }
            class Screen: UITableViewController {
                private let dataSource = RowsDataSource()
                override func viewDidLoad() { tableView.dataSource = dataSource }
            }
            """
        #expect(check(source).isEmpty)
    }
}
