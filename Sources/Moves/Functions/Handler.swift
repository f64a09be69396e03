import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax

/// A closure that stays with the caller, capture list and all, while the statements around it move.
///
/// It is given those of its parameters that it uses, and the statements' constants. So
///
///     UIAction(title: album.name) { [weak self] _ in self?.open(album) }
///
/// becomes `{ _ in onOpen(album) }`, and the caller passes `{ [weak self] album in self?.open(album) }`.
package struct Handler: Sendable {
    private static let longestLine = 70

    package let closure: Node
    private let type: String
    /// What it is given. Nil if it is handed on as it is.
    private let arguments: [Node]?

    private var parameters: [Node] { closure.child(.parameterClause).map { Array($0.children) } ?? [] }

    init(_ closure: Node, in region: Region, graph: MemberGraph) throws(Refusal) {
        let model = graph.model
        func refusal(_ cause: String) -> Refusal {
            Refusal("The closure at \(graph.snapshot.place(of: closure)) \(cause).")
        }
        self.closure = closure
        guard let expected = model.type(expectedOf: closure)?.nonOptional, let signature = expected.signature,
            model.executor(of: closure) != .any, closure.attributes.isEmpty
        else { throw refusal("is of no evident type, or may run on another thread") }
        guard closure.availability == region.statements[0].availability,
            closure.compilationConditions == region.statements[0].compilationConditions
        else { throw refusal("is not there in every build, or on every system") }
        guard !closure.subtree.contains(where: \.isMultilineString) else {
            throw refusal("has a string of several lines")
        }
        let captures = closure.asClosure?.captures ?? []
        let inner = graph.region([closure])
        let borrowed = inner.inputs.filter(region.declares)
        let isCapturedLate = captures.contains { capture in
            let value = capture.value ?? capture.node.child(.boundName) ?? capture.node
            return value.name != "self"
                && (borrowed.contains(where: capture.node.contains) || !region.canEvaluateEarly(value))
        }
        guard !isCapturedLate else { throw refusal("captures a value that is not there before the statements run") }

        let own = closure.child(.parameterClause)?.children.compactMap { $0.child(.boundName) } ?? []
        let used = own.filter { !model.uses(ofLocal: $0).isEmpty } + borrowed.compactMap(model.local(readBy:)).uniqued()
        let types = used.compactMap { local -> String? in
            guard !local.isVariable, !local.declaresWeakVariable, let type = graph.speller.type(ofLocal: local) else {
                return nil
            }
            guard let index = closure.parameters.firstIndex(where: { $0.contains(local) }) else { return type }
            // Only the written type tells whether a closure that the handler is given may be kept.
            let written = model.slots(receiving: closure).first?.annotatedType?.subtree.last {
                $0.kind == .functionType
            }
            let mayEscape = written?.firstChild?.children.filter(\.kind.isType).dropFirst(index).first?.qualifiers
                .contains("escaping")
            return type.contains("->") && mayEscape != true ? nil : type.hasSuffix("!") ? type.nonOptional : type
        }
        let isPlain =
            signature.result.isVoid && signature.traits.isDisjoint(with: [.isAsync, .canThrow, .isSendable])
            && (!signature.parameters.isEmpty || !borrowed.isEmpty)
            && (closure.child(.parameterClause) != nil || signature.parameters.isEmpty) && !closure.hasCommentInHeader
        if isPlain, types.count == used.count, !types.contains(where: { $0.hasSuffix("!") }),
            borrowed.allSatisfy({ model.local(readBy: $0) != nil })
        {
            (type, arguments) = ("@escaping (\(types.joined(separator: ", "))) -> Void", used)
            return
        }
        guard borrowed.isEmpty else { throw refusal("shares `\(borrowed[0].text)` with the statements around it") }
        guard
            let whole = model.spelling(
                of: expected.written?.kind == .tupleType ? expected.showingFunction : expected, at: closure),
            closure.receivingCall?.children(.trailingClosure).count ?? 0 < 2
        else { throw refusal("is of no evident type") }
        let isUIKits = signature.traits.contains(.isOnMainActor) && !signature.traits.contains(.isSendable)
        guard graph.hasConcurrency || !isUIKits else { throw refusal("is of a type that needs iOS 13") }
        (type, arguments) = ("@escaping " + whole, nil)
    }

    func parameter(named name: String) -> ExtractedFunction.Parameter {
        var parameter = ExtractedFunction.Parameter(name: name, type: type, uses: [])
        parameter.handler = text
        return parameter
    }

    /// Leaves a call of the parameter, or its name, where the closure stood.
    func leave(as name: String, in builder: inout EditBuilder, graph: MemberGraph) {
        guard arguments != nil else { return builder.pass(closure, as: name, in: graph) }
        builder.replace(closure, with: standIn(calling: name))
    }

    func standIn(calling name: String) -> String {
        guard let arguments else { return name }
        let names = parameters.map { $0.child(.boundName).flatMap { arguments.contains($0) ? $0.text : nil } ?? "_" }
        let header = names.isEmpty ? "" : names.joined(separator: ", ") + " in "
        return "{ \(header)\(name)(\(arguments.map(\.text).joined(separator: ", "))) }"
    }

    /// As the caller passes it, and the same on one line if it is a short statement.
    private var text: (whole: String, oneLine: String?) {
        let parts = [closure.child(.captureList)?.text, arguments?.map(\.text).joined(separator: ", ")]
            .compactMap(\.self).filter { !$0.isEmpty }
        let header =
            arguments == nil
            ? closure.tree.text[closure.headerRange] : parts.isEmpty ? "" : " \(parts.joined(separator: " ")) in"
        var oneLine: String?
        if let only = closure.body?.soleStatement, !closure.hasInnerComment, only.isOneLineWithoutComments,
            only.child(.codeBlock) == nil, !header.contains(where: \.isNewline),
            header.count + only.text.count <= Self.longestLine
        {
            oneLine = "{\(header) \(only.text) }"
        }
        let end = closure.lastToken
        let whole = closure.relativeText(
            to: end.startsLine ? closure.tree.text.indentation(at: end.range.lowerBound) : nil,
            applying: [TextEdit(replacing: closure.headerRange, with: header)])
        return (whole, oneLine)
    }
}

extension Node {
    /// The tokens of a closure between its brace and its statements.
    private var headerTokens: Range<Int> {
        tokenIndices.lowerBound + 1..<(body?.tokenIndices.lowerBound ?? tokenIndices.lowerBound + 1)
    }

    fileprivate var headerRange: Range<Int> {
        firstToken.range.upperBound..<tree.tokens[headerTokens.upperBound - 1].range.upperBound
    }

    fileprivate var hasCommentInHeader: Bool { headerTokens.contains { !tree.comments(beforeToken: $0).isEmpty } }

    /// Whether this is a string whose value has the indentation of its lines in it.
    var isMultilineString: Bool { [.literal, .interpolatedString].contains(kind) && text.utf8.contains(.lineFeed) }
}
