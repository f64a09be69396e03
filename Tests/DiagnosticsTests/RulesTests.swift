import Diagnostics
import Testing
import Workspace

struct RulesTests {
    private func source(typing fragment: String = "") -> String {
        """
        // carve:disable:next too-many-delegates
        class Screen: UIViewController, UITableViewDataSource, UITextFieldDelegate {
            func build() { view.addSubview(label) }
            func open() { show(detail, sender: nil) }
            func edit() {
                \(fragment)
            }
            private func save() {}
            func textFieldDidEndEditing(_ field: UITextField) {}
        \(tableMethods)
        }
        """
    }

    private let codes = [
        "massive-controller", "data-source-in-controller", "delegate-in-controller", "view-code-in-controller",
        "navigation-in-controller",
    ]

    @Test func listsFindingsInTheOrderOfTheText() {
        #expect(check(source(), settings: .massive(from: 10)).map(\.finding.code) == codes)
        #expect(
            Set(Rules.codes)
                == Set(
                    codes + [
                        "too-many-delegates", "pure-function", "nested-type", "retain-cycle", "service-in-controller",
                        "massive-app-delegate",
                    ]))
    }

    @Test func warnsOfNothingInASmallController() {
        #expect(check(source()).map(\.finding.severity) == [.hint, .hint, .hint, .hint])
    }

    @Test func followsTheSettings() {
        var settings = Settings.massive(from: 10)
        settings.rules = ["massive-controller": .off, "delegate-in-controller": .on(.error)]
        #expect(
            check(source(), settings: settings).map(\.finding.severity)
                == [.information, .error, .information, .information])
    }

    @Test(arguments: ["label.", "let x =", "if ready {", "reload(rows,", #"print("half"#, "rows.map { $0."])
    func keepsItsFindingsInHalfTypedCode(fragment: String) {
        #expect(check(source(typing: fragment), settings: .massive(from: 10)).map(\.finding.code) == codes)
    }

    @Test func sitsOnOneWordWhereverTheTextIsCutOff() {
        let text = source()
        for end in text.indices {
            for report in check(String(text[..<end]), settings: .massive(from: 1)) {
                #expect(!report.name.isEmpty && report.name.allSatisfy(\.isLetter))
            }
        }
    }
}
