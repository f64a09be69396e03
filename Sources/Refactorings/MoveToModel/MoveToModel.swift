import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax
import Workspace

/// Moves a method whose callers all pass one model value, or its properties, to that model.
///
/// Before:
///
///     label.text = makeTitle(name: person.name, age: person.age)
///
/// After:
///
///     label.text = person.title
enum MoveToModel: Refactoring {
    static let id = "move-to-model"
    static let kind = "refactor.move.model"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard let method = site.function(at: request), !method.isOverride,
            !method.declaration.parameters.isEmpty,
            ModelArgument.mayExist(for: method, at: site)
        else { return [] }
        return [
            action(variant: "model", title: "Move `\(method.fullName)`", at: site) { () throws(Refusal) in
                try plan(moving: method, in: site.graph, name: request.name)
            }
        ]
    }

    private static func plan(moving method: Member, in graph: MemberGraph, name: String?) throws(Refusal)
        -> MethodRelocation
    {
        let state = PassedState.all(readBy: method, in: graph)
        if state.isEmpty, let helper = try graph.helpers(ofStateless: method).first {
            throw Refusal("`\(method.fullName)` calls `\(helper.fullName)` of the controller. Move that first.")
        }
        let calls = try MethodCalls(of: method, in: graph)
        try PassedState.check(state, isInReachOf: calls, in: graph)
        let receiver = try ModelArgument.receiver(of: calls, in: graph)
        let (model, references) = (
            receiver.type, graph.references(in: method).filter { !state.flatMap(\.uses).contains($0.node) }
        )
        let isInController = model.name.hasPrefix(graph.controller.type.symbol.name + ".")
        if !isInController, let own = references.first(where: { $0.members.contains { $0 != method } }) {
            throw Refusal(
                "`\(method.fullName)` uses `\(own.name)` of the controller, which `\(model.name)` should not know.")
        }
        if let view = references.first(where: { graph.namesViewClass($0) }) {
            throw Refusal("`\(method.fullName)` works with `\(view.name)`, which `\(model.name)` should not know.")
        }
        if let hidden = model.hiddenName(among: references) {
            throw Refusal("`\(hidden)` could mean something else in `\(model.name)`.")
        }
        let plan = try MovePlan(
            MoveRequest(
                graph: graph, seeds: [method], arguments: state.flatMap(\.uses),
                repeatedTypes: method.declaration.exposedNames + state.map(\.type)), moving: [method])
        var moved = try named(calls, receiver: receiver, state: state, requested: name, in: graph)
        moved.isIsolated =
            !model.isIsolated && !method.declaration.hasModifier(.nonisolated)
            && (graph.needsMainActor(plan.move) || calls.uses.contains(where: \.isAwaited))
        let destination = "\(model.name).\(moved.name)"
        // A model that other targets build too may not see there what the method names.
        guard let declaration = model.declared?.declaration, case let file = graph.snapshot.file(of: declaration),
            plan.fits(into: file), graph.sharesModule(with: declaration), !file.looksGenerated,
            plan.exposure.companions.isEmpty
        else {
            return try MethodRelocation(
                [moved], by: Relocation(plan, toFileNamed: graph.fileStem(extending: model)), destination: destination)
        }
        return try MethodRelocation(
            [moved], by: Relocation(plan, into: file), into: declaration, destination: destination)
    }

    private static func named(
        _ calls: MethodCalls, receiver: MovedMethod.Receiver, state: [PassedState], requested: String?,
        in graph: MemberGraph
    ) throws(Refusal) -> MovedMethod {
        let declaration = calls.method.declaration
        let kept = declaration.parameters.filter { own in !receiver.parameters.contains { $0.parameter == own } }
        let isProperty =
            kept.isEmpty && state.isEmpty && calls.method.hasResult
            && declaration.asFunction?.throwsOrSuspends == false
            && declaration.child(.genericParameterClause) == nil && !declaration.hasAttribute("discardableResult")
            && !calls.uses.contains(where: declaration.contains)
        func isFree(_ name: String) -> Bool {
            isPlainIdentifier(name)
                && !receiver.type.isTaken(
                    name, labels: isProperty ? nil : kept.map(\.label) + state.map(\.name), except: calls.uses)
                && !graph.references(in: calls.method).contains {
                    $0.name == name && !$0.members.contains(calls.method)
                }
        }
        if let requested {
            try MemberGraph.check(functionName: requested)
            guard isFree(requested) else {
                throw Refusal("The name `\(requested)` is taken in `\(receiver.type.name)`.")
            }
        }
        let words = calls.method.name.dropping(typeName: receiver.type.simpleName).camelCaseWords
        let isMaker =
            words.count > 1
            && Vocabulary.computingVerbs.contains(words[0])
        let short = words.dropFirst(isProperty && isMaker ? 1 : 0).joined().lowercasingFirst
        // A getter reads as a question, so what may act stays a method unless its name says that it only makes a value.
        let isCommand =
            short.camelCaseWords.first.map { $0.isVerb && !["can", "has", "is", "should"].contains($0) } == true
        let acts = isCommand || (!isMaker && graph.model.effects(of: declaration.asFunction?.statements ?? []).acts)
        let name = requested ?? Names.firstFree(of: [short, graph.screenSpecific(short)], isFree: isFree)
        return MovedMethod(calls: calls, name: name, receiver: receiver, state: state, isProperty: isProperty && !acts)
    }
}

extension SourceFile {
    /// Whether the header says that a tool writes this file, and would drop an addition.
    fileprivate var looksGenerated: Bool {
        tree.comments(beforeToken: 0).contains {
            ["generated", "do not edit"].contains(where: $0.text.lowercased().contains)
        }
    }
}

extension MemberGraph {
    fileprivate func namesViewClass(_ reference: Reference) -> Bool {
        guard reference.name.isSpelledAsType else { return false }
        guard let declared = analysis.type(named: reference.name, at: reference.node) else {
            return Self.isOfUserInterface(reference.name) && reference.node.parent?.name?.isSpelledAsType != true
        }
        return declared.declaration.kind == .classDeclaration
            && declared.externalBase.map(Self.isOfUserInterface) == true
    }
}
