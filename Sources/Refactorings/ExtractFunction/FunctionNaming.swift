import Controllers
import Moves
import Naming
import Semantics
import Syntax

/// What a method for extracted code can be called.
struct FunctionNaming: Sendable {
    private let flow: FunctionFlow
    private let graph: MemberGraph

    private var function: ExtractedFunction { flow.function }
    private var statements: [Node] { function.region.statements }

    init(of flow: FunctionFlow, in graph: MemberGraph) {
        (self.flow, self.graph) = (flow, graph)
    }

    /// Those that tell all that it does: by the comment above it, by its result, or by the one thing that it works on.
    var evidentNames: [String] {
        guard function.resultType == nil else { return isAllAboutItsResult ? [resultName].compactMap(\.self) : [] }
        return [statements[0].commentedName, bindingName ?? setupName]
            .compactMap(\.self)
    }

    var fallback: String { resultName ?? result.map { "make" + $0.capitalizingFirst } ?? "performStep" }

    /// Whether the statement before or after it would have the same name, so that this is only a part of the job.
    var hasSibling: Bool {
        guard function.resultType == nil else { return isBuiltFurther }
        return [statements[0].previousSibling, statements.last?.nextSibling].compactMap(\.self).contains { other in
            statements.allSatisfy(Self.subscribes)
                ? Self.subscribes(other) : subject != nil && Self.subject(of: other)?.name == subject
        }
    }

    /// Whether the code that stays goes on doing to the result what this does, such as adding actions.
    private var isBuiltFurther: Bool {
        function.outputs.contains { output in
            let uses = graph.model.uses(ofLocal: output.local)
            let done = Set(uses.filter(function.region.contains).compactMap(\.suffix?.name))
            return uses.contains { !function.region.contains($0) && $0.suffix?.name.map(done.contains) == true }
        }
    }

    // MARK: By the result

    /// What the code around calls the result.
    private var result: String? {
        let name: String? =
            switch flow.ending {
            case .value: statements[0].initializedBinding?.node.name ?? statements[0].slotName
            case .tail: statements.last?.firstChild.flatMap { $0.kind == .identifier ? $0.name : nil }
            default: function.outputs.count == 1 ? function.outputs[0].local.name : nil
            }
        return name.flatMap { $0.count > 2 && !$0.isPreposition ? $0 : nil }
    }

    /// A question keeps its name. One word, such as `cell`, says less than a type of several.
    private var resultName: String? {
        guard let result, let type = function.resultType?.nonOptional else { return nil }
        let words = result.camelCaseWords
        guard type != "Bool" else { return Vocabulary.questionOpenings.contains(words[0]) ? result : nil }
        guard words.count == 1, result.count < 4 || Vocabulary.fillers.contains(result) else {
            return "make" + result.capitalizingFirst
        }
        let noun = type.hasSystemPrefix ? type.droppingSystemPrefix : type
        return isPlainIdentifier(noun) && noun.camelCaseWords.count > 1 && !graph.topicWords(in: noun).isEmpty
            ? "make" + noun : nil
    }

    /// Whether its statements start only with what it declares, and its result is no value that was there before.
    private var isAllAboutItsResult: Bool {
        let region = function.region
        let deeds = region.nodes.filter { node in
            node.parent?.kind == .codeBlock && !region.isInside([.closure], node) && !node.mayBeResult(in: graph.model)
                && (node.kind == .call || node.kind == .sequence)
        }
        return deeds.allSatisfy { Self.subject(of: $0).map(region.declares) == true }
            && !function.outputs.contains { output in
                output.local.parent?.kind == .optionalBinding
                    && (output.local.parent?.initialValue?.name ?? output.local.name) == output.local.name
            }
    }

    // MARK: By what it works on

    private var subject: String? {
        let names = statements.map { Self.subject(of: $0)?.name }.uniqued()
        return names.count == 1 && names[0]?.isSpelledAsType == false ? names[0] : nil
    }

    /// To call a service is not to set it up.
    private var setupName: String? {
        let isView = Self.subject(of: statements[0]).flatMap(graph.speller.type(of:)).map(graph.namesUserInterface)
        guard isView == true || statements.contains(where: { $0.firstChild?.isAssignmentTarget == true }) else {
            return nil
        }
        return subject.map { "configure" + $0.capitalizingFirst }
    }

    /// `bindTitle` for one subscription to `viewModel.$title`, and `bindViewModel` for several to that.
    private var bindingName: String? {
        guard statements.allSatisfy(Self.subscribes) else { return nil }
        let source = Self.chain(of: statements[0]).prefix { $0.kind != .call && $0.suffix?.kind != .call }.last?.name
        let name = statements.count == 1 ? source.map { String($0.trimmingPrefix("$")) } : subject
        return name.flatMap { $0.isSpelledAsType || $0 == "default" ? nil : "bind" + $0.capitalizingFirst }
    }

    private static func subscribes(_ statement: Node) -> Bool {
        chain(of: statement).contains { $0.kind == .call && $0.calleeName.map(Vocabulary.subscribers.contains) == true }
    }

    /// The variable or the property with which a statement starts.
    private static func subject(of statement: Node) -> Node? {
        chain(of: statement).first { $0.name != "self" }.flatMap { $0.suffix?.kind == .call ? nil : $0 }
    }

    /// The links of a call, or of what is assigned to, from the start.
    private static func chain(of statement: Node) -> [Node] {
        sequence(first: statement.kind == .sequence ? statement.firstChild ?? statement : statement, next: \.base)
            .reversed()
    }
}
