import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// What passes between selected code and the code around it: values in, and results or an exit out.
struct FunctionFlow: Sendable {
    enum Ending: Sendable {
        /// It runs to its end, and gives the locals that later code uses.
        case outputs
        /// It is an expression.
        case value
        /// It ends its function, so its `return`s stay as they are.
        case tail
        /// It may leave early, always by the same statement, which the caller then does.
        case exit([Node])
    }

    var function: ExtractedFunction
    let ending: Ending

    init(of body: FunctionBody, in graph: MemberGraph) throws(Refusal) {
        let (model, region) = (graph.model, graph.region(body.nodes))
        let (first, place) = (body.nodes[0], graph.snapshot.place(of: body.nodes[0]))
        function = try ExtractedFunction(of: region, parameters: try Self.parameters(of: region, in: graph), in: graph)
        guard !body.isExpression else {
            guard first.suffix == nil, !first.isAssignmentTarget, !first.isPassedInout, !first.isPattern,
                first.parent?.kind != .effectExpression, first.parent?.kind != .keyPath,
                first.parent?.kind != .macroExpansion,
                first.parent?.parent?.kind != .macroExpansion,
                first.parent?.kind != .sequence || first.parent?.parent?.kind != .effectExpression,
                let type = graph.speller.type(of: first), !type.hasSuffix("!"), !type.contains("->")
            else { throw Refusal("`\(first.text.prefix(40))` at \(place) is no whole value of an evident type.") }
            (function.resultType, ending) = (type, .value)
            return
        }
        let exits = region.exits
        let owner = first.ancestors.first { $0.kind.givesValue || $0.kind == .accessor || $0.kind == .accessorBlock }
        if let waiting = exits.first(where: { $0.kind == .deferStatement }), body.nodes.last?.nextSibling != nil {
            throw Refusal("The `defer` at \(graph.snapshot.place(of: waiting)) waits for code that is not selected.")
        }
        let leaving = exits.filter { $0.kind != .deferStatement }
        let returnsAtEnd = body.nodes.last?.kind == .returnStatement && body.nodes.last?.firstChild != nil
        if leaving.isEmpty {
            guard body.nodes.last?.mayBeResult(in: model) == false || body.nodes.count > 1,
                !Self.mayNotReturn(body.nodes, in: model)
            else { throw Refusal("The statements at \(place) give their block its value, or do not end.") }
            ending = .outputs
        } else if leaving.allSatisfy({ $0.kind == .returnStatement }), returnsAtEnd {
            let declared = owner?.kind == .functionDeclaration ? owner?.annotatedType : nil
            guard
                let type = declared.flatMap({ graph.speller.type(written: $0, for: first) })
                    ?? (owner?.kind == .accessorBlock ? graph.speller.type(ofProperty: body.member.node) : nil),
                !type.words.contains("some")
            else { throw Refusal("The type that the statements at \(place) return is not evident.") }
            (function.resultType, ending) = (type, .tail)
        } else if leaving.allSatisfy({ $0.text == "return" }), body.nodes.last?.endsItsFunction == true {
            ending = .tail
        } else {
            guard Set(leaving.map(\.text)).count == 1, leaving[0].text != "fallthrough", !leaving[0].hasInnerComment,
                leaving[0].children.allSatisfy({ [.literal, .implicitMember].contains($0.kind) || $0.text == "[]" }),
                !body.nodes.contains(where: leaving.contains), !Self.mayNotReturn(body.nodes, in: model),
                body.nodes.last?.nextSibling != nil
            else {
                throw Refusal(
                    "The statements at \(place) leave in several ways, or always. Select up to the end of the function."
                )
            }
            function.resultType = function.resultType?.optional ?? "Bool"
            ending = .exit(leaving)
        }
    }

    /// The compiler knows that nothing follows a `throw` or a `fatalError`, but not that a call of them ends so too.
    private static func mayNotReturn(_ statements: [Node], in model: Model) -> Bool {
        guard let last = statements.last, last.nextSibling == nil else { return false }
        let needsExit =
            last.ancestors.contains { $0.kind == .guardStatement || ($0.kind.givesValue && $0.annotatedType != nil) }
            || last.parent?.parent?.kind == .switchCase
        return needsExit
            && last.subtree.contains {
                $0.kind == .throwStatement || ($0.kind == .call && model.type(of: $0)?.name == "Never")
            }
    }

    private static func parameters(of region: Region, in graph: MemberGraph) throws(Refusal) -> [ExtractedFunction
        .Parameter]
    {
        let model = graph.model
        let selves = Set(graph.references(near: region.statements).filter(\.usesSelf).map(\.node.chainRoot))
        let inputs = region.inputs.filter { !selves.contains($0) }
        var parameters: [ExtractedFunction.Parameter] = []
        for name in inputs.compactMap(\.name).uniqued() {
            let uses = inputs.filter { $0.name == name }
            let (place, local) = (graph.snapshot.place(of: uses[0]), model.local(readBy: uses[0]))
            guard isPlainIdentifier(name), !name.hasPrefix("$"), uses[0].kind != .namedType,
                let type = local == nil || uses[0].kind != .boundName
                    ? graph.speller.parameterType(of: uses[0]) : local.flatMap(graph.speller.type(ofLocal:)),
                type.words.allSatisfy({ uses[0].genericBounds(of: $0) == nil })
            else { throw Refusal("`\(name)` at \(place) cannot be passed: it is no variable of an evident type.") }
            let isChanged = uses.contains {
                $0.isAssignmentTarget || (local?.isVariable == true && model.mayChange(valueAt: $0))
            }
            let isUnset =
                local?.parent?.kind == .patternBinding && local?.binding?.value == nil
                && !(local?.isVariable == true && type.hasSuffix("?"))
            let isShared =
                local?.isVariable == true
                && local.map(model.uses(ofLocal:))?.contains { use in
                    use.ancestors.contains {
                        [.closure, .functionDeclaration].contains($0.kind) && !$0.contains(local ?? use)
                            && ($0.kind != .closure || model.mayEscape($0))
                    }
                } == true
            guard !(isChanged && isUnset), !isShared, local?.parent?.child(.accessorBlock) == nil,
                local?.parent?.parent?.hasModifier(.lazy) != true
            else { throw Refusal("The statements share the variable `\(name)` at \(place) with the code around them.") }
            parameters.append(.init(name: name, type: type, uses: uses, isInout: isChanged))
        }
        return parameters
    }
}
