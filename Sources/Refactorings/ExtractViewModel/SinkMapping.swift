import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax

/// A subscription to `@Published` state that maps values for a view. The mapping becomes a publisher of the view model.
struct SinkMapping: Sendable {
    /// An assignment in the sink of a value that is computed from its parameter alone.
    private struct Binding {
        let target: Node
        /// The operands and operators after the `=`.
        let value: [Node]
        let type: String

        /// Such as `totalText` for `totalLabel.text`.
        var name: String {
            let (view, slot) = (target.base?.unwrapped.name ?? "", target.name ?? "value")
            let words = view == "self" ? [] : view.camelCaseWords
            let subject = (words.count > 1 && slot == "text" ? words.dropLast() : words).joined()
            guard !subject.isEmpty else { return slot }
            return slot.camelCaseWords.first == "is"
                ? "is" + subject.capitalizingFirst + slot.dropFirst(2) : subject + slot.capitalizingFirst
        }
    }

    let sink: Node
    /// The publisher that the sink subscribes to.
    private let upstream: Node
    private let closure: Node
    private let member: Member
    private let sources: [Member]
    /// None if the mapping is upstream already.
    private var bindings: [Binding] = []
    private(set) var outputType = ""

    var code: [Node] { [upstream] + bindings.flatMap(\.value) }

    static func all(in graph: MemberGraph) -> [SinkMapping] {
        let published = graph.controller.type.members.filter { $0.declaration.hasAttribute("Published") }
        return published.flatMap(graph.uses).filter(\.reference.reachesWrapper).compactMap {
            SinkMapping(from: $0, in: graph)
        }
    }

    func follows(_ moved: Set<Member>) -> Bool { !moved.contains(member) && sources.allSatisfy(moved.contains) }

    private init?(from use: MemberGraph.Use, in graph: MemberGraph) {
        let calls = sequence(first: use.reference.node, next: \.suffix).filter { $0.kind == .call }
        guard let end = calls.firstIndex(where: { $0.calleeName == "sink" }), calls[end].arguments.count == 1,
            let closure = calls[end].lastChild?.firstChild, closure.kind == .closure,
            let upstream = calls[end].base?.base, graph.controller.type.owns(use.user), graph.isOpen(use.user),
            !graph.model.isInEscapingClosure(upstream), upstream.availability == use.user.declaration.availability,
            upstream.compilationConditions == use.user.declaration.compilationConditions,
            Region([upstream], in: graph.model).inputs.isEmpty, !upstream.text.contains("\"\"\"")
        else { return nil }
        let references = graph.references(in: use.user)
        let own = references.filter { upstream.contains($0.node) }
        guard
            own.allSatisfy({
                $0.reachesWrapper ? !graph.model.isInEscapingClosure($0.node) : Self.isNeutral($0, in: graph)
            })
        else {
            return nil
        }
        (sink, self.upstream, self.closure, member) = (calls[end], upstream, closure, use.user)
        sources = own.filter(\.reachesWrapper).flatMap(\.members)
        guard graph.model.associatedType(named: "Failure", of: upstream)?.isSystem("Never") == true else { return nil }
        let found = assignments(references: references, in: graph)
        if let found, found.contains(where: { $0.value.count > 1 || !$0.value[0].isVariableUse }),
            Set(found.map(\.name)).count == found.count
        {
            bindings = found
            outputType =
                found.count == 1 ? found[0].type : "(\(found.map { "\($0.name): \($0.type)" }.joined(separator: ", ")))"
        } else if calls[..<end].contains(where: { $0.calleeName == "map" }),
            let type = graph.model.associatedType(named: "Output", of: upstream).flatMap({
                graph.model.spelling(of: $0, at: upstream)
            })
        {
            outputType = type
        } else {
            return nil
        }
    }

