import Controllers
import Naming
import Syntax

/// A type of some size is declared among a controller's own members.
enum NestedType: Rule {
    static let code = "nested-type"
    static let summary = "A view controller holds a nested type that could have a file of its own."
    static let cure = "move-nested-type"

    /// A shorter type reads best where it is used.
    private static let leastLines = 3

    static func violations(in subject: Subject) -> [Violation] {
        let type = subject.controller.type
        return type.members.filter { member in
            member.declaration.kind.isNominalType && member.codeLines >= leastLines && type.countsLines(of: member.part)
        }
        .map { member in
            Violation(
                site: member.node,
                message: "`\(member.name)` takes \(member.codeLines.counting("line")) of \(subject.name). "
                    + "It can have a file of its own, under the same name.",
                notes: [], size: member.codeLines, subject: member.name, cure: cure)
        }
    }
}
