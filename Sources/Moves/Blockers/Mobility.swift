import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// Decides whether a member could live in another object at all, whatever moves with it.
package struct Mobility {
    /// What only a controller should do. A helper that does it stays, and the new object calls back.
    private static let controllerWork: Set = [
        "present", "dismiss", "show", "showDetailViewController", "performSegue", "navigationController",
        "navigationItem", "tabBarController", "splitViewController", "addChild", "presentingViewController",
    ]
    private static let harmlessAttributes: Set = ["discardableResult", "available", "MainActor", "inline", "objc"]

    package let graph: MemberGraph
    private let reachedByDeinit: Set<Member>

    package init(in graph: MemberGraph) {
        self.graph = graph
        reachedByDeinit = graph.membersReachedByDeinit
    }

    /// Why the code of a member that must move cannot.
    package func obstacle(toCodeOf name: String, _ references: [Reference]) -> Refusal? {
        for reference in references {
            switch reference.target {
            case .superclass:
                return Refusal("`\(name)` calls `super`, as static cells need. Only the controller can do that.")
            case .selfType where !graph.subclasses.isEmpty:
                return Refusal("`\(name)` uses `Self`, which can be a subclass of `\(graph.controller.name)`.")
            case .global where graph.library.isAmbiguous(reference):
                return Refusal(
                    "`\(name)` calls `\(reference.name)`, which may be a method of "
                        + "\(graph.controller.libraryBase.map { "`\($0)`" } ?? "a library's extension") or a "
                        + "global function. If it is a method, write `self.\(reference.name)`.")
            case .members(let members)
            where members.contains(where: { $0.isStatic && $0.kind != .type && graph.isRedeclared($0) }):
                return Refusal("`\(name)` uses `\(reference.name)`, a class member that a subclass overrides.")
            default: break
            }
            if reference.usesSelf, let function = escapingLocalFunction(around: reference.node) {
                return Refusal("`\(name)` hands out its local function `\(function)`, which holds the controller.")
            }
        }
        return nil
    }

    /// Why a member that must move cannot.
    package func obstacle(toSeed seed: Member, among seeds: [Member]) -> Refusal? {
        if let use = graph.uses(of: seed).first(where: {
            !$0.reference.members.allSatisfy { seeds.contains($0) || !graph.controller.type.owns($0) }
        }) {
            return Refusal(
                "`\(use.user.fullName)` calls `\(seed.fullName)` or an overload of it, and the argument's type is "
                    + "not evident."
            )
        }
        if let obstacle = obstacle(toCodeOf: seed.fullName, graph.references(in: seed)) { return obstacle }
        if reachedByDeinit.contains(seed) {
            return Refusal("`deinit` calls `\(seed.fullName)`, directly or through others.")
        }
        if let place = graph.outside.uses(of: seed).doubtful {
            return Refusal("`\(seed.fullName)` may be called at \(graph.outside.description(ofDoubt: place)).")
        }
        if seed.kind == .storedProperty,
            !hasValueFromStart(seed) || !seed.declaration.attributes.isEmpty || seed.hasObservers
                || !graph.uses(of: seed).allSatisfy({ canRedirect($0, to: seed) })
                || !graph.analysis.model.hasTimelessInitialValue(seed)
        {
            return Refusal("`\(seed.name)` answers the protocol, but is state that has to stay in the controller.")
        }
        if seed.declaration.hasModifier(.nonisolated) {
            return Refusal(
                "`\(seed.fullName)` is `nonisolated`, so it may run on a thread where no link to the controller is safe."
            )
        }
        if seed.isAction
            || graph.controller.frameworkClass.hasMember(named: seed.name) && seed.isProperty
            || (seed.isOverride
                && graph.controller.frameworkClass.lineage.dropFirst(
                    graph.controller.frameworkClass.name == "UIViewController" ? 0 : 1
                ).contains { $0.hasMember(named: seed.name) })
        {
            return Refusal("`\(seed.fullName)` answers the protocol, but has another role in the controller too.")
        }
        if let use = graph.uses(of: seed).first(where: {
            $0.reference.selector != nil || $0.reference.isUnappliedMethod
        }) {
            return Refusal("`\(use.user.fullName)` takes `\(seed.fullName)` as a value or a selector.")
        }
        return nil
    }

    /// The cheap part of the decision for a member that may move.
    package func mayMove(_ member: Member, allowing attributes: Set<String> = [], withControllerWork: Bool = false)
        -> Bool
    {
        let declaration = member.declaration
        guard graph.controller.type.owns(member), [.method, .type].contains(member.kind) || member.isProperty,
            member.node.child(.boundName) != nil || !member.isProperty,
            declaration.children(.patternBinding).count <= 1,
            !member.isOverride, !declaration.hasModifier(.dynamic), !declaration.hasModifier(.nonisolated),
            ![.public, .open, .package].contains(declaration.accessModifier?.firstToken.keyword ?? .none),
            member.part.kind != .extensionDeclaration || !member.part.hasModifier(.public),
            member.part.child(.whereClause) == nil || member.part == graph.controller.type.declaration,
            member.kind == .type
                || declaration.attributes.allSatisfy({
                    Self.harmlessAttributes.union(attributes).contains($0.name ?? "")
                }),
            member.kind != .storedProperty || member.isStatic || hasValueFromStart(member),
            !reachedByDeinit.contains(member), !clashesWithNSObject(member),
            !graph.isRedeclared(member), !graph.mayBeWitness(member),
            graph.uses(of: member).allSatisfy({ canRedirect($0, to: member) })
        else { return false }
        let references = graph.references(in: member)
        let doesControllerWork = references.contains { reference in
            if case .framework = reference.target { Self.controllerWork.contains(reference.name) } else { false }
        }
        return (withControllerWork || !doesControllerWork) && obstacle(toCodeOf: member.name, references) == nil
    }

    /// Whether a private `var` gets its value while the controller is initialized and keeps it, as a `let` would.
    func isNeverChanged(_ property: Member) -> Bool {
        let declaration = property.declaration
        guard property.kind == .storedProperty, graph.controller.type.owns(property), declaration.isFilePrivate,
            declaration.attributes.isEmpty, declaration.modifiers.count == 1, !property.hasObservers,
            case let outside = graph.outside.uses(of: property), outside.certain.isEmpty, outside.doubtful == nil
        else { return false }
        return graph.uses(of: property).allSatisfy { use in
            (use.user.kind == .initializer && precedesDelegation(use))
                || !graph.analysis.model.mayChange(valueAt: use.reference.node)
        }
    }

    /// Whether the type of a property can be written in another class.
    func hasRepeatableType(_ member: Member) -> Bool {
        member.isProperty && !member.isStatic
            && member.declaration.compilationConditions == graph.controller.type.declaration.compilationConditions
            && !member.declaration.hasAttribute("available") && !member.declaration.hasModifier(.unowned)
            && !graph.isInGenericBase(member) && graph.speller.type(ofProperty: member.node) != nil
    }

    /// Whether a new object can be given a property's value once and for all.
    package func isPassable(_ member: Member) -> Bool {
        hasRepeatableType(member) && (member.isConstant || isNeverChanged(member))
    }

    /// A property can share its name with a method that takes labels, as `index` does with `index(ofAccessibilityElement:)`.
    private func clashesWithNSObject(_ member: Member) -> Bool {
        member.isProperty
            ? FrameworkClass.object.declarer(ofProperty: member.name) != nil
            : FrameworkClass.object.hasMember(named: member.name)
    }

    private func hasValueFromStart(_ property: Member) -> Bool {
        property.node.initialValue != nil
            || (!property.isConstant && [.optionalType, .unwrappedType].contains(property.node.annotatedType?.kind))
    }

    private func canRedirect(_ use: MemberGraph.Use, to member: Member) -> Bool {
        let node = use.reference.node
        let isPublisher = member.declaration.hasAttribute("Published") && node.name?.hasPrefix("$") == true
        if (use.reference.reachesWrapper && !isPublisher) || node.chainEnd.parent?.kind == .keyPath { return false }
        if use.user.declaration.hasModifier(.nonisolated), !member.isStatic { return false }
        guard use.user.kind == .initializer, !member.isStatic else { return true }
        // In an initializer observers do not run, and before `super.init` no other object can be reached.
        return !member.hasObservers && !precedesDelegation(use)
    }

    private func precedesDelegation(_ use: MemberGraph.Use) -> Bool {
        use.user.precedesDelegation(use.reference.node)
    }

    private func escapingLocalFunction(around node: Node) -> String? {
        for function in node.ancestors where function.kind == .functionDeclaration && function.isLocal {
            let mentions = function.parent?.subtree.filter { $0.kind == .identifier && $0.name == function.name } ?? []
            let escapes = mentions.contains { mention in
                mention.enclosingCall == nil
                    || mention.ancestors.contains {
                        $0.kind == .closure && !$0.contains(function) && graph.model.mayEscape($0)
                    }
            }
            if escapes { return function.name }
        }
        return nil
    }
}