    /// Writes the binding, and gives the view model's property, with a tab for each level.
    func publisher(with rewriter: inout Rewriter) throws(Refusal) -> String {
        let source = sources.first?.name ?? "value"
        let bound = bindings.count == 1 ? bindings.first : nil
        let target = closure.body?.lastChild?.firstChild.flatMap { $0.isAssignmentTarget ? $0 : nil }
        let wanted = bindings.count > 1 ? nil : target.map { Binding(target: $0, value: [], type: "").name }
        let name = rewriter.claimName(among: [wanted, source + "State", source + "Publisher"].compactMap(\.self))
        var lines = [try exchange([upstream], for: "\(rewriter.names.holder).\(name)", with: &rewriter)]
        if !bindings.isEmpty {
            let parameters = closure.child(.parameterClause)
            let wantedLocal = bound?.target.name ?? "state"
            let local =
                parameters == nil
                ? "$0" : Names.firstFree(of: [wantedLocal, "value"]) { !closure.spells(variable: $0) }
            var values: [String] = []
            for binding in bindings {
                let value = try exchange(
                    binding.value, for: bound == nil ? "\(local).\(binding.name)" : local, with: &rewriter)
                values.append((bound == nil ? binding.name + ": " : "") + value)
            }
            if let parameters { rewriter.builder.replace(parameters, with: local) }
            let opening = ".map { " + (parameters.map { $0.text + " in " } ?? "")
            let text = bound == nil ? argumentList(values, after: opening) : opening + values.joined()
            lines.append("\t" + text.replacing("\n", with: "\n\t") + " }")
        }
        let body = (lines + ["\t.eraseToAnyPublisher()"]).joined(separator: "\n").replacing("\n", with: "\n\t")
        return "var \(name): AnyPublisher<\(rewriter.respelling(outputType)), Never> {\n\t\(body)\n}"
    }

    /// Puts `text` in the place of adjacent nodes, and gives what stood there.
    private func exchange(_ code: [Node], for text: String, with rewriter: inout Rewriter) throws(Refusal) -> String {
        guard let first = code.first, let last = code.last else { return "" }
        let range = first.range.lowerBound..<last.range.upperBound
        let old = try rewriter.builder.take(
            range, near: first, adding: first.reindenting(range, from: first.indentation, to: ""))
        rewriter.builder.replace(range, near: first, with: text)
        return old.replacing("\r\n", with: "\n")
    }

    /// The sink's statements, if each gives a view a value that is a pure function of the sink's parameters.
    private func assignments(references: [Reference], in graph: MemberGraph) -> [Binding]? {
        let statements =
            (closure.body?.children.drop {
                $0.kind == .guardStatement && $0.firstChild?.name == "self" && $0.firstChild?.nextSibling == $0.body
            }).map(Array.init) ?? []
        let bindings = statements.compactMap { statement -> Binding? in
            let parts = Array(statement.children)
            let value = Array(parts.dropFirst(2))
            let region = Region(value, in: graph.model)
            guard statement.kind == .sequence, parts.count >= 3, parts[1].text == "=", parts[0].kind == .memberAccess,
                value.allSatisfy(PureCode(graph: graph).isPure), !statement.text.contains("\"\"\""),
                references.allSatisfy({ !region.contains($0.node) || Self.isNeutral($0, in: graph) }),
                region.inputs.allSatisfy({ isParameter($0, in: graph) }),
                !parts[0].subtree.contains(where: { isParameter($0, in: graph) }),
                let type = Self.type(ofSlot: parts[0], given: value, in: graph)
            else { return nil }
            return Binding(target: parts[0], value: value, type: type)
        }
        let usesParameter = bindings.contains { $0.value.flatMap(\.subtree).contains { isParameter($0, in: graph) } }
        return bindings.count == statements.count && usesParameter ? bindings : nil
    }

    private func isParameter(_ use: Node, in graph: MemberGraph) -> Bool {
        guard use.isVariableUse else { return false }
        return graph.analysis.model.local(readBy: use).map { closure.child(.parameterClause)?.contains($0) == true }
            ?? Scopes.isImplicit(use.text, at: use)
    }

    private static func isNeutral(_ reference: Reference, in graph: MemberGraph) -> Bool {
        guard case .global = reference.target else { return false }
        return !graph.namesUserInterface(reference.name) && !graph.analysis.mayBeLibraryMember(reference)
    }

    /// The slot's type, which is not optional if the value is not.
    private static func type(ofSlot target: Node, given value: [Node], in graph: MemberGraph) -> String? {
        guard let wanted = graph.speller.type(ofTarget: target) else { return nil }
        return value.count == 1 && graph.speller.type(of: value[0]) == wanted.nonOptional
            ? wanted.nonOptional : wanted.plainlyOptional
    }
}
