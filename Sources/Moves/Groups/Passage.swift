import Controllers
import Naming
import Semantics
import Syntax

/// Consecutive statements that can become a method of another object, given the locals that they read.
package struct Passage: Measurable, Sendable {
    package let member: Member
    package let function: ExtractedFunction
    package let references: [Reference]

    package var statements: [Node] { function.region.statements }
    package var codeLines: Int { statements.codeLines }

    /// It fails if they give the code around them a value, an error or an early exit.
    ///
    /// `values` are expressions in them that their caller evaluates and passes in.
    package init?(_ statements: [Node], in member: Member, graph: MemberGraph, values: [Node] = []) {
        let region = Region(statements, in: graph.model)
        guard statements.allSatisfy(\.firstToken.startsLine) || statements.count == 1, region.outputs.isEmpty,
            Region.exit(from: statements, allowsReturn: true, in: graph.model) == nil, !region.maySuspend,
            statements.last?.mayBeResult(in: graph.model) == false,
            graph.model.useOfFunctionName(in: statements) == nil,
            statements.first?.availability == member.declaration.availability
        else { return nil }
        func isPassed(_ node: Node) -> Bool { values.contains { $0.contains(node) } }
        references = graph.references(in: member).filter { region.contains($0.node) && !isPassed($0.node) }
        let selves = Set(references.filter(\.usesSelf).map(\.node.chainRoot))
        var parameters: [ExtractedFunction.Parameter] = []
        for use in region.inputs where !selves.contains(use) && !isPassed(use) {
            let isVariable = graph.analysis.model.local(readBy: use)?.isVariable == true
            guard !use.isAssignmentTarget,
                !isVariable || !(graph.analysis.model.mayChange(valueAt: use) || region.isInside([.closure], use)),
                let type = graph.speller.parameterType(of: use), !type.contains("->"),
                !type.hasSuffix("!"), !type.words.contains(graph.controller.name), isPlainIdentifier(use.text)
            else { return nil }
            if !parameters.contains(where: { $0.name == use.text }) {
                parameters.append(.init(name: use.text, type: type, uses: [use]))
            }
        }
        for same in values.map(\.text).uniqued().map({ text in values.filter { $0.text == text } }) {
            guard let type = graph.speller.parameterType(of: same[0]), !type.contains("->"), !type.hasSuffix("!") else {
                return nil
            }
            let source = sequence(first: same[0], next: \.base).compactMap(\.name).first
            let names = [
                same[0].kind == .subscriptCall ? source?.singular : source?.droppingLastPreposition,
                type.words.last?.camelCaseWords.last?.lowercasingFirst,
            ]
            let name = names.compactMap(\.self).first { name in
                isPlainIdentifier(name) && !parameters.contains { $0.name == name }
                    && !region.nodes.contains {
                        [.identifier, .boundName].contains($0.kind) && $0.name == name && !isPassed($0)
                    }
            }
            guard let name else { return nil }
            parameters.insert(.init(name: name, type: type, uses: same), at: 0)
        }
        guard parameters.count <= 3,
            let function = try? ExtractedFunction(of: region, parameters: parameters, in: graph)
        else { return nil }
        (self.member, self.function) = (member, function)
    }

    /// The property that it uses most, of those that `counts` admits.
    package func mainProperty(where counts: (Member) -> Bool) -> Member? {
        let used = references.flatMap(\.members).filter { $0.isProperty && !$0.isStatic && counts($0) }
        return used.uniqued().max { left, right in used.count { $0 == left } < used.count { $0 == right } }
    }
}

extension Node {
    /// Whether this statement may be the value of the function, the closure or the `if` that it is all of.
    package func mayBeResult(in model: Model) -> Bool {
        guard let block = parent, block.kind == .codeBlock else { return true }
        guard block.firstChild == block.lastChild, let owner = block.parent,
            kind != .sequence || firstChild?.isAssignmentTarget != true
        else { return false }
        switch owner.kind {
        case .functionDeclaration: return owner.annotatedType != nil
        case .accessor: return owner.child(.name)?.firstToken.keyword == .get
        case .accessorBlock, .patternBinding: return true
        case .switchCase: return owner.parent?.mayBeResult(in: model) ?? true
        case .ifExpression:
            return Array(sequence(first: owner, next: \.parent).prefix { $0.kind == .ifExpression }).last?.mayBeResult(
                in: model)
                ?? true
        case .closure:
            let expected = model.type(expectedOf: owner)?.nonOptional.signature?.result ?? model.type(of: self)
            return expected?.isVoid != true
        default: return false
        }
    }
}
