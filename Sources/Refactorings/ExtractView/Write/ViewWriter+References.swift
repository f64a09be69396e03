import Controllers
import Moves
import Semantics
import Syntax

/// Makes moved code mean in the view what it did in the controller.
extension ViewWriter {
    mutating func rewriteMovedCode() {
        func names(declaredIn code: [Node]) -> Set<String> {
            Set(code.flatMap(\.subtree).filter { [.boundName, .name].contains($0.kind) }.compactMap(\.name))
        }
        for (member, code) in view.members {
            let locals = names(declaredIn: [member.declaration])
            for use in code.rootUses { rewrite(rootUse: use, in: [member.declaration], locals: locals) }
            if member.declaration.accessModifier == nil, member.declaration.modifiers.allSatisfy({ !$0.limitsSetter }),
                !member.declaration.isFilePrivate,
                rewriter.staying.places(using: member).isEmpty
            {
                rewriter.builder.insert(access: "private", on: member.declaration)
            }
        }
        for given in view.givens where given.property == nil {
            for use in given.uses { rewriter.builder.replace(use, with: given.dependency.name) }
        }
        for (run, _, parameters) in view.methods {
            let nodes = run.nodes
            let locals = names(declaredIn: nodes).union(parameters.map(\.name) + (takesFrame ? ["frame"] : []))
            for use in run.statements.flatMap(\.code.rootUses) { rewrite(rootUse: use, in: nodes, locals: locals) }
            for parameter in parameters {
                for use in parameter.uses where use.text != parameter.name {
                    rewriter.builder.replace(
                        use, with: use.kind == .boundName ? "\(use.text) = \(parameter.name)" : parameter.name)
                }
            }
        }
        rewriter.redirect(view.code.flatMap(\.relays))
    }

    /// `view.addSubview` becomes `addSubview`, and `view` alone `self`.
    private mutating func rewrite(rootUse use: Node, in code: [Node], locals: Set<String>) {
        let end = use.withPostfixMarks.range.upperBound
        let access = use.withPostfixMarks.suffix
        if let receiver = use.base {
            let start = (access == nil && receiver.kind == .optionalChain ? receiver.unwrapped : receiver).range
                .upperBound
            return rewriter.builder.replace(start..<end, near: use, with: "")
        }
        guard let name = access?.name, let start = access?.nameRange?.lowerBound, start == end + 1,
            view.root.base.hasMember(named: name), isPlainIdentifier(name), !locals.contains(name),
            !use.ancestors.contains(where: { closure in
                closure.kind == .closure && closure.enclosingCall == nil && code.contains { $0.contains(closure) }
            })
        else { return rewriter.builder.replace(use.range.lowerBound..<end, near: use, with: "self") }
        rewriter.builder.replace(use.range.lowerBound..<start, near: use, with: "")
    }
}
