import Syntax
import Workspace

/// What the SDK's text says of a declaration with an attribute. `SDK+Core.swift` explains each.
package enum Mark: String, CaseIterable, Sendable {
    case pure, contained, volatile, outputs, traps, callsOut, defers, runs, instantiates
    case onReceiver, inheritsActor, mainQueue, runsOnce, anyThread
    case phase, targets, seesTargets, keeps, chrome, pops, spreads, inherited, geometry, reloads, singleton
    case scalar, bridged

    /// Those that say what a call does, of which a member's own replace its type's.
    fileprivate static let effects: Set<Mark> = [.pure, .contained, .volatile, .outputs, .callsOut, .defers]
}

extension Node {
    /// The marks of this member of the SDK.
    package var marks: Set<Mark> {
        let own = Set(wholeDeclaration.attributes.compactMap { $0.name.flatMap(Mark.init) })
        guard kind != .patternBinding, own.isDisjoint(with: Mark.effects), !kind.isNominalType, let part = enclosingType
        else {
            return own
        }
        return own.union(part.attributes.compactMap { $0.name.flatMap(Mark.init) })
    }

    /// The names in a mark's parentheses.
    func arguments(of mark: Mark) -> [String] {
        wholeDeclaration.attributes.filter { $0.name == mark.rawValue }.flatMap(\.arguments).compactMap(
            \.firstChild?.name)
    }
}

extension Member {
    /// Whether the SDK's text sets no bound on what this member of one of its objects does.
    package var mayRunAnyCode: Bool {
        let marks = node.marks
        return !isStatic && (marks.contains(.callsOut) || (kind == .method && marks.isDisjoint(with: Mark.effects)))
    }
}

extension SDK {
    private static let markedDeclarations = Memo<Mark, [Node]>()
    private static let markedNames = Memo<Mark, Set<String>>()

    static func declarations(marked mark: Mark) -> [Node] {
        markedDeclarations.value(for: mark) {
            library.nodes(spelling: mark.rawValue).compactMap(\.parent).filter { $0.kind == .attribute }.compactMap(
                \.parent)
        }
    }

    /// The names of all that has a mark, for a use whose receiver need not be known.
    package static func names(marked mark: Mark) -> Set<String> {
        markedNames.value(for: mark) { Set(declarations(marked: mark).flatMap(\.declaredNames)) }
    }
}

extension Model {
    /// Whether a name, or a call, surely means a declaration of the SDK with that mark.
    package func isMarked(_ use: Node, _ mark: Mark) -> Bool {
        let meant = use.kind == .call ? Inference(self).resolve(use).compactMap(\.declaration) : declarations(of: use)
        return !meant.isEmpty && meant.allSatisfy { $0.isInSDK && $0.marks.contains(mark) }
    }
}
