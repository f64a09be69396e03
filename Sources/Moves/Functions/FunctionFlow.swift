import Controllers
import Editing
import Semantics
import SourceText
import Syntax

/// What passes between selected code and the code around it: values in, and results or an exit out.
package struct FunctionFlow: Sendable {
    package enum Ending: Sendable {
        /// It runs to its end, and gives the locals that later code uses.
        case outputs
        /// It is an expression.
        case value
        /// It ends its function, so its `return`s stay as they are.
        case tail
        /// It may leave early, always by the same statement, which the caller then does.
        case exit([Node])
        /// Its last statement returns or assigns this value, which is then the function's result.
        case delivery(Node)
    }

    package var function: ExtractedFunction
    package let ending: Ending

    /// Its parameters are the locals that it uses, unless they are given.
    package init(of body: FunctionBody, parameters: [ExtractedFunction.Parameter]? = nil, in graph: MemberGraph)
        throws(Refusal)
    {
        let (model, region) = (graph.model, graph.region(body.nodes))
        let (first, place) = (body.nodes[0], graph.snapshot.place(of: body.nodes[0]))
        let inputs = if let parameters { parameters } else { try Self.parameters(of: region, in: graph) }
        function = try ExtractedFunction(of: region, parameters: inputs, in: graph)
        if let value = body.deliveredValue {
            guard function.outputs.isEmpty, region.exits.allSatisfy({ $0 == body.nodes.last }),
                let type = graph.speller.type(of: value), !type.hasSuffix("!")
            else { throw Refusal("The statements at \(place) do more than make one value of an evident type.") }
            (function.resultType, ending) = (type, .delivery(value))
            return
        }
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

    /// The call that takes the code's place, with a tab for each level.
    package func call(of callee: String, in analysis: Analysis) -> String {
        let plain = function.call(of: callee, prefix: function.binding(in: analysis))
        switch ending {
        case .outputs, .value: return plain
        case .tail:
            guard function.resultType == nil else { return function.call(of: callee, prefix: "return ") }
            return plain + (function.region.statements.last?.kind == .returnStatement ? "\nreturn" : "")
        case .exit(let exits): return "guard \(plain) else { \(exits[0].text) }"
        case .delivery(let value):
            return function.call(of: callee, prefix: husk == nil ? value.tree.text[lead(to: value)] : "")
        }
    }

    /// Puts the call in the code's place, and gives the function's body at `indentation`.
    package func exchange(
        forCallOf callee: String, at indentation: String, in builder: inout EditBuilder, analysis: Analysis
    ) throws(Refusal) -> String {
        let (nodes, call) = (function.region.statements, call(of: callee, in: analysis))
        let first = nodes[0]
        var closing = function.rewrite(into: &builder, analysis: analysis)
        if let inner = calledStatements {
            let body = try builder.take(statements: inner, at: indentation)
            _ = try builder.take(first.range, near: first)
            builder.replace(first.range, at: first, withCode: call)
            return body
        }
        switch ending {
        case .outputs, .tail: break
        case .exit(let exits):
            for exit in exits { builder.replace(exit, with: function.outputs.isEmpty ? "return false" : "return nil") }
            if function.outputs.isEmpty { closing = "return true" }
        case .delivery(let value):
            if nodes.last?.kind == .sequence { builder.replace(lead(to: value), near: value, with: "return ") }
        case .value:
            let shifts = first.reindenting(first.range, from: first.indentation, to: indentation).filter {
                !builder.changes($0.range, near: first)
            }
            let body = indentation + (try builder.take(first.range, near: first, adding: shifts))
            builder.replace(first.range, at: first, withCode: call)
            return body
        }
        let body = try builder.take(statements: nodes, at: indentation, closing: closing)
        guard let husk else {
            builder.replace(statements: nodes, with: call)
            return body
        }
        builder.replace(husk.range, at: husk, withCode: call)
        return body
    }

    /// The `{ … }()` of a property with a written type, if nothing but the call would be left in it.
    package var husk: Node? {
        let nodes = function.region.statements
        guard case .delivery = ending, nodes.last?.kind == .returnStatement,
            let call = nodes[0].parent?.parent?.enclosingCall, Self.statements(calledBy: call) == nodes,
            call.initializedBinding?.node.annotatedType != nil
        else { return nil }
        return call
    }

    /// Those of the `{ … }()` that is all of the code, since a function needs no such closure.
    private var calledStatements: [Node]? {
        let nodes = function.region.statements
        guard nodes.count == 1 else { return nil }
        if case .value = ending { return Self.statements(calledBy: nodes[0]) }
        guard case .outputs = ending, let binding = function.outputs.first?.local.parent,
            nodes[0].children(.patternBinding) == [binding], let value = binding.initialValue,
            nodes[0].tokenIndices.dropFirst().prefix(while: { $0 <= value.tokenIndices.lowerBound })
                .allSatisfy({ value.tree.comments(beforeToken: $0).isEmpty })
        else { return nil }
        return Self.statements(calledBy: value)
    }

    /// The statements of a `{ … }()` that has nothing else, not even a comment at either end.
    private static func statements(calledBy call: Node) -> [Node]? {
        guard call.kind == .call, call.arguments.isEmpty, let closure = call.base, closure.kind == .closure,
            let block = closure.body, closure.firstChild == block, block.firstChild?.leadingComments.isEmpty == true,
            [closure.tokenIndices.lowerBound + 1, closure.tokenIndices.upperBound - 1]
                .allSatisfy({ closure.tree.comments(beforeToken: $0).isEmpty })
        else { return nil }
        return Array(block.children)
    }

    /// The `return ` or the `target = ` before a value.
    private func lead(to value: Node) -> Range<Int> {
        (function.region.statements.last ?? value).range.lowerBound..<value.range.lowerBound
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
