import Diagnostics
import Testing
import Workspace

struct TooManyDelegatesTests {
    private let code = "too-many-delegates"
    private let seven = (1...7).map { "Part\($0)Delegate" }.joined(separator: ", ")

    @Test func startsAtEightProtocols() throws {
        #expect(check("class Screen: UIViewController, \(seven), Themed {}", for: code).isEmpty)
        let files = [
            "A.swift": "class Screen: UIViewController, \(seven) {}", "B.swift": "extension Screen: ChartDataSource {}",
        ]
        let reports = check(files, for: code)
        #expect(reports.map(\.file) == ["A.swift"])
        let report = try #require(reports.first)
        #expect(report.name == "Screen")
        #expect(report.finding.severity == .warning)
        #expect(report.message.hasPrefix("`Screen` answers 8 delegate and data-source protocols (too many from 8): "))
        #expect(report.message.hasSuffix("`Part7Delegate`, `ChartDataSource`."))
        #expect(report.finding.notes.last?.path.name == "B.swift")
    }

    @Test func countsAProtocolOnce() {
        let source =
            "class Screen: UIViewController, \(seven) {}\n#if DEBUG\nextension Screen: Part1Delegate {}\n#endif"
        #expect(check(source, for: code).isEmpty)
    }

    @Test func doesNotBlameASubclassForItsBase() {
        let source = "class Base: UIViewController, \(seven), MapDelegate {}\nclass Screen: Base {}"
        #expect(check(source, for: code).map(\.name) == ["Base"])
    }

    @Test func countsWhatAListControllerOverrides() {
        var settings = Settings()
        settings.tooManyDelegates = 1
        #expect(check("class Screen: UITableViewController {}", for: code, settings: settings).isEmpty)
        let source = "class Screen: UITableViewController {\n\(tableMethods)\n}"
        #expect(
            check(source, for: code, settings: settings).first?.notes == ["`UITableViewDataSource`: 2 members, 6 lines"]
        )
    }
}

struct DelegateInControllerTests {
    private let code = "delegate-in-controller"

    /// The members of each finding, by the name that it sits on.
    private func members(_ source: String) -> [String: [String]] {
        Dictionary(
            check(source, for: code).map { ($0.name, $0.notes.map { String($0.dropFirst().prefix { $0 != "`" }) }) },
            uniquingKeysWith: +)
    }

    @Test func sitsOnTheConformanceAndNamesItsCure() throws {
        let source = """
            class Screen: UIViewController {}
            extension Screen: UIKit.UITextFieldDelegate {
                func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
            }
            """
        let report = try #require(check(source, for: code).first)
        #expect(report.name == "UITextFieldDelegate")
        #expect(report.message.hasPrefix("`Screen` answers `UITextFieldDelegate` itself: 1 method, 1 line."))
        #expect(report.finding.cure == "extract-delegate")
    }

    @Test func leavesOutHelpersActionsAndEmptyConformances() {
        let source = """
            class Screen: UIViewController, UITextFieldDelegate, UINavigationControllerDelegate {
                func textFieldDidEndEditing(_ field: UITextField) {}
                @objc func textFieldDidChange(_ field: UITextField) {}
                private func textField(_ field: UITextField, isValid: Bool) {}
                func validate(_ field: UITextField) {}
            }
            """
        #expect(members(source) == ["UITextFieldDelegate": ["textFieldDidEndEditing(_:)"]])
    }

    @Test func tellsProtocolsOfOneSenderApart() {
        let source = """
            class Screen: UIViewController, WKNavigationDelegate, WKUIDelegate, UICollectionViewDelegate,
                UICollectionViewDelegateFlowLayout, UICollectionViewDataSourcePrefetching
            {
                func webView(_ view: WKWebView, didFinish navigation: WKNavigation!) {}
                func webViewDidClose(_ view: WKWebView) {}
                func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) {}
                func collectionView(_ view: UICollectionView, layout: Layout, sizeForItemAt path: IndexPath) {}
                func collectionView(_ view: UICollectionView, prefetchItemsAt paths: [IndexPath]) {}
                func scrollViewDidScroll(_ view: UIScrollView) {}
            }
            """
        #expect(
            members(source) == [
                "WKNavigationDelegate": ["webView(_:didFinish:)"], "WKUIDelegate": ["webViewDidClose(_:)"],
                "UICollectionViewDelegate": ["collectionView(_:didSelectItemAt:)", "scrollViewDidScroll(_:)"],
                "UICollectionViewDelegateFlowLayout": ["collectionView(_:layout:sizeForItemAt:)"],
            ])
    }

    @Test func findsTheOverridesOfAListController() {
        let source = """
            class Screen: UITableViewController {
            \(tableMethods)
                override func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) {}
            }
            """
        #expect(members(source) == ["tableView": ["tableView(_:didSelectRowAt:)"]])
    }

    @Test func findsMethodsOfAProtocolThatABaseAdopts() {
        let source = """
            class Base: UIViewController, UIScrollViewDelegate {}
            class Screen: Base { func viewForZooming(in view: UIScrollView) -> UIView? { nil } }
            """
        #expect(members(source) == ["viewForZooming": ["viewForZooming(in:)"]])
    }

    @Test func matchesTheAppsOwnProtocolsByRequirement() {
        let source = """
            protocol Closing { func didClose() }
            protocol EditorDelegate: Closing { func didSave(in editor: Editor) }
            protocol PickerDelegate { var limit: Int { get }; func didSave(in picker: Picker) }
            class Screen: UIViewController, EditorDelegate & PickerDelegate {
                let limit = 3
                func didSave(in picker: Picker) {}
                func didSave(in editor: Editor) {}
                func didClose() {}
                func unrelated() {}
            }
            """
        #expect(
            members(source) == [
                "EditorDelegate": ["didSave(in:)", "didClose()"], "PickerDelegate": ["limit", "didSave(in:)"],
            ])
    }

    @Test func matchesALibrarysProtocolByConventionOrPlace() {
        let source = """
            class Screen: UIViewController, ChartViewDelegate {
                func chartValueSelected(_ chart: ChartView) {}
                func reload() {}
            }
            extension Screen: PaymentDelegate {
                func didPay() {}
                private func thank() {}
            }
            """
        #expect(members(source) == ["ChartViewDelegate": ["chartValueSelected(_:)"], "PaymentDelegate": ["didPay()"]])
    }
}
