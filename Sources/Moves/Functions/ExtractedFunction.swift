import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax

/// A function made of statements that leave the controller for good, and the call that takes their place.
package struct ExtractedFunction: Sendable {
    /// What the caller evaluates and passes in.
    package struct Parameter: Sendable {
        package var name: String
        package let type: String
        /// The expressions that become the parameter's name. The first is the argument.
        package let uses: [Node]
        package var isInout: Bool
        package var isLabeled = true
        /// The closure that is passed, laid out, if the parameter stands for one that stays.
        var handler: (whole: String, oneLine: String?)?

        package init(name: String, type: String, uses: [Node], isInout: Bool = false) {
            (self.name, self.type, self.uses, self.isInout) = (name, type, uses, isInout)
        }
    }

    package let region: Region
    package var parameters: [Parameter]
    /// The locals that it returns.
    package private(set) var outputs: [(local: Node, type: String)] = []
    package var resultType: String?

    package init(of region: Region, parameters: [Parameter], in graph: MemberGraph) throws(Refusal) {
        self.region = region
        self.parameters = parameters
        for local in region.outputs {
            guard [.patternBinding, .optionalBinding].contains(local.parent?.kind), !local.declaresWeakVariable,
                let type = graph.speller.type(ofLocal: local), !type.contains("->"), !type.hasSuffix("!")
            else { throw Refusal(typeOf: local, isNotEvidentIn: graph) }
            let isCaptured = graph.analysis.model.uses(ofLocal: local).contains {
                region.isInside([.closure], $0) && graph.model.isInEscapingClosure($0)
                    || region.isInside([.accessorBlock, .functionDeclaration], $0)
            }
            let isSet =
                local.binding?.value != nil || local.parent?.kind == .optionalBinding || !local.isVariable
                || graph.analysis.model.uses(ofLocal: local).contains { region.contains($0) && $0.isAssignmentTarget }
            guard !(isCaptured && local.isVariable), isSet, local.parent?.child(.accessorBlock) == nil,
                local.parent?.parent?.hasModifier(.lazy) != true,
                local.binding?.value != nil
                    || !graph.analysis.model.uses(ofLocal: local).contains(where: {
                        !region.contains($0) && $0.isAssignmentTarget
                    })
            else {
                throw Refusal("The statements share the variable `\(local.text)` with the code after them.")
            }
            outputs.append((local, type))
        }
        let tuple = "(\(outputs.map { "\($0.local.text): \($0.type)" }.joined(separator: ", ")))"
        resultType = outputs.count > 1 ? tuple : outputs.first?.type
    }

    package var labels: [String?] { parameters.map { $0.isLabeled ? $0.name : nil } }
    package var types: [String] { parameters.map(\.type) + [resultType].compactMap(\.self) }
    package var arguments: [Node] { parameters.flatMap(\.uses) }

    /// The declaration up to its brace, with a tab for each level.
    package func head(named name: String, modifier: String = "") -> String {
        let list = parameters.map { "\($0.isLabeled ? "" : "_ ")\($0.name): \($0.isInout ? "inout " : "")\($0.type)" }
        return argumentList(list, after: "\(modifier)func \(name)") + (region.maySuspend ? " async" : "")
            + (region.mayThrow ? " throws" : "") + (resultType.map { " -> \($0)" } ?? "") + " {"
    }

    /// The call, with a tab for each level. A handler that is the only one trails.
    package func call(of callee: String, prefix: String = "") -> String {
        let head = prefix + (region.mayThrow ? "try " : "") + (region.maySuspend ? "await " : "") + callee
        let first = region.statements[0]
        let width = TextStyle(of: first.tree.text).width - first.indentation.reduce(0) { $0 + ($1 == "\t" ? 4 : 1) }
        func text(of handler: (whole: String, oneLine: String?), after column: Int) -> String {
            handler.oneLine.flatMap { column + $0.count <= width ? $0 : nil } ?? handler.whole
        }
        let list = parameters.map { parameter in
            let value = parameter.handler.map { text(of: $0, after: parameter.name.count + 7) }
            return (parameter.isLabeled ? "\(parameter.name): " : "") + (parameter.isInout ? "&" : "")
                + (value ?? parameter.uses[0].relativeText())
        }
        if parameters.count(where: { $0.type.contains("->") }) == 1, let handler = parameters.last?.handler {
            let opening = list.count == 1 ? head : argumentList(list.dropLast(), after: head, width: .max)
            if opening.count + handler.whole.prefix(while: { $0 != "\n" }).count < width || list.count == 1 {
                return opening + " " + text(of: handler, after: opening.count + 1)
            }
        }
        let isLong = zip(parameters, list).contains { $0.handler != nil && $1.contains("\n") }
        return argumentList(list, after: head, width: isLong ? 0 : width)
    }

    /// What precedes the call to declare its results, such as `let (x, y) = `.
    package func binding(in analysis: Analysis) -> String {
        guard !outputs.isEmpty else { return "" }
        let isChanged = outputs.contains { output in
            output.local.isVariable
                && analysis.model.uses(ofLocal: output.local).contains {
                    !region.contains($0) && analysis.model.mayChange(valueAt: $0)
                }
        }
        let names = outputs.map(\.local.text).joined(separator: ", ")
        return "\(isChanged ? "var" : "let") \(outputs.count > 1 ? "(\(names))" : names) = "
    }

    /// Gives each parameter the first of its candidates that nothing else in the statements is called.
    package static func naming(
        _ drafts: [(parameter: Parameter, candidates: [String])], in region: Region, without replaced: [Node] = []
    ) -> [Parameter] {
        let passed = drafts.flatMap(\.parameter.uses) + replaced
        var taken = Set(
            region.nodes.filter { node in
                (node.kind == .identifier || node.kind == .boundName)
                    && !passed.contains { $0.contains(node) && $0.kind != .boundName }
            }.compactMap(\.name))
        // A plain name keeps its spelling, which the statements' own scopes respect already.
        let plain = Set(
            drafts.filter { $0.parameter.uses[0].isVariableUse }.map(\.parameter.uses[0].text).filter(isPlainIdentifier)
        )
        taken.formUnion(plain)
        return drafts.map { parameter, candidates in
            var named = parameter
            let first = parameter.uses[0]
            let wanted = candidates.filter(isPlainIdentifier)
            named.name =
                first.isVariableUse && plain.contains(first.text)
                ? first.text : Names.firstFree(of: wanted.isEmpty ? ["value"] : wanted) { !taken.contains($0) }
            taken.insert(named.name)
            return named
        }
    }
}

