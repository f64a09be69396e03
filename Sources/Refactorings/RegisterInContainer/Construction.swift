import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace

/// The calls of one initializer of the controller, from classes that can hold a factory for it.
struct Construction: Sendable {
    struct Call: Sendable {
        let node: Node
        let owner: NominalType
        let member: Member
        let reach: PropertyReach
    }

    enum Argument: Sendable {
        /// The caller passes it to the factory.
        case input(name: String, type: String)
        /// The container has it.
        case singleton(value: String, type: String)
    }

    /// A factory's arguments have no labels.
    private static let mostInputs = 4

    /// Other creations stay as they are.
    let calls: [Call]
    let arguments: [(label: String?, source: Argument)]
    /// The statements after the only call that set the controller up with nothing of their own place.
    private(set) var setup: [Node] = []

    var inputs: [(name: String, type: String)] {
        arguments.compactMap { if case .input(let name, let type) = $0.source { (name, type) } else { nil } }
    }

    /// A cheap look, for whether the action is worth listing.
    static func mayExist(of controller: Controller, in analysis: Analysis) -> Bool {
        analysis.snapshot.nodes(
            spelling: controller.name, near: analysis.snapshot.file(of: controller.type.declaration)
        ).contains {
            $0.kind == .identifier && $0.suffix?.kind == .call
        }
    }

    init(in graph: MemberGraph) throws(Refusal) {
        let (name, declaration) = (graph.controller.name, graph.controller.type.declaration)
        try Refusal.check(
            "`\(name)`",
            [
                "is generic": declaration.child(.genericParameterClause) != nil,
                "is private": declaration.isFilePrivate,
                "is nested in another type": declaration.enclosingType != nil,
                "is only for some systems": !declaration.availability.isEmpty
                    || !declaration.compilationConditions.isEmpty,
            ],
            wayOut: "An installer could not always make it.")
        let registered = graph.snapshot.nodes(spelling: name, near: graph.home).first {
            $0.suffix?.name == "self" && $0.suffix?.receivingCall?.calleeName == "register"
        }
        if let registered {
            throw Refusal("`\(name)` is registered already, at \(graph.snapshot.place(of: registered)).")
        }
        let creations = graph.analysis.creations(of: graph.controller.type)
        let all = creations.compactMap { if case .code(let value) = $0 { Self.call(value, in: graph) } else { nil } }
        guard let first = all.first else {
            throw Refusal(
                "`\(name)` is made \(creations.first?.place(in: graph.snapshot) ?? "nowhere in sight"), where no object of the app could be given a factory."
            )
        }
        let labels = first.node.arguments.map(\.label)
        let calls = all.filter { $0.node.arguments.map(\.label) == labels }
        let members = graph.analysis.members(named: "init", of: graph.controller.type).filter {
            $0.accepts(first.node.arguments)
        }
        let own = members.filter(graph.controller.type.owns)
        let initializers = (own.isEmpty ? members : own).map(\.declaration)
        try Refusal.check(
            "The initializer called at \(graph.snapshot.place(of: first.node))",
            [
                "is overloaded": initializers.count > 1, "is not in sight": initializers.isEmpty && !labels.isEmpty,
                "is private": initializers.contains(where: \.isFilePrivate),
                "is only for some systems": initializers.contains { $0.hasAttribute("available") },
                "can fail or suspend": !initializers.allSatisfy(Self.isPlain)
                    || first.node.unwrapped.parent?.kind == .effectExpression,
            ])
        let parameters = initializers.first?.parameters(matching: first.node.arguments) ?? []
        arguments = try parameters.enumerated().map { index, parameter throws(Refusal) in
            (parameter.label, try Self.source(of: parameter, at: index, in: calls.map(\.node), graph: graph))
        }
        self.calls = calls
        guard inputs.count <= Self.mostInputs else {
            throw Refusal(
                "`\(name)` takes \(inputs.count) values at \(graph.snapshot.place(of: first.node)), which are too many for a closure without labels."
            )
        }
        if calls.count == 1 { setup = setup(after: first, in: graph) }
    }

