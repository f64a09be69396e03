import Controllers
import Moves
import Semantics
import SourceText
import TestSupport
import Testing
import Workspace

struct BlockerTests {
    /// The codes of all that keeps the member `subject` in a controller.
    private func codes(of members: String, beside other: String = "") throws -> [Blocker.Code] {
        let analysis = Analysis(
            of: .inMemory(["Screen.swift": "import UIKit\nclass Screen: UIViewController {\n\(members)\n}\n\(other)"]))
        let file = try #require(analysis.snapshot.sourceFiles.first)
        let controller = try #require(file.types.lazy.compactMap(analysis.controller).first)
        let member = try #require(controller.type.members(named: "subject").first)
        return MemberBlockers(in: MemberGraph(of: controller, in: analysis)).all(of: member).map(\.code)
    }

    @Test(
        arguments: [
            ("func subject() {}", []), ("var subject = 0", []),
            ("var subject = 0, other = 1", [.notPlain]), ("public func subject() {}", [.exported]),
            ("nonisolated func subject() {}", [.nonisolated]), ("@IBOutlet var subject: UIView!", [.attribute]),
            ("func subject() { super.viewDidLoad() }", [.callsSuper]),
            ("func subject() {}\ndeinit { subject() }", [.usedByDeinit]),
            ("func subject() { dismiss(animated: true) }", [.controllerWork]),
            ("var subject = 0\nfunc path() { _ = \\Screen.subject }", [.fixedUse]),
            ("@objc var subject = 0", [.calledBySelector]),
            (
                "let subject: Int\ninit() { subject = 1; super.init(nibName: nil, bundle: nil) }",
                [.setByInitializer, .fixedUse]
            ),
        ] as [(String, [Blocker.Code])])
    func namesWhatKeepsAMember(members: String, expected: [Blocker.Code]) throws {
        #expect(try codes(of: members) == expected)
    }

    @Test func namesEveryCauseAndNotOnlyTheFirst() throws {
        let found = try codes(
            of: "public func subject() { super.viewDidLoad() }\ndeinit { subject() }",
            beside: "class Heir: Screen { override func subject() {} }")
        #expect(Set(found).isSuperset(of: [.overridden, .exported, .usedByDeinit, .callsSuper]))
    }
}
