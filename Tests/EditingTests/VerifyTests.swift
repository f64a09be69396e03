import Editing
import Foundation
import Testing

/// One sound edit, which moves three methods to a class, and that edit damaged in one way at a time.
struct VerifyTests {
    private static let moved = """
            func refresh() {
                queue.async { [weak self] in self?.show(tag) }
                Charts.draw(Style.plain)
            }
            func show(_ value: Int) { log(); print(CLLocationManager()) }
            @objc func tap() { queue.async { self.show(1) } }
        """
    private static let files = [
        "Screen.swift": """
        import Charts
        import CoreLocation
        import UIKit

        final class Screen: UIViewController {
            let button = UIButton()
            func start() {
                print(limit)
                refresh()
                button.addTarget(self, action: #selector(tap), for: .touchUpInside)
            }
        \(moved)
        }
        """,
        "Other.swift": """
        import Foundation
        let queue = DispatchQueue.main
        let tag = 1
        let limit = 2
        func log(from function: String = #function) {}
        func poke(_ screen: Screen) { screen.refresh() }
        """,
    ]
    private static let new =
        "import Charts\nimport CoreLocation\nimport UIKit\n\nfinal class Helper: NSObject {\n\(moved)\n}\n"
    private static let forwarder = "    func refresh() { helper.refresh() }"

    private func fault(staying: String = forwarder, damaging damage: (String, String) = ("", "")) throws -> Verify.Fault
        .Kind?
    {
        let code = try EditedCode(
            of: Self.files,
            replacing: [
                ("refresh()", "helper.refresh()"),
                ("self, action: #selector(tap)", "helper, action: #selector(Helper.tap)"),
                (Self.moved, "    let helper = Helper()\n" + staying),
            ], new: Self.new.replacingOccurrences(of: damage.0, with: damage.1))
        do throws(Verify.Fault) {
            try Verify(code).run()
            return nil
        } catch {
            return error.kind
        }
    }

    @Test func passesASoundEdit() throws {
        #expect(try fault() == nil)
    }

    @Test(arguments: [
        ("Helper: NSObject", "Helper: UIView", Verify.Fault.Kind.reboundName),
        ("    func show", "    let queue = OperationQueue()\n    func show", .reboundName),
        ("import CoreLocation\n", "", .lostName), ("import Charts\n", "", .lostImport),
        ("func refresh", "private func refresh", .lostName), ("func show", "func display", .lostName),
        ("self.show(1)", "show(1)", .missingSelf), ("[weak self] in self?.", "self.", .changedCapture),
        ("self?.show(tag)", "show(tag)", .missingSelf), ("self.show(1)", "print(#selector(refresh))", .missingSelf),
        ("    @objc func tap()", "    @objc func tap(_ sender: Any) {}\n    @objc func tap()", .ambiguousSelector),
        (
            "func show(_ value: Int) { log();", "func note() { log() }\nfunc show(_ value: Int) { note();",
            .changedFunctionName
        ),
    ])
    func findsDamageInMovedCode(old: String, new: String, kind: Verify.Fault.Kind) throws {
        #expect(try fault(damaging: (old, new)) == kind)
    }

    @Test func findsACallerInAnotherFileThatWasMissed() throws {
        #expect(try fault(staying: "") == .lostName)
    }

    @Test func findsANewMemberThatHidesAGlobal() throws {
        #expect(try fault(staying: Self.forwarder + "\n    var limit = 0") == .reboundName)
    }
}
