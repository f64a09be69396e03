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
            declaration.endWithTrailingComments == declaration.range.upperBound,
            declaration.tree.comments(beforeToken: declaration.tokenIndices.upperBound - 1).isEmpty,
            MemberBlockers(in: graph).mayMove(method, withControllerWork: true), !graph.spellsSelf,
            graph.isFreeOfOutsideTies(method),
            graph.outside.uses(of: method).certain.isEmpty, !graph.uses(of: method).isEmpty,
            arguments.allSatisfy({ $0.isOneLineWithoutComments && $0.kind != .closure })
        else { return nil }
        let names = arguments.flatMap(\.subtree).filter { $0.kind == .identifier }.compactMap(\.name) + [holder]
        let isSeenAtHome = arguments.flatMap(\.subtree).filter { $0.name != nil }.flatMap(graph.model.declarations(of:))
            .allSatisfy { $0.tree === graph.home.tree }
        calls = graph.uses(of: method).compactMap { use in
            guard let call = use.reference.node.enclosingCall, use.reference.members.count == 1,
                call.parent?.kind == .codeBlock,
                call.tree === declaration.tree || (call.tree === graph.home.tree && isSeenAtHome),
                graph.controller.type.owns(use.user), !move.contains(call),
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

    /// Puts `call` in the place of each call of the method, whose statements have been taken.
    func inline(_ call: String, with rewriter: inout Rewriter) {
        for place in calls { rewriter.builder.replace(place, with: call) }
        rewriter.emptiedMethods.append(method)
    }
}
