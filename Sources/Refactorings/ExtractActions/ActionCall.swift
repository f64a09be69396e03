import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// One thing that a controller asks of a service or of UIKit, in the shape of an action.
struct ActionCall: Sendable {
    struct Input: Sendable {
        let name: String
        let label: String?
        let type: String
        /// The operands and operators of the value.
        let value: [Node]
    }

    /// What is replaced.
    let node: Node
    let member: Member
    /// The names that the action could have, the best first.
    private(set) var names: [String]
    private(set) var inputs: [Input] = []
    private(set) var output = "Void"
    /// The closure that is given the result later, how many values it takes, and its label.
    private(set) var completion: (closure: Node, count: Int, label: String?)?
    /// What the action's closure evaluates, up to its arguments.
    private(set) var callee: String
    private(set) var form = Form.call
    /// The controller's `self` there.
    let controller: String
    /// Arguments that are always the same.
    private(set) var fixedArguments: [String] = []

    /// Where the call passes the controller on, among the inputs.
    private(set) var controllerArgument: (index: Int, label: String?)?

    enum Form: Sendable {
        case call, read, write
    }

    var needsController: Bool { callee.hasPrefix("controller.") || controllerArgument != nil }

    /// Equal for calls that one action serves.
    var key: String {
        "\(callee) \(form) \(inputs.map { ($0.label ?? "") + $0.type }) \(fixedArguments) \(completion?.count ?? -1)"
            + " \(controllerArgument?.index ?? -1) \(controllerArgument?.label ?? "")"
    }

    /// The use of a service at `use`.
    init(at use: Node, of service: UsedService, in member: Member, graph: MemberGraph) throws(Refusal) {
        let place = graph.snapshot.place(of: use)
        func refusal(_ cause: String) -> Refusal { Refusal("At \(place), `\(service.name)` \(cause).") }
        guard let access = use.suffix, access.kind == .memberAccess, let name = access.name else {
            throw refusal("is handed on or may be nil, and no closure can stand for that")
        }
        guard let controller = Self.controller(at: use, in: member, graph: graph) else {
            throw refusal("is used where the controller does not exist, or is not held")
        }
        let call = access.suffix.flatMap { $0.kind == .call ? $0 : nil }
        let found = (service.type.map { graph.analysis.members(named: name, of: $0) } ?? []).filter { member in
            !member.isStatic
                && (call.map { member.kind == .method && member.accepts($0.arguments) } ?? member.isProperty)
        }
        let declared =
            found.contains { $0.part.kind == .protocolDeclaration }
            ? found.filter { $0.part.kind == .protocolDeclaration } : found
        guard declared.count == 1, let target = declared.first, !target.declaration.isFilePrivate,
            target.declaration.availability.isEmpty, target.declaration.compilationConditions.isEmpty,
            service.type?.declaration.kind != .actorDeclaration, !target.declaration.hasModifier(.mutating)
        else { throw refusal("has no one `\(name)` that carve can see") }
        (self.member, self.controller, callee) = (member, controller, "\(service.name).\(name)")
        let owner = (service.holder?.name ?? service.type?.symbol.simpleName ?? "").lowercasingFirst
        // A bare verb takes the service's subject: `pausePlayback` for `PlaybackManager.pause()`.
        let words = (service.type?.symbol.simpleName ?? "").camelCaseWords
        let subject = (words.joined().namesService ? words.dropLast() : words).joined()
        let isBare = call != nil && name.camelCaseWords.count == 1 && !subject.lowercased().hasPrefix(name)
        names = (isBare ? [name + subject] : []) + [name, owner + name.capitalizingFirst]
        node = call ?? (access.isAssignmentTarget ? access.parent ?? access : access)
        let speller = graph.speller
        func checked(_ type: String?) throws(Refusal) -> String {
            guard let type, !type.contains("->"), !type.hasSuffix("!"), !type.words.contains(graph.controller.name)
            else { throw refusal("takes or gives a value whose type an action cannot have") }
            return type
        }
        func spelled(_ written: Node?) throws(Refusal) -> String {
            let isPlain = written.map {
                !$0.text.contains("inout ") && !$0.text.contains("@") && $0.parent?.text.hasSuffix("...") != true
            }
            return try checked(
                written.flatMap {
                    isPlain == true ? speller.type(written: $0, for: graph.controller.type.declaration) : nil
                })
        }
        guard node.hasNoCommentOutsideClosures else { throw refusal("is called with comments between the arguments") }
        guard let call else {
            let type = try checked(speller.type(ofProperty: target.node, for: graph.controller.type.declaration))
            if access.isAssignmentTarget, access.nextSibling?.text == "=", access.parent?.firstChild == access {
                (form, names) = (.write, names.map { "set" + $0.capitalizingFirst })
                inputs = [Input(name: "value", label: nil, type: type, value: Array(node.children.dropFirst(2)))]
                guard service.holder == nil || service.type?.declaration.kind != .structDeclaration else {
                    throw refusal("is a value that is changed")
                }
            } else {
                guard !graph.analysis.model.mayChange(valueAt: access) else { throw refusal("is changed in place") }
                (form, output) = (.read, type)
            }
            return
        }
        guard target.declaration.asFunction?.throwsOrSuspends == false,
            var pairs = target.declaration.parameters(matching: call.arguments).map({ Array(zip($0, call.arguments)) }),
            !target.declaration.parameters.contains(where: { $0.initialValue?.text.hasPrefix("#") == true })
        else { throw refusal("can throw or suspend, or notes where it is called") }
        let isUsed = call.parent?.kind != .codeBlock || !target.declaration.hasAttribute("discardableResult")
        if target.hasResult { output = try spelled(target.declaration.annotatedType) }
        guard isUsed || !target.hasResult else { throw refusal("gives a result that is dropped") }
        if let (parameter, argument) = pairs.last, let closure = argument.firstChild, closure.kind == .closure,
            let results = parameter.annotatedType?.completionResults, !target.hasResult
        {
            let types = try results.map { result throws(Refusal) in try spelled(result) }
            output = types.count == 1 ? types[0] : types.isEmpty ? "Void" : "(\(types.joined(separator: ", ")))"
            completion = (closure, types.count, parameter.label)
            pairs.removeLast()
        }
        inputs = try pairs.map { parameter, argument throws(Refusal) in
            guard argument.kind == .argument, let value = argument.firstChild, let name = parameter.name,
                isPlainIdentifier(name)
            else { throw refusal("is given a closure that is no completion handler") }
            return Input(
                name: name, label: argument.label, type: try spelled(parameter.annotatedType), value: [value])
        }
        // The singleton was made before the arguments were evaluated, and would now be made after them.
        if Singleton(at: use, in: graph.analysis)?.isTimeless(in: graph.analysis) == false,
            graph.references(in: member).contains(where: { reference in
                reference.isMember && reference.node.enclosingCall != nil
                    && inputs.contains { $0.value[0].contains(reference.node) }
            })
        {
            throw refusal("could be made after an argument that has effects, and not before it")
        }
        // Every action is given the controller already.
        if let index = inputs.firstIndex(where: {
            $0.type.nonOptional == "UIViewController" && $0.value[0].text == controller
        }) {
            controllerArgument = (index, inputs.remove(at: index).label)
        }
    }

