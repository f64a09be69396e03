import Controllers
import Editing
import Semantics
import SourceText
import Syntax

/// A method that would be left with nothing but a call of the new object. Its callers can make that call themselves.
struct Forwarder: Sendable {
    private let method: Member
    private let calls: [Node]

    /// `statements` are all of its body, and `arguments` what the new call evaluates.
    init?(leftBy statements: [Node], passing arguments: [Node], in move: Move, holder: String) {
        let graph = move.graph
        guard
            let method = graph.controller.type.members.first(where: {
                $0.kind == .method && $0.declaration.asFunction?.statements == statements
            }),
            case let declaration = method.declaration, declaration.parameters.isEmpty, method.isPlainCommand,
            declaration.attributes.isEmpty,
            declaration.leadingComments.isEmpty, statements[0].leadingComments.isEmpty,
            declaration.tree === graph.home.tree,
            declaration.previousSibling.map({ !move.contains($0) && $0.kind == .functionDeclaration }) == true,
            declaration.nextSibling.map(move.contains) != true,
            declaration.endWithTrailingComments == declaration.range.upperBound,
            declaration.tree.comments(beforeToken: declaration.tokenIndices.upperBound - 1).isEmpty,
            MemberBlockers(in: graph).mayMove(method, withControllerWork: true), !graph.spellsSelf,
            graph.isFreeOfOutsideTies(method),
            graph.outside.uses(of: method).certain.isEmpty, !graph.uses(of: method).isEmpty,
            arguments.allSatisfy({ $0.isOneLineWithoutComments && $0.kind != .closure })
        else { return nil }
        let names = arguments.flatMap(\.subtree).filter { $0.kind == .identifier }.compactMap(\.name) + [holder]
        calls = graph.uses(of: method).compactMap { use in
            guard let call = use.reference.node.enclosingCall, use.reference.members.count == 1,
                call.parent?.kind == .codeBlock,
                call.tree === declaration.tree, graph.controller.type.owns(use.user), !move.contains(call),
                use.user.kind != .initializer,
                !call.ancestors.contains(where: { $0.kind == .closure }),
                use.user.declaration.asFunction?.statements != [call],
                !names.contains(where: { graph.model.hasLocal(named: $0, at: call) })
            else { return nil }
            return call
        }
        guard calls.count == graph.uses(of: method).count else { return nil }
        self.method = method
    }

    /// Deletes the method, whose statements have been taken, and puts `call` in the place of each call of it.
    func inline(_ call: String, into builder: inout EditBuilder) {
        let declaration = method.declaration
        // The blank lines before it go, so that two neighbors do not both claim those between them.
        let start = declaration.previousSibling?.endWithTrailingComments ?? declaration.range.lowerBound
        builder.replace(start..<declaration.range.upperBound, near: declaration, with: "")
        for place in calls { builder.replace(place, with: call) }
    }
}
