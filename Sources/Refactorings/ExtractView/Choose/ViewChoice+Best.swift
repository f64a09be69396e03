import Controllers
import Editing
import Moves
import Semantics
import Syntax

extension ViewChoice {
    private static let mostChoices = 6

    /// What could go to a new view, the most first: the root view's setup, and each subtree's.
    static func all(in context: ViewContext, selection: ViewChooser.Scope?) throws(Refusal) -> [ViewChoice] {
        let graph = context.graph
        let members = graph.controller.type.members.filter(graph.isOpen)
        if let selection, let obstacle = obstacle(to: selection, among: members, in: graph) { throw obstacle }
        func choose(for root: ViewRoot, in members: [Member]) throws(Refusal) -> ViewChoice {
            let bodies = members.compactMap { member -> ViewChooser.Scope? in
                (root.local?.binding?.declaration.parent ?? member.declaration.body).map {
                    (member, Array($0.children))
                }
            }
            let scopes = (selection.map { [$0] } ?? bodies).map {
                (member: $0.member, statements: $0.statements.filter { !graph.precedesRoot($0) })
            }
            let chooser = ViewChooser(
                for: root, context: context,
                scopes: scopes.filter {
                    $0.statements.first.map { ViewChooser.canReach(root, from: $0, in: context) } ?? false
                }, isSelection: selection != nil)
            // A selection takes along what the controller still uses only if its statements could not move otherwise.
            let narrow = selection == nil ? nil : try? chooser.choose(sharesMembers: false)
            let wide = try chooser.choose(sharesMembers: true)
            guard let narrow, narrow.runs.count <= wide.runs.count else { return wide }
            return narrow.runs.flatMap(\.nodes).count < wide.runs.flatMap(\.nodes).count ? wide : narrow
        }

        let whole = Result { () throws(Refusal) in
            if let member = selection?.member, member.isProperty {
                throw Refusal(
                    "The statements are part of `\(member.name)`. Extract the view on the controller's name to move it."
                )
            }
            return try choose(for: ViewRoot(of: graph), in: members)
        }
        var wholes = [try? whole.get()].compactMap(\.self)
        if selection != nil, let choice = wholes.first, choice.subviews > 0 { return [choice] }
        if selection == nil, var root = try? ViewRoot(of: graph), case .code(replacing: nil, _) = root.installation {
            root.isMadeOnFirstUse = true
            wholes += [try? choose(for: root, in: members)].compactMap(\.self)
        }
        let subtrees = ViewRoot.subtrees(in: selection.map { [$0.member] } ?? members, graph: graph)
            .filter { root, _ in
                root.local?.binding.map(\.declaration).map {
                    isInOpenBlock($0, of: $0.ancestors.first { $0.kind.isDeclaration && !$0.isLocal })
                } ?? true
            }
            .compactMap { try? choose(for: $0.root, in: $0.members) }.filter { $0.subviews > 0 }
        let found = (wholes.filter { $0.subviews > 0 } + subtrees.sorted { $0.codeLines > $1.codeLines }).prefix(
            mostChoices)
        let stricter = found.filter { selection == nil && $0.codeLines > 12 }.compactMap { choice in
            var root = choice.root
            root.keepsToItself = true
            return try? choose(for: root, in: root.local == nil ? members : choice.runs.map(\.member).uniqued())
        }
        guard found.isEmpty else { return found + stricter.filter { $0.subviews > 0 } }
        return [
            try whole.mapError { refusal in
                (try? ViewRoot(of: graph)) == nil
                    ? Refusal(refusal.reason + " No container of subviews can move instead.") : refusal
            }.get()
        ]
    }

    private static func obstacle(to selection: ViewChooser.Scope, among members: [Member], in graph: MemberGraph)
        -> Refusal?
    {
        let name = selection.member.fullName
        guard members.contains(selection.member) else {
            return Refusal("`\(name)` is built, or can run, where a new view is not.")
        }
        return selection.statements.first.map { isInOpenBlock($0, of: selection.member.declaration) } == true
            ? nil
            : Refusal("The statements are in a closure or a conditional part of `\(name)`. Select the whole of it.")
    }

    /// Whether a statement runs as part of its member, under the same conditions of the build.
    private static func isInOpenBlock(_ statement: Node, of declaration: Node?) -> Bool {
        statement.availability == declaration?.availability
            && statement.ancestors.prefix { $0 != declaration }.allSatisfy { outer in
                outer.kind == .closure
                    ? outer.enclosingCall?.initializedBinding?.declaration == declaration
                        && outer.child(.captureList) == nil
                    : ![.conditionalBlock, .functionDeclaration, .memberBlock, .deferStatement].contains(outer.kind)
            }
    }
}
