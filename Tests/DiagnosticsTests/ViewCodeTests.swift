import Diagnostics
import Testing

struct ViewCodeInControllerTests {
    private let code = "view-code-in-controller"

    @Test(arguments: [
        "view.addSubview(label)",
        "stack.addArrangedSubview(label)",
        "label.topAnchor.constraint(equalTo: view.topAnchor).isActive = true",
        "NSLayoutConstraint.activate(constraints)",
        "label.snp.makeConstraints { $0.edges.equalToSuperview() }",
        "label.textColor = .red; label.layer.cornerRadius = 4",
        "let badge = UILabel(); badge.frame.size.width = 20",
    ])
    func finds(statements: String) {
        #expect(check(members: "func build() { \(statements) }", for: code).map(\.name) == ["build"])
    }

    @Test(arguments: [
        "label.textColor = .red",
        "if isValid { label.textColor = .green } else { label.textColor = .red }",
        "label.text = name; icon.image = image; spinner.isHidden = true",
        "view = ProfileView()",
        "addChild(child); view.addSubview(child.view); child.didMove(toParent: self)",
        #"print("view.addSubview(label)")"#,
    ])
    func leavesAlone(statements: String) {
        #expect(check(members: "func update() { \(statements) }", for: code).isEmpty)
    }

    @Test func sitsOnTheLargestMemberAndListsAll() throws {
        let source = """
            class Chip: UIControl {}
            struct Overview: View {}
            class Screen: UIViewController {
                let chip = Chip()
                let overview = Overview()
                lazy var label: UILabel = {
                    let label = UILabel()
                    label.text = "Hello"
                    return label
                }()
                override func viewDidLoad() {
                    super.viewDidLoad()
                    load()
                    observe()
                    view.addSubview(label)
                }
                class Header: UIView { func build() { addSubview(UILabel()) } }
            }
            """
        let report = try #require(check(source, for: code).first)
        #expect(report.name == "label")
        #expect(report.message.hasPrefix("`Screen` has 7 lines of view code in 3 members."))
        #expect(report.notes == ["`chip`: 1 line", "`label`: 5 lines", "`viewDidLoad()`: 1 line"])
        #expect(report.finding.cure == "extract-view")
    }
}