extension Node {
    /// The text with its later lines relative to `margin`, by default the first line's, for code that is laid out anew.
    func relativeText(to margin: String? = nil, applying edits: [TextEdit] = []) -> String {
        let shifts = reindenting(range, from: margin ?? indentation, to: "").filter { shift in
            !edits.contains { $0.range.overlaps(shift.range) }
        }
        let bytes = try? tree.text.bytes(in: range, applying: edits + shifts)
        return bytes.map { String(decoding: $0.filter { $0 != .carriageReturn }, as: UTF8.self) } ?? text
    }

    /// Whether this is the bound name of a `var`.
    package var isVariable: Bool {
        guard
            let owner = ancestors.first(where: {
                [.patternBinding, .optionalBinding, .bindingPattern, .parameter, .forStatement].contains($0.kind)
            })
        else { return false }
        if owner.kind == .parameter { return owner.annotatedType?.firstToken.keyword == .inout }
        return (owner.kind == .patternBinding ? owner.parent?.introducer : owner.firstToken)?.keyword == .var
    }

    /// The names in a chain from its start, without `self`, for the name of a parameter: `frame`, `viewFrame`.
    package var nameCandidates: [String] {
        let names = sequence(first: self, next: \.base).compactMap { $0.kind == .call ? nil : $0.name }.reversed()
            .filter { !Vocabulary.silentLinks.contains($0) }
            .map { String($0.trimmingPrefix("_")).droppingSystemPrefix.lowercasingFirst }
        return (1...Swift.max(1, names.count)).map { count in
            names.suffix(count).enumerated().map { $0 == 0 ? $1 : $1.capitalizingFirst }.joined()
        }
    }
}

extension Refusal {
    package init(typeOf value: Node, isNotEvidentIn graph: MemberGraph) {
        self.init(
            "The type of `\(value.text)` at \(graph.snapshot.place(of: value)) is not evident. Write it where `\(value.name ?? value.text)` is declared."
        )
    }
}
