import Controllers
import Naming
import Syntax
import Workspace

/// One diagnostic.
protocol Rule {
    static var code: String { get }
    static var summary: String { get }

    /// The classes that it looks at.
    static var roles: [Controller.Role] { get }

    /// What is wrong with a controller, in whichever of its files.
    static func violations(in subject: Subject) -> [Violation]

    /// The severity where the settings choose none.
    static func severity(in subject: Subject) -> Severity
}

extension Rule {
    static var roles: [Controller.Role] { [.screen] }

    /// Code that could move is worth a look in a massive controller, and is healthy in a small one.
    static func severity(in subject: Subject) -> Severity { subject.isMassive ? .information : .hint }
}

/// The controller that a rule examines.
struct Subject {
    let controller: Controller
    let analysis: Analysis
    let settings: Settings
    let isMassive: Bool
    let advisor: (Controller) -> Advice?
    private let file: SourceFile

    init(
        _ controller: Controller, in file: SourceFile, analysis: Analysis, settings: Settings,
        advisor: @escaping (Controller) -> Advice?
    ) {
        (self.file, self.advisor) = (file, advisor)
        self.controller = controller
        self.analysis = analysis
        self.settings = settings
        isMassive = controller.codeLines >= settings.massiveControllerLines
    }

    var responsibilities: Responsibilities { analysis.responsibilities(of: controller) }

    /// Whether a node is in the file whose findings are wanted. Others need not be worked out.
    func holds(_ node: Node) -> Bool { node.tree === file.tree }

    /// The name as a message gives it.
    var name: String { "`\(controller.name)`" }
}

/// A finding as a rule states it, before settings and comments have their say.
struct Violation {
    /// A node with a name, and what to say about it.
    typealias Note = (site: Node, message: String)

    /// The node on whose name it sits.
    let site: Node
    let message: String
    let notes: [Note]
    /// What the rule measured, so that a baseline can tell when it grows.
    let size: Int
    /// What tells it from the rule's other findings on the controller.
    var subject: String?
    var cure: String?
}

extension Share {
    var note: Violation.Note { (member.node, "`\(member.fullName)`: \(lines.counting("line"))") }
}
