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
            case let declaration = method.declaration, method.isPlainCommand,
            declaration.parameters.isEmpty
                || arguments.map({ $0.kind == .identifier ? $0.name : nil }) == declaration.parameters.map(\.name),
            declaration.attributes.isEmpty,
            declaration.leadingComments.isEmpty, statements[0].leadingComments.isEmpty,
            declaration.endWithTrailingComments == declaration.range.upperBound,
            declaration.tree.comments(beforeToken: declaration.tokenIndices.upperBound - 1).isEmpty,
            MemberBlockers(in: graph).mayMove(method, withControllerWork: true), !graph.spellsSelf,
            graph.isFreeOfOutsideTies(method),
            graph.outside.uses(of: method).certain.isEmpty, !graph.uses(of: method).isEmpty,
            arguments.allSatisfy({ $0.isOneLineWithoutComments && $0.kind != .closure })
        else { return nil }
        // Each caller has its own in place of the parameters.
        let repeated = declaration.parameters.isEmpty ? arguments.flatMap(\.subtree) : []
        let names = repeated.filter { $0.kind == .identifier }.compactMap(\.name) + [holder]
        let isSeenAtHome = repeated.filter { $0.name != nil }.flatMap(graph.model.declarations(of:))
            .allSatisfy { $0.tree === graph.home.tree }
        calls = graph.uses(of: method).compactMap { use in
            guard let call = use.reference.node.enclosingCall, use.reference.members.count == 1,
                call.parent?.kind == .codeBlock,
                call.tree === declaration.tree || (call.tree === graph.home.tree && isSeenAtHome),
                graph.controller.type.owns(use.user), !move.contains(call),
                use.user.kind != .initializer,
                !call.ancestors.contains(where: { $0.kind == .closure }),
                use.user.isHandler || use.user.declaration.asFunction?.statements != [call],
                method.isGivenEveryArgument(by: call), call.isOneLineWithoutComments,
                !call.subtree.contains(where: { $0.kind == .closure }),
                !graph.references(in: use.user).contains(where: {
                    call.contains($0.node) && $0.members.contains(where: move.moves)
                }),
                !names.contains(where: { graph.model.hasLocal(named: $0, at: call) })
            else { return nil }
            return call
        }
        guard calls.count == graph.uses(of: method).count else { return nil }
        self.method = method
    }

    /// Puts the new call in the place of each call of the method, whose statements have been taken.
    func inline(_ callee: String, arguments labeled: [String], with rewriter: inout Rewriter) {
        for place in calls {
            let own = zip(labeled, place.asCall?.values ?? []).map { argument, value in
                (argument.firstIndex(of: ":").map { argument[...$0] + " " } ?? "") + value.text
            }
            let arguments = own + labeled.dropFirst(own.count)
            rewriter.builder.replace(place, with: "\(callee)(\(arguments.joined(separator: ", ")))")
        }
        rewriter.emptiedMethods.append(method)
    }
}
