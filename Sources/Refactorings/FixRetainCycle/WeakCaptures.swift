import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax

/// Rewrites the values that close retain cycles.
struct WeakCaptures: PlannedEdit {
    let destination = ""
    let otherSources: [Node] = []
    private let graph: MemberGraph
    private var fixes: [(cycle: RetainCycle, fallback: Fallback)] = []

    init(for cycles: [RetainCycle], in graph: MemberGraph) throws(Refusal) {
        self.graph = graph
        // A closure inside another is mended by a second action, once the outer one is.
        for cycle in cycles where !cycles.contains(where: { $0.value != cycle.value && $0.value.contains(cycle.value) })
        {
            let place = graph.snapshot.place(of: cycle.site)
            if cycle.references.contains(where: { $0.name == "super" }) {
                throw Refusal(
                    "The closure at \(place) calls `super`, which cannot be weak. Move that call to a method.")
            }
            if let alias = cycle.references.compactMap(\.selfBinding).first(where: { $0.name != "self" })
                ?? cycle.value.child(.captureList)?.children.first(where: { $0.initialValue?.text == "self" })
            {
                throw Refusal(
                    "The closure at \(place) holds the controller as `\(alias.name ?? "")`. Call it `self` first.")
            }
            if cycle.value.kind != .closure, cycle.value.kind != .selfExpression, cycle.references[0].members.count != 1
            {
                throw Refusal(
                    "`\(cycle.references[0].name)` at \(place) has overloads, and which is meant is not evident.")
            }
            if let builder = graph.resultBuilder(of: cycle.value) {
                throw Refusal(
                    "The closure at \(place) is built by `\(builder.text)`, which takes no `guard`. Capture `self` weakly and choose what it builds without it."
                )
            }
            guard let fallback = cycle.value.kind == .selfExpression ? .nothing : Fallback(for: cycle.value, in: graph)
            else {
                throw Refusal(
                    "The value at \(place) has no evident result for when the controller is gone. Capture `self` weakly and choose one."
                )
            }
            fixes.append((cycle, fallback))
        }
    }

    func newName(in graph: MemberGraph) -> String? { nil }

