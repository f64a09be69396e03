import Diagnostics
import TestSupport
import Testing
import Workspace

struct MassiveControllerTests {
    private let code = "massive-controller"

    @Test func startsAtThreeHundredLines() throws {
        #expect(check(members: filler(297), for: code).isEmpty)
        let report = try #require(check(members: filler(298), for: code).first)
        #expect(report.name == "Screen")
        #expect(report.finding.severity == .warning)
        #expect(report.finding.cure == nil)
        #expect(report.message == "`Screen` has 300 code lines (massive from 300): other 300.")
        #expect(report.notes.count == 10)
    }

    @Test(arguments: ["\n", "\r\n"]) func skipsBlankLinesAndComments(newline: String) {
        let source = [
            "/// A screen.", "class Screen: UIViewController {", "", "// A remark.", "/* A long", "one. */",
            "var count = 0  // A trailing one.", "}",
        ].joined(separator: newline)
        #expect(check(source, for: code, settings: .massive(from: 3)).count == 1)
        #expect(check(source, for: code, settings: .massive(from: 4)).isEmpty)
    }

    @Test func countsExtensionsInOtherFilesAndReportsOnce() {
        let files = [
            "Screen.swift": "class Screen: UIViewController {\n\(filler(148))\n}\nextension Screen {}",
            "Screen+More.swift": "extension Screen {\n\(filler(148))\n}",
        ]
        #expect(check(files).map(\.file) == ["Screen.swift"])
    }

    @Test func skipsAnExtensionOfNestedTypesAndConstants() {
        let source = """
            class Screen: UIViewController {}
            extension Screen {
                static let margin = 8
                struct Row {
            \(filler(400))
                }
            }
            """
        #expect(check(source).isEmpty)
    }

    @Test func dividesTheLinesByResponsibility() throws {
        let source = """
            class Screen: UIViewController, UITableViewDataSource, UITableViewDelegate {
                var rows: [String] = []
                func buildHeader() {
                    let label = UILabel()
                    label.text = "Rows"
                    view.addSubview(label)
                }
                func showHelp() {
                    let help = HelpViewController()
                    help.topic = "rows"
                    present(help, animated: true)
                }
                func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
                    performSegue(withIdentifier: "detail", sender: nil)
                }
            \(tableMethods)
            }
            """
        let report = try #require(check(source, for: code, settings: .massive(from: 20)).first)
        #expect(
            report.message == "`Screen` has 22 code lines (massive from 20): data source 6, delegates 3, view code 5, "
                + "navigation 5, other 3.")
        #expect(report.notes.first == "`buildHeader()`: 5 lines (view code)")
    }

    @Test func countsOnlyItsOwnStatementsOfAMixedMethod() {
        let work = String(repeating: "total += 1\n", count: 20)
        let source = "class Screen: UIViewController {\nfunc run() {\n\(work)show(next, sender: nil)\n}\n}"
        #expect(check(source, for: code, settings: .massive(from: 1)).first?.message.contains("navigation 1,") == true)
    }

    @Test func passesOnWhatPlanningAdvises() throws {
        let advice = Advice(features: ["Search 40", "Undo 20"], step: .init(cure: "extract-class", phrase: "cutting"))
        let files = ["Screen.swift": "class Screen: UIViewController {\n\(filler(298))\n}"]
        let report = try #require(check(files, for: code, advice: advice).first)
        #expect(report.message.hasSuffix("other 300. Features: Search 40, Undo 20. Start by cutting."))
        #expect(report.finding.cure == "extract-class")
    }

    @Test(arguments: [
        ("import UIKit\nclass Middle: Base {}\nclass Base: UITableViewController {}", "Middle", true),
        ("import Charts", "ChartsViewController", true),
        ("import SwiftUI", "UIHostingController<Text>", true),
        ("import AppKit", "NSViewController", false),
        ("import Cocoa", "PreferencesViewController", false),
        ("class StateViewController: NSObject {}", "StateViewController", false),
        ("import UIKit", "UIView", false),
    ])
    func concernsOnlyUIKitControllers(prelude: String, base: String, isController: Bool) {
        let source = "\(prelude)\nclass Screen: \(base) {\n\(filler(300))\n}"
        #expect(check(source).map(\.name) == (isController ? ["Screen"] : []))
    }

    @Test func keepsNamesakesOfTwoProjectsApart() {
        let project = minimalProject(targets: ["App": ["Screen.swift", "More.swift"]])
        let declaration = "class Screen: UIViewController {\n\(filler(200))\n}"
        let files = [
            "One/App.xcodeproj/project.pbxproj": project, "One/Screen.swift": declaration, "One/More.swift": "",
            "Two/App.xcodeproj/project.pbxproj": project, "Two/Screen.swift": declaration,
            "Two/More.swift": "extension Screen {\n\(filler(100))\n}",
        ]
        #expect(check(files).map(\.file) == ["Two/Screen.swift"])
    }
}
