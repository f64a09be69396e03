import Controllers
import Naming
import Semantics
import Syntax

/// The protocol through which moved code could reach the controller without knowing its type.
package struct HostProtocol: Sendable {
    /// A wider protocol is the controller by another name.
    package static let requirementLimit = 6

    package struct Requirement: Sendable {
        package let name: String
        /// The declaration, with types as the controller spells them.
        package let text: String
    }

    /// The class and the protocols that it refines, the class first.
    package private(set) var inherited: [String] = []
    package private(set) var requirements: [Requirement] = []
    /// How many ties no protocol can express.
    private(set) var inexpressibleCount = 0
    /// The name of a protocol of the app that does the whole job, so that none is generated.
    package private(set) var existingName: String?
    /// Whether it refines a class.
    package private(set) var isClassBound = false
    /// Whether only classes can adopt what it refines, so that it need not say so.
    private(set) var refinesAnyObject = false

    /// Whether it is what a delegate's protocol should be: a few methods without results.
    var reportsEvents: Bool {
        inherited.isEmpty && !requirements.isEmpty
            && requirements.allSatisfy { $0.text.hasPrefix("func") && !$0.text.contains("->") }
    }

    var isUsable: Bool { inexpressibleCount == 0 && requirements.count <= Self.requirementLimit }

    private enum Need {
        case requirement(String)
        case supertypes([String])
        case inexpressible
    }

    /// `crossesIsolation` tells that a closure which may run off the main actor captures the link.
    init(for ties: [Reference], in move: Move, isBlocked: Bool, crossesIsolation: Bool) {
        let graph = move.graph
        var supertypes: [String] = []
        var frameworkNames: Set<String> = []
        inexpressibleCount = isBlocked ? 1 : 0
        for (name, need) in Self.needs(of: ties, in: graph) {
            switch need {
            case .requirement(let text):
                if !requirements.contains(where: { $0.text == text }) {
                    requirements.append(Requirement(name: name, text: text))
                }
                if graph.controller.frameworkClass.hasMember(named: name) { frameworkNames.insert(name) }
            case .supertypes(let names): supertypes += names
            case .inexpressible: inexpressibleCount += 1
            }
        }
        let classes =
            graph.controller.type.baseClasses.map(\.name) + graph.controller.frameworkClass.lineage.map(\.name)
        let superclass = classes.first(where: supertypes.contains)
        inherited = [superclass].compactMap { $0 } + supertypes.uniqued().filter { !classes.contains($0) }
        isClassBound = superclass != nil
        refinesAnyObject = isClassBound || inherited.contains(where: graph.isClassProtocol)
        if crossesIsolation, !isClassBound { inherited.append("Sendable") }
        let refined = inherited.compactMap { graph.analysis.type(named: $0, at: graph.controller.type.declaration) }
            .flatMap { [$0] + graph.analysis.allConformances(of: $0).compactMap(\.symbol).map(graph.analysis.type) }
            .filter { $0.declaration.kind == .protocolDeclaration }.flatMap(\.declaration.members)
        requirements.removeAll { requirement in
            refined.contains { provided in
                provided.isProperty
                    ? provided.name == requirement.name && requirement.text.hasPrefix("var")
                        && (provided.isSettable || !requirement.text.hasSuffix("set }"))
                    : provided.declaration.signatureWithoutDefaults == requirement.text
            }
        }
        if let superclass { dropRequirements(providedBy: superclass, in: graph) }
        if requirements.isEmpty, inherited.count == 1, refinesAnyObject { existingName = inherited.first }
        if inherited.isEmpty, requirements.isEmpty { existingName = "AnyObject" }
        // A protocol cannot name the controller's generic parameters, nor the types nested in a generic class.
        let controller = graph.controller.type
        if let generics = controller.declaration.child(.genericParameterClause) {
            let hidden = Set(
                generics.children.compactMap(\.name) + controller.members.filter { $0.kind == .type }.map(\.name))
            inexpressibleCount += requirements.filter { !hidden.isDisjoint(with: $0.text.words) }.count
        }
    }

    private mutating func dropRequirements(providedBy superclass: String, in graph: MemberGraph) {
        let bases = graph.controller.type.baseClasses.drop { $0.name != superclass }.map(graph.analysis.type)
        let framework =
            graph.controller.frameworkClass.lineage.first { $0.name == superclass } ?? graph.controller.frameworkClass
        requirements.removeAll { requirement in
            let own = graph.controller.type.members(named: requirement.name)
            let isInherited =
                framework.hasMember(named: requirement.name)
                || bases.contains { !$0.members(named: requirement.name).isEmpty }
            return isInherited && own.allSatisfy(\.isOverride)
        }
    }

    private static func needs(of ties: [Reference], in graph: MemberGraph) -> [(name: String, need: Need)] {
        let byName = Dictionary(grouping: ties, by: \.name)
        var known: [Member: Need] = [:]
        return ties.flatMap { tie -> [(name: String, need: Need)] in
            let alike = byName[tie.name] ?? []
            switch tie.target {
            case .members(let members):
                return members.map { member in
                    let need =
                        known[member]
                        ?? need(for: member, usedBy: alike.filter { $0.members.contains(member) }, in: graph)
                    known[member] = need
                    return (tie.name, need)
                }
            case .framework(let declarer):
                guard tie.node.enclosingCall == nil, !Vocabulary.controllerWork.contains(tie.name),
                    let type = Slots.property(named: tie.name, in: declarer.name)?.node.annotatedType?.text,
                    type.words.allSatisfy({ SDK.library.index.types[$0] != nil })
                else {
                    return [(tie.name, .supertypes([declarer.name]))]
                }
                let isSet = alike.contains { graph.model.mayChange(valueAt: $0.node) }
                return [(tie.name, .requirement("var \(tie.name): \(type) { get\(isSet ? " set" : "") }"))]
            case .selfValue:
                return [
                    (
                        tie.name,
                        graph.expectedTypes(ofSelf: tie.node).map { need(forSupertypes: $0, in: graph) }
                            ?? .inexpressible
                    )
                ]
            default: return [(tie.name, .inexpressible)]
            }
        }
    }

    private static func need(forSupertypes names: [String], in graph: MemberGraph) -> Need {
        canStandForController(names, in: graph) ? .supertypes(names) : .inexpressible
    }

    /// Whether the controller has these types wherever it is built, and a variable can have them.
    static func canStandForController(_ names: [String], in graph: MemberGraph) -> Bool {
        let controller = graph.controller
        let adopted = graph.analysis.allConformances(of: controller.type)
        let bases = controller.type.baseClasses.filter { $0.node.child(.genericParameterClause) == nil }.map(\.name)
        return names.allSatisfy { name in
            if bases.contains(name) || controller.frameworkClass.lineage.contains(where: { $0.name == name }) {
                return true
            }
            // A protocol of UIKit can be adopted through another, or through a class of UIKit.
            guard let conformance = adopted.first(where: { $0.name == name }) else {
                return adopted.contains { graph.analysis.requirements(of: $0).names.contains(name) }
                    || controller.frameworkClass.protocols.contains(name)
            }
            return conformance.symbol?.node.items.contains { $0.kind == .associatedTypeDeclaration } != true
                && conformance.node.compilationConditions == controller.type.declaration.compilationConditions
        }

    }

    private static func need(for member: Member, usedBy ties: [Reference], in graph: MemberGraph) -> Need {
        let controller = graph.controller.type
        let owner = graph.analysis.type(around: member.declaration)
        guard let owner, graph.analysis.lineage(of: controller).contains(where: { $0 === owner }) else {
            // It comes from a protocol, or from an extension of a class of UIKit.
            let bounds =
                member.part.child(.whereClause)?.children.flatMap(\.composedNames).filter { $0 != "Self" } ?? []
            guard let name = owner?.symbol.name ?? member.part.type?.qualifiedName else { return .inexpressible }
            return need(forSupertypes: [name] + bounds, in: graph)
        }
        let declaration = member.declaration
        guard declaration.compilationConditions == controller.declaration.compilationConditions,
            !declaration.hasAttribute("available"),
            member.part == owner.declaration || !member.part.hasAttribute("available"),
            owner === controller || owner.declaration.child(.genericParameterClause) == nil,
            !ties.contains(where: \.reachesWrapper)
        else { return .inexpressible }
        if member.isProperty {
            guard let type = graph.speller.type(ofProperty: member.node), !type.words.contains("Self"),
                member.node.accessor(.get).map({ $0.tokenIndices.count == ($0.body?.tokenIndices.count ?? 0) + 1 })
                    ?? true
            else { return .inexpressible }
            let isSet = member.isSettable && ties.contains { graph.analysis.model.mayChange(valueAt: $0.node) }
            return .requirement("var \(declaration.tree.text[member.nameRange]): \(type) { get\(isSet ? " set" : "") }")
        }
        // A requirement has no default arguments.
        let passesAll = ties.allSatisfy {
            $0.node.enclosingCall.map { $0.arguments.count >= declaration.parameters.count } ?? true
        }
        guard member.kind == .method, passesAll, let signature = declaration.signatureWithoutDefaults,
            !signature.words.contains("Self"), declaration.annotatedType?.text.words.contains("some") != true
        else { return .inexpressible }
        return .requirement((declaration.hasAttribute("discardableResult") ? "@discardableResult " : "") + signature)
    }
}

extension MemberGraph {
    /// Whether only classes can adopt the protocol, so that a reference to it can be unowned.
    func isClassProtocol(_ name: String) -> Bool {
        let symbol = snapshot.type(named: name, at: controller.type.declaration)
        return model.requirements(of: name, declaredAs: symbol, at: controller.type.declaration).isClassBound
    }
}