    var cost: Cost { Cost() }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        write(into: &builder)
        return try builder.finish()
    }

    /// The cycles that it mends.
    var count: Int { fixes.count }

    func write(into builder: inout EditBuilder) {
        for (cycle, fallback) in fixes {
            switch cycle.value.kind {
            case .closure: rewrite(closure: cycle, fallback: fallback, into: &builder)
            case .selfExpression: rewrite(assignment: cycle.value, into: &builder)
            default: builder.replace(cycle.value, with: closure(calling: cycle.references[0].members[0]))
            }
        }
    }

    private func closure(calling method: Member) -> String {
        let parameters = method.declaration.parameters
        let names = parameters.enumerated().map { index, parameter in
            [parameter.name, parameter.label].compactMap(\.self).first { isPlainIdentifier($0) && $0 != "_" }
                ?? "value\(index + 1)"
        }
        let arguments = zip(parameters, names).map { parameter, name in
            (parameter.label.map { "\($0): " } ?? "")
                + (parameter.annotatedType?.firstToken.keyword == .inout ? "&" : "") + name
        }
        let effects =
            (method.declaration.hasEffect(.throws) ? "try " : "")
            + (method.declaration.hasEffect(.async) ? "await " : "")
        let head = names.isEmpty ? "" : names.joined(separator: ", ") + " "
        return "{ [weak self] \(head)in \(effects)self?.\(method.name)(\(arguments.joined(separator: ", "))) }"
    }

    /// `assign(to: \.title, on: self)` becomes a sink.
    private func rewrite(assignment object: Node, into builder: inout EditBuilder) {
        guard let call = object.receivingCall, let name = call.base?.nameRange,
            let path = call.arguments.first?.firstChild
        else { return }
        let member = path.text.drop { $0 != "." }
        let target = path.kind == .keyPath ? "self?\(member)" : "self?[keyPath: \(path.text)]"
        builder.replace(
            name.lowerBound..<call.range.upperBound, near: call, with: "sink { [weak self] in \(target) = $0 }")
    }

    private func rewrite(closure cycle: RetainCycle, fallback: Fallback, into builder: inout EditBuilder) {
        guard let body = cycle.value.body else { return }
        let closure = cycle.value
        let signatureEnd = captureWeakly(in: closure, into: &builder)
        let own = closure.asClosure?.selfCapture?.node.child(.boundName)
        let uses = graph.references(in: cycle.member).filter { reference in
            reference.usesSelf && body.contains(reference.node)
                && (reference.selfBinding == own || reference.selfBinding.map(closure.contains) != true)
        }
        let only = body.firstChild == body.lastChild ? body.firstChild : nil
        let timer = timer(firing: closure, into: &builder)
        let leads =
            timer == nil && uses.count == 1 && uses[0].isMember
            && only.map { statement in
                let chain =
                    statement.firstChild?.isAssignmentTarget == true
                    ? statement.firstChild : statement.kind == .call ? statement : nil

                return chain?.chainRoot == uses[0].node.chainRoot
            } == true
        for use in uses where use.isMember {
            if case .instance(let receiver) = use.receiver {
                if leads { builder.insert("?", after: receiver) }
            } else {
                builder.prefix(use.node, with: leads ? "self?" : "self")
            }
        }
        // `[self]` lets an inner closure leave `self` out only while that is the method's own.
        for use in graph.references(in: cycle.member)
        where use.isMember && use.usesSelf && !uses.contains(where: { $0 === use }) {
            guard case .implicit = use.receiver, let capture = use.selfBinding?.parent, capture.kind == .capture,
                body.contains(capture)
            else { continue }
            builder.prefix(use.node, with: "self")
        }
        guard !leads,
            uses.contains(where: { $0.node.parent?.kind != .capture || $0.node.parent?.child(.modifier) == nil }),
            let first = body.firstChild
        else { return }
        let check =
            "guard \(graph.unwrapping("self")) else { \(fallback.exit)\(timer.map { " \($0).invalidate()" } ?? "") }"
        let result =
            fallback == .nil && only != nil && only?.kind != .returnStatement
            && !Region([first], in: graph.model).exits.contains { $0.kind == .returnStatement }
        if first.firstToken.startsLine {
            builder.insert(
                "\n" + first.indentation + check,
                at: closure.tree.text.end(ofLine: closure.tree.text.line(at: signatureEnd)), near: closure)
            if result { builder.insertFirst("return ", before: first) }
        } else {
            let (outer, step) = (closure.indentation, TextStyle(of: closure.tree.text).indentation)
            let gap =
                closure.tree.text.bytes[..<first.range.lowerBound].lastIndex { !$0.isBlank }.map { $0 + 1 }
                ?? signatureEnd
            builder.replace(
                gap..<first.range.lowerBound, near: closure,
                with: "\n\(outer + step + check)\n\(outer + step)\(result ? "return " : "")")
            let close = closure.lastToken.range.lowerBound
            if !closure.lastToken.startsLine,
                let end = closure.tree.text.bytes[..<close].lastIndex(where: { !$0.isBlank })
            {
                builder.replace(end + 1..<close, near: closure, with: "\n" + outer)
            }
        }
    }

    /// The name of a timer in its own closure. The run loop keeps it firing after the controller is gone, unless it is stopped.
    private func timer(firing closure: Node, into builder: inout EditBuilder) -> String? {
        guard closure.receivingCall?.calleeName == "scheduledTimer" else { return nil }
        guard let parameter = closure.parameters.first else { return "$0" }
        guard parameter.text == "_" else { return parameter.name == "_" ? nil : parameter.name }
        let name = Names.firstFree(of: ["timer", "firingTimer"]) { !closure.text.words.contains($0) }
        builder.replace(parameter, with: name)
        return name
    }

    /// Returns where the closure's signature ends.
    private func captureWeakly(in closure: Node, into builder: inout EditBuilder) -> Int {
        let start = closure.body?.tokenIndices.lowerBound ?? closure.tokenIndices.upperBound
        if let strong = closure.asClosure?.selfCapture?.node {
            builder.insert("weak ", before: strong)
        } else {
            builder.add(capture: "weak self", to: closure)
        }
        return closure.tree.tokens[start - 1].range.upperBound
    }
}

extension MemberGraph {
    /// The attribute that may make a closure a result builder's. Those of a parameter's type are not its own.
    fileprivate func resultBuilder(of closure: Node) -> Node? {
        guard closure.kind == .closure, closure.receivingCall != nil else { return nil }
        return slots(receiving: closure).flatMap { ($0.kind == .parameter ? $0 : $0.parent)?.attributes ?? [] }.first {
            guard let name = $0.name, name.isSpelledAsType, name != "MainActor" else { return false }
            return snapshot.type(named: name, at: $0)?.node.hasAttribute("resultBuilder") ?? true
        }
    }
}
