import Controllers
import Moves
import Semantics
import Syntax

extension Analysis {
    /// Whether nothing can tell that a statement is left out: it makes a screen, or fills one, and runs no code for that.
    func preparesQuietly(_ statement: Node, in run: StatementRun) -> Bool {
        if statement.kind == .variableDeclaration {
            return statement.children(.patternBinding).allSatisfy { binding in
                guard let value = binding.initialValue,
                    let type = value.calleeName.flatMap({ type(named: $0, at: value) })
                else { return false }
                let members = lineage(of: type).flatMap(\.members)
                return value.arguments.isEmpty && controller(type.symbol).map { $0.libraryBase == nil } == true
                    && members.allSatisfy {
                        ![.initializer, .deinitializer].contains($0.kind) && model.hasTimelessInitialValue($0)
                    }
            }
        }
        guard let target = statement.firstChild, target.isAssignmentTarget,
            statement.children.dropFirst(2).allSatisfy(model.onlyReads),
            let screen = target.base,
            model.local(readBy: screen).map(run.contains) == true, let type = inferType(of: screen)?.type
        else { return false }
        return members(named: target.name ?? "", of: type).allSatisfy { $0.kind == .storedProperty && !$0.hasObservers }
    }
}
