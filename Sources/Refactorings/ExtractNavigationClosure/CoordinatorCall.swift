import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax

/// Replaces a call to the coordinator with a closure that the coordinator sets where it makes the controller.
struct CoordinatorCall: PlannedEdit {
    let destination: String
    private let call: Node
    private let graph: MemberGraph
    private let holder: Member
    private let parameters: [(declaration: Node, type: String)]
    private let creations: [BoundCreation]

    var otherSources: [Node] { creations.map(\.local) }

    /// The statements that call a method of a property which is named for a coordinator's job.
    static func candidates(in members: [Member], analysis: Analysis) -> [Navigation] {
        members.filter { !$0.isStatic }.flatMap { member in
            member.node.subtree.filter { call in
                guard call.kind == .call, call.parent?.kind == .codeBlock,
                    let receiver = call.asCall?.receiver?.unwrapped,
                    let name = receiver.name,
                    ["coordinator", "navigator", "router"].contains(where: name.lowercased().hasSuffix)
                else { return false }
                return Vocabulary.navigationVerbs.contains(call.calleeName?.camelCaseWords.first ?? "")
                    && analysis.ownProperty(receiver)?.isLazy == false
            }
            .map { Navigation(member: member, call: $0) }
        }
    }

    init(_ navigation: Navigation, in graph: MemberGraph, name: String?) throws(Refusal) {
        let (call, place) = (navigation.call, graph.snapshot.place(of: navigation.call))
        creations = try BoundCreation.all(in: graph)
        guard let injected = InjectedCoordinator(of: graph),
            call.asCall?.receiver.flatMap(graph.analysis.ownProperty) == injected.holder,
            !graph.membersRunWhileLoading.contains(navigation.member),
            !creations.contains(where: { graph.model.isInEscapingClosure($0.statement) })
        else {
            throw Refusal(
                "carve cannot show that the coordinator called at \(place) is always the one that made the controller.")
        }
        let methods = graph.analysis.members(named: call.calleeName ?? "", of: injected.type).filter {
            $0.accepts(call.arguments)
        }
        guard methods.count == 1, let method = methods.first, !method.hasResult, call.child(.trailingClosure) == nil,
            method.declaration.asFunction?.throwsOrSuspends == false,
            let matched = method.declaration.parameters(matching: call.arguments)
        else { throw Refusal("The call at \(place) is not a plain one of a single method.") }
        parameters = try zip(matched, call.arguments).map { parameter, argument throws(Refusal) in
            guard let value = argument.firstChild, let type = graph.speller.type(expectedOf: value),
                parameter.name.map(isPlainIdentifier) == true
            else {
                throw Refusal(typeOf: argument.firstChild ?? argument, isNotEvidentIn: graph)
            }
            return (parameter, type)
        }
        destination = try Names.propertyName(
            requested: name, suggestions: [method.name, "on" + method.name.capitalizingFirst], in: graph)
        (self.call, self.graph, holder) = (call, graph, injected.holder)
    }

    func newName(in graph: MemberGraph) -> String? { destination }

    var cost: Cost {
        Cost(
            "leaves other uses of the coordinator",
            if: graph.uses(of: holder).count { $0.user.kind != .initializer } > 1)
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        guard let callee = call.base, let start = callee.base?.unwrapped.nameRange else { return try builder.finish() }
        builder.replace(start.lowerBound..<callee.range.upperBound, near: call, with: destination + "?")
        for argument in call.arguments { builder.removeLabel(of: argument) }
        let names = parameters.compactMap(\.declaration.name)
        let arguments = zip(parameters, names).map { ($0.declaration.label.map { $0 + ": " } ?? "") + $1 }
        // The coordinator is held as it was.
        let head =
            (holder.holdsStrongly ? [] : ["[weak self]"]) + (names.isEmpty ? [] : [names.joined(separator: ", ")])
        let closure =
            "{ \((head + (head.isEmpty ? [] : ["in "])).joined(separator: " "))self\(holder.holdsStrongly ? "" : "?").\(callee.name ?? "")(\(arguments.joined(separator: ", "))) }"
        for creation in creations {
            creation.insert("\(creation.indentation)\(creation.local.text).\(destination) = \(closure)", into: &builder)
        }
        let isIsolated = creations.map(\.local).allSatisfy(graph.isOnMainActor)
        let type = (isIsolated ? [] : graph.isolation) + ["(\(parameters.map(\.type).joined(separator: ", "))) -> Void"]
        let declaration = "var \(destination): (\(type.joined(separator: " ")))?"
        guard let settings = idleSettings else {
            builder.insert(property: declaration, into: graph.controller.type)
            return try builder.finish()
        }
        builder.replace(holder.declaration, with: declaration)
        for setting in settings {
            builder.replace(Departure.lines(around: setting.range, in: setting.tree.text), near: setting, with: "")
        }
        return try builder.finish()
    }

    /// The statements that set the coordinator, if nothing reads it any more.
    private var idleSettings: [Node]? {
        let outside = graph.outside.uses(of: holder)
        let settings = outside.certain.compactMap(\.parent)
        let isIdle =
            graph.controller.type.owns(holder) && graph.uses(of: holder).count == 1 && outside.doubts.isEmpty
            && !holder.hasObservers
            && holder.declaration.leadingComments.isEmpty && holder.declaration.children(.patternBinding).count == 1
            && !graph.mayBeWitness(holder) && !graph.isReachedAtRunTime(holder)
            && outside.certain.allSatisfy(\.isAssignmentTarget)
            && settings.allSatisfy {
                $0.firstToken.startsLine && $0.endWithTrailingComments == $0.range.upperBound
                    && $0.leadingComments.isEmpty
            }
        return isIdle ? settings : nil
    }
}
