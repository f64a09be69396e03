import Controllers
import Naming
import Semantics
import Syntax

/// A method gives a value and uses no instance state. One that UIKit or a protocol asks for has to stay, and is left out.
enum PureFunction: Rule {
    static let code = "pure-function"
    static let summary = "A view controller has a method that uses none of its state."
    static let cure = "extract-pure-function"

    /// A shorter method is not worth a file.
    private static let leastLines = 4

    static func violations(in subject: Subject) -> [Violation] {
        let type = subject.controller.type
        return type.members.filter { method in
            method.hasResult && !method.isStatic && method.codeLines >= leastLines && !isAskedFor(method, in: subject)
                && !method.mentions(type) && subject.analysis.isStateless(method, in: type)
        }
        .map { method in
            Violation(
                site: method.node,
                message:
                    "`\(method.fullName)` (\(method.codeLines.counting("line"))) uses no state of \(subject.name). "
                    + "Outside it, a test could call it with no controller.",
                notes: [], size: method.codeLines, subject: method.fullName, cure: cure)
        }
    }

    private static func isAskedFor(_ method: Member, in subject: Subject) -> Bool {
        let (analysis, type) = (subject.analysis, subject.controller.type)
        if method.isCalledByUIKit { return true }
        guard !method.declaration.isFilePrivate else { return false }
        return [.dataSource, .delegate].contains(subject.responsibilities.responsibility(of: method))
            || (method.part.kind == .extensionDeclaration && !method.part.inheritedTypes.isEmpty)
            || !analysis.inheritedMembers(named: method.name, of: type).isEmpty
            || analysis.subclasses(of: type).contains { !$0.members(named: method.name).isEmpty }
    }
}