    private static func call(_ value: Node, in graph: MemberGraph) -> Call? {
        guard value.base?.text == graph.controller.name, value.child(.trailingClosure) == nil,
            !graph.snapshot.isInTest(value),
            let owner = graph.analysis.type(around: value),
            owner.declaration.kind == .classDeclaration, !graph.family.contains(where: { $0 === owner }),
            graph.isBuiltWithController(owner), graph.isBuiltWithController(graph.snapshot.file(of: value)),
            let member = owner.members.first(where: { $0.node.contains(value) }),
            let reach = PropertyReach(from: value, in: member, model: graph.model),
            !value.hasInnerComment
        else { return nil }
        return Call(node: value, owner: owner, member: member, reach: reach)
    }

    private static func isPlain(_ initializer: Node) -> Bool {
        let signature = initializer.tree.text[
            initializer.introducer.range
                .lowerBound..<(initializer.child(.parameterClause) ?? initializer).range.lowerBound]
        return signature.allSatisfy { $0.isLetter || $0 == " " } && !initializer.isFilePrivate
            && !initializer.hasAttribute("available")
            && initializer.asFunction?.throwsOrSuspends == false
    }

    private static func source(of parameter: Node, at index: Int, in calls: [Node], graph: MemberGraph) throws(Refusal)
        -> Argument
    {
        let values = calls.compactMap { $0.arguments[index].firstChild }
        // The container is asked after the other arguments are evaluated.
        let hasEffects = calls.flatMap(\.arguments).contains { $0.subtree.contains { $0.kind == .call } }
        if !hasEffects, Set(values.map(\.text)).count == 1,
            let singleton = values.first.flatMap({ Singleton(at: $0, in: graph.analysis) }),
            (try? singleton.constantType(in: graph)) == singleton.typeName,
            singleton.isOfTheSystem || singleton.access.name?.hasPrefix("shared") == true
        {
            return .singleton(value: singleton.access.text, type: singleton.typeName)
        }
        guard let written = parameter.annotatedType, let name = parameter.name, isPlainIdentifier(name),
            !["_", "container"].contains(name),
            let type = graph.speller.type(written: written, for: graph.controller.type.declaration),
            !written.isVariadic, written.qualifiers.allSatisfy({ $0 == "any" }),
            !["->", "!"].contains(where: type.contains)
        else {
            throw Refusal(
                "The parameter `\(parameter.name ?? "")` is a closure, or has a type that a container cannot pass on.")
        }
        return .input(name: name, type: type)
    }

    private func setup(after call: Call, in graph: MemberGraph) -> [Node] {
        guard let creation = BoundCreation(of: call.node, in: graph), creation.statement.kind == .variableDeclaration,
            !(inputs.map(\.name) + ["container", "input"]).contains(creation.local.text)
        else { return [] }
        let (analysis, file) = (graph.analysis, graph.snapshot.file(of: call.node))
        let references = analysis.references(in: call.member, of: call.owner)
        let reserved = inputs.map(\.name) + ["container", "input", "install"]
        let privateNames = Set(
            file.tree.root.subtree.filter { $0.kind.isDeclaration && $0.isFilePrivate }.flatMap(\.declaredNames))
        return Array(
            sequence(first: creation.statement, next: \.nextSibling).dropFirst().prefix { statement in
                guard let target = statement.firstChild, target.isAssignmentTarget,
                    analysis.model.local(readBy: target.chainRoot) == creation.local,
                    statement.firstToken.startsLine, statement.nextSibling != nil, statement.availability.isEmpty
                else { return false }
                let region = Region([statement], in: analysis.model)
                return region.inputs.allSatisfy { analysis.model.local(readBy: $0) == creation.local }
                    && !region.mayThrow
                    && !region.maySuspend
                    && !statement.subtree.contains {
                        $0.name.map(privateNames.contains) == true || $0.kind == .macroExpansion
                    }
                    && references.filter { statement.contains($0.node) }.allSatisfy { reference in
                        guard case .global = reference.target else { return false }
                        return !analysis.isUndeclared(reference) && !reserved.contains(reference.name)
                    }
            })
    }
}