    /// A statement of a handler that presents, pushes or dismisses.
    init?(presenting call: Node, in member: Member, graph: MemberGraph) {
        let known = [
            "dismiss": "dismiss", "present": "present", "popViewController": "goBack", "pushViewController": "push",
        ]
        guard call.parent?.kind == .codeBlock, let method = call.calleeName, let name = known[method],
            call.isOneLineWithoutComments,
            let reference = graph.references(in: member).first(where: { $0.node.chainEnd == call }),
            case .framework = reference.target, let access = call.base,
            access == reference.node
                || (reference.name == "navigationController" && access.base == reference.node.suffix
                    && access.isOptionalChain),
            let controller = Self.controller(at: call, in: member, graph: graph)
        else { return nil }
        let given = call.arguments.prefix { $0.label == nil && $0.kind == .argument }
        let rest = call.arguments.dropFirst(given.count).map(\.text)
        guard given.count == (["present", "push"].contains(name) ? 1 : 0),
            ["animated: true", "animated: false"].contains(rest.first),
            rest.dropFirst().allSatisfy({ $0 == "completion: nil" })
        else { return nil }
        (node, self.member, self.controller, names) = (call, member, controller, [name, name + "Screen"])
        callee = "controller." + (access == reference.node ? "" : "navigationController?.") + method
        fixedArguments = [rest[0]]
        inputs = given.compactMap(\.firstChild).map {
            Input(name: "screen", label: nil, type: "UIViewController", value: [$0])
        }
    }

    /// The name for the controller at a place, if it is there already and is not optional.
    private static func controller(at node: Node, in member: Member, graph: MemberGraph) -> String? {
        guard graph.controller.type.owns(member), graph.isOpen(member),
            member.kind != .initializer || !member.precedesDelegation(node),
            let reach = PropertyReach(from: node, in: member, model: graph.model),
            node.availability == member.declaration.availability,
            node.compilationConditions == member.declaration.compilationConditions,
            !node.ancestors.contains(where: { $0.kind == .interpolatedString })
        else { return nil }
        guard reach.closure != nil,
            let closure = node.ancestors.first(where: { $0.kind == .closure && graph.model.mayEscape($0) })
        else { return "self" }
        let visible = graph.references(in: member).filter { use in
            use.usesSelf && closure.body?.contains(use.node) == true && use.selfBinding?.declaresWeakVariable != true
                && use.selfBinding
                    == graph.analysis.model.scopes(around: node).declaration(
                        of: use.selfBinding?.name ?? "self", at: node)
        }
        return visible.first.map { $0.selfBinding?.text ?? "self" }
    }
}
