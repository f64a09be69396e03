import Foundation
import TestSupport
import Testing

/// Shows that a comparison passes a sound edit, and fails broken ones that the type checker would let through.
@Suite(.needsUIKitDouble)
struct ComparisonTests {
    enum Fault: CaseIterable {
        case unheldDataSource, copiedState, reorderedSubviews, retainCycle
        case lostOptionalMethod, lostConstraint, wrongTarget, wrongPresenter, uninitializedProperty
        case leakedNewController, wrongParent

        /// What to replace in the sound edit, and what the failure must then say.
        fileprivate var recipe: (old: String, new: String, complaint: String) {
            switch self {
            case .unheldDataSource: ("table.dataSource = source", "table.dataSource = Source()", "+rows: none")
            case .copiedState:
                (
                    "source.items.append(\"b\")", "var items = source.items; items.append(\"b\")",
                    "-    UITableViewCell \"b\""
                )
            case .reorderedSubviews:
                ("view.addSubview(button)", "view.insertSubview(button, at: 0)", "+    #1 UIButton")
            case .retainCycle: ("weak var owner", "var owner", "-Home is released\n+Home is alive")
            case .lostOptionalMethod: ("titleForHeaderInSection", "header", "-  section 0 header=\"Home\"")
            case .lostConstraint: (".isActive = true", ".isActive = false", "-  #2.top == #0.safeArea.top")
            case .wrongTarget: ("addTarget(self", "addTarget(source", "unrecognized selector add sent to Source")
            case .wrongPresenter: ("present(", "navigationController?.present(", "+UINavigationController presents")
            case .uninitializedProperty:
                (
                    "var items = [\"a\"]", "var items: [String]; override init() {}",
                    "After the edit, it does not compile"
                )
            case .leakedNewController:
                (
                    "final class Source: NSObject, UITableViewDataSource {",
                    """
                    final class Helper: UIViewController { static let kept = Helper() }
                    final class Source: NSObject, UITableViewDataSource {
                        let helper = Helper.kept
                    """, "+Helper is alive"
                )
            case .wrongParent:
                (
                    "title = \"Home\"",
                    """
                    addChild(UIViewController()); view.addSubview(children[0].view); \
                    addChild(UIViewController()); children[0].view.addSubview(children[1].view)
                    """, "should have the parent UIViewController, not Home"
                )
            }
        }
    }

    private static func home(conforming protocols: String, members: String, wiring: String, items: String) -> String {
        """
        import UIKit

        final class Home: UIViewController\(protocols) {
            private let table = UITableView()
            private let button = UIButton()
        \(members)

            override func viewDidLoad() {
                title = "Home"
                \(wiring)
                button.setTitle("Add", for: .normal)
                button.addTarget(self, action: #selector(add), for: .touchUpInside)
                view.addSubview(table)
                view.addSubview(button)
                button.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor).isActive = true
            }

            @objc private func add() {
                \(items).append("b")
                table.reloadData()
            }

            func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
                present(UIViewController(), animated: false)
            }
        }

        """
    }

    private static func rows(titled title: String) -> String {
        """
            var items = ["a"]
            func tableView(_ view: UITableView, titleForHeaderInSection section: Int) -> String? { \(title) }
            func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { items.count }
            func tableView(_ view: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
                let cell = UITableViewCell()
                cell.textLabel?.text = items[indexPath.row]
                return cell
            }
        """
    }

    private static let before = home(
        conforming: ", UITableViewDataSource, UITableViewDelegate", members: rows(titled: "title"),
        wiring: "table.delegate = self; table.dataSource = self", items: "items")

    private static let after =
        home(
            conforming: ", UITableViewDelegate", members: "    private let source = Source()",
            wiring: "table.delegate = self; source.owner = self; table.dataSource = source", items: "source.items")
            + """
            final class Source: NSObject, UITableViewDataSource {
                weak var owner: Home?
            \(rows(titled: "owner?.title"))
            }

            """

    private static let driver = """
        screen.showInStack(Home())
        screen.traceViews()
        screen.tap("Add")
        screen.traceRows()
        screen.select(row: 0)

        """

    private static func comparison(with after: String, driver: String = driver) -> Result<Comparison, any Error> {
        Result {
            try Comparison(
                before: Program(files: ["Home.swift": before], driver: driver, flags: []),
                after: Program(files: ["Home.swift": after], driver: driver, flags: []))
        }
    }

    // One batch, so that the sound edit also shows that its neighbors' crashes and errors stay theirs.
    private static let traces = Task {
        var comparisons = ["sound": comparison(with: after), "silent": comparison(with: before, driver: "")]
        for fault in Fault.allCases {
            let broken = after.replacingOccurrences(of: fault.recipe.old, with: fault.recipe.new)
            comparisons["\(fault)"] = comparison(with: broken)
        }
        return try await Comparison.run(comparisons)
    }

    private func complaint(about name: String) async throws -> String {
        let result = try #require(try await Self.traces.value[name])
        guard case .failure(let error) = result else { return "None." }
        return "\(error)"
    }

    @Test func aSoundEditPasses() async throws {
        let trace = try #require(try await Self.traces.value["sound"]).get()
        #expect(
            trace.hasSuffix("UITableViewCell \"b\"\n> select 0.0\nHome presents UIViewController\nHome is released\n"))
    }

    @Test(arguments: Fault.allCases)
    func aBrokenEditFails(fault: Fault) async throws {
        let complaint = try await complaint(about: "\(fault)")
        #expect(complaint.contains(fault.recipe.complaint))
    }

    @Test func aDriverThatTracesNothingFails() async throws {
        let complaint = try await complaint(about: "silent")
        #expect(complaint.contains("the driver traces nothing"))
    }
}
