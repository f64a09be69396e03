import Controllers
import Semantics
import Syntax

/// The private declarations that code uses without spelling their names. `hidden` holds a file's, by name.
extension Node {
    /// `"\(price)"` calls `appendInterpolation`, a pattern `~=`, and a call of a value `callAsFunction`.
    func functionsCalledUnnamed(among hidden: [String: [Node]]) -> [Node] {
        let functions: [Node] =
            switch kind {
            case .interpolatedString: (hidden["appendInterpolation"] ?? []) + (hidden["appendLiteral"] ?? [])
            case .switchCase, .matchingCondition, .catchClause:
                (hidden["~"] ?? []).filter { $0.child(.name)?.text == "~=" }
            case .call: (hidden["callAsFunction"] ?? []).filter { $0.parameters(matching: arguments) != nil }
            default: []
            }
        return functions.filter { $0.enclosingType == nil || !$0.hasModifier(.private) }
    }

    /// A memberwise initializer is as hidden as the most hidden of its properties, even one that the call leaves out.
    func memberwiseProperties(among candidates: [Node]) -> [Node] {
        let isReference = kind == .memberAccess && name == "init" && enclosingCall == nil
        guard isReference || (kind == .call && !arguments.isEmpty),
            let callee = isReference ? base?.name : calleeName
        else { return [] }
        let structures = candidates.filter { type in
            !type.items.contains { $0.kind == .initializerDeclaration }
                && (callee == "init"
                    ? arguments.allSatisfy { type.items.flatMap(\.declaredNames).contains($0.label ?? "") }
                    : type.name == callee)
        }
        return structures.sorted { $0.range.lowerBound < $1.range.lowerBound }.flatMap(\.members).filter {
            $0.kind == .storedProperty && !$0.isStatic && !($0.isConstant && $0.node.initialValue != nil)
                && $0.declaration.hasModifier(.fileprivate)
        }.map(\.declaration)
    }
}

extension MovePlan {
    /// Whether a file that exists and the moved code would keep out of each other's unnamed functions.
    package func keepsUnnamedCalls(in file: SyntaxTree) -> Bool {
        func calls(_ code: [Node], _ functions: [Node]) -> Bool {
            let hidden = Dictionary(grouping: functions) { $0.name ?? "" }
            return !hidden.isEmpty
                && code.contains { $0.subtree.contains { !$0.functionsCalledUnnamed(among: hidden).isEmpty } }
        }
        let own = file.root.items.flatMap { $0.kind == .extensionDeclaration ? $0.items : [$0] }.filter { item in
            item.isFilePrivate && !exposure.copies.contains { $0.text == item.text }
        }
        return !calls(move.nodes, own) && !calls([file.root], exposure.copies.filter { !$0.hasTwin(in: file) })
    }
}
