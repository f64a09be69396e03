import Diagnostics
import Testing

struct NavigationInControllerTests {
    private let code = "navigation-in-controller"

    @Test(arguments: [
        "navigationController?.pushViewController(DetailViewController(), animated: true)",
        "load { [weak self] in self?.present(next, animated: true) }",
        "let sheet = UIActivityViewController(activityItems: [], applicationActivities: nil); present(sheet, animated: true)",
        "let alerts = PriceAlertsViewController(); present(alerts, animated: true)",
        "show(detail, sender: self)",
        "splitViewController?.showDetailViewController(detail, sender: nil)",
        #"performSegue(withIdentifier: "detail", sender: nil)"#,
        "let detail = DetailViewController(); presentAsSheet(detail)",
    ])
    func finds(statements: String) {
        #expect(check(members: "func open() { \(statements) }", for: code).map(\.name) == ["open"])
    }

    @Test(arguments: [
        "let question = UIAlertController(title: nil, message: nil, preferredStyle: .alert); present(question, animated: true)",
        "present(UIAlertController.failure(error), animated: true)",
        "let question = Factory.makeAlert(); present(question, animated: true)",
        "dismiss(animated: true)",
        "navigationController?.popViewController(animated: true)",
        "coordinator?.showDetail(item)",
        "Toast.show(message)",
        "super.present(other, animated: true)",
        "pages.setViewControllers([first], direction: .forward, animated: false)",
        "addChild(DetailViewController())",
    ])
    func leavesAlone(statements: String) {
        #expect(check(members: "func act() { \(statements) }", for: code).isEmpty)
    }

    @Test func countsPlacesInSeguesAndDelegateMethods() throws {
        let source = """
            class Screen: UITableViewController {
                override func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
                override func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) {
                    if path.row == 0 { show(first, sender: nil) } else { show(second, sender: nil) }
                }
            }
            """
        let report = try #require(check(source, for: code).first)
        #expect(report.name == "prepare")
        #expect(report.message.hasPrefix("`Screen` navigates to other screens in 3 places."))
        #expect(report.notes == ["`prepare(for:sender:)`: 1 place", "`tableView(_:didSelectRowAt:)`: 2 places"])
        #expect(report.finding.cure == "extract-coordinator")
    }
}
