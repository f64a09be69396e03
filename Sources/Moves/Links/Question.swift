import Controllers
import Naming
import Semantics
import Syntax

/// A value of the controller that the new object asks for through a closure, each time that it needs it.
package struct Question: Sendable {
    /// That of the controller's member, and of the closure.
    package let name: String
    package let member: Member?
    package let parameters: [(label: String?, name: String, type: String)]
    package let result: String
    package let uses: [Reference]

    var isCall: Bool { member?.kind == .method }
    package var types: [String] { parameters.map(\.type) + [result] }

    /// `uses` all mean the same member.
    init?(for uses: [Reference], in graph: MemberGraph) {
        guard let first = uses.first, first.members.count <= 1,
            uses.allSatisfy({ $0.members == first.members && Self.canAsk(at: $0, in: graph) }),
            !FrameworkClass.object.hasMember(named: first.name), isPlainIdentifier(first.name)
        else { return nil }
        (name, member, self.uses) = (first.name, first.members.first, uses)
        if let member {
            let home = graph.controller.type.declaration
            guard member.declaration.compilationConditions == home.compilationConditions,
                member.declaration.availability == home.availability, !graph.isInGenericBase(member)
            else { return nil }
        }
        guard let method = member, method.kind == .method else {
            guard let type = Self.type(ofPropertyReadBy: uses.map(\.node), in: graph) else { return nil }
            (parameters, result) = ([], type)
            return
        }
        func type(of declaration: Node) -> String? {
            declaration.annotatedType.flatMap {
                $0.kind == .unwrappedType ? nil : graph.speller.type(written: $0, for: first.node)
            }
        }
        let typed = method.declaration.parameters.compactMap { parameter in
            type(of: parameter).map { (label: parameter.label, name: parameter.name ?? "_", type: $0) }
        }
        guard method.hasPlainParameters, typed.count == method.declaration.parameters.count,
            typed.allSatisfy({ isPlainIdentifier($0.name) && $0.name != "_" }),
            uses.allSatisfy({ $0.node.enclosingCall.map(method.isGivenEveryArgument) == true }),
            let result = type(of: method.declaration)
        else { return nil }
        (parameters, self.result) = (typed, result)
    }

    /// The closure does not hold the controller, so it can only be asked while that is sure to be there.
    static func canAsk(at use: Reference, in graph: MemberGraph) -> Bool {
        let isKnown =
            switch use.target {
            case .members: true
            case .framework: use.node.enclosingCall == nil
            default: false
            }
        return isKnown && use.selfBinding == nil && !use.reachesWrapper && use.node.parent?.kind != .capture
            && !graph.model.isInEscapingClosure(use.node) && !graph.model.mayChange(valueAt: use.node)
    }

    /// A closure's result cannot be implicitly unwrapped, so all uses have to take it the same way. A type that asks for
    /// a view is no better than one that holds the controller.
    private static func type(ofPropertyReadBy uses: [Node], in graph: MemberGraph) -> String? {
        guard let first = uses.first, let type = graph.speller.type(of: first), !type.contains("->"),
            graph.analysis.inferType(of: first).flatMap(graph.analysis.externalClass(of:)).map(
                SDK.isOnMainActor(typeNamed:)) != true
        else { return nil }
        guard type.hasSuffix("!") else { return type }
        let forced = uses.map { graph.analysis.forcesValue($0) && $0.suffix?.kind != .forceUnwrap }
        if !forced.contains(false) { return type.nonOptional }
        let isOptional = uses.allSatisfy { use in
            use.kind == .boundName || [.optionalChain, .forceUnwrap].contains(use.suffix?.kind)
                || use.initializedBinding?.node.kind == .optionalBinding
        }
        return isOptional ? type.plainlyOptional : nil
    }
}
