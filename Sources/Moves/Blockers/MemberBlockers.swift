import Controllers
import Editing
import Naming
import Semantics
import Syntax
import Workspace

/// What keeps a member from living in another object at all, whatever moves with it.
package struct MemberBlockers {
    private static let harmlessAttributes: Set = ["discardableResult", "available", "MainActor", "inline", "objc"]

    package let graph: MemberGraph
    private let reachedByDeinit: Set<Member>

    package init(in graph: MemberGraph) {
        self.graph = graph
        reachedByDeinit = graph.membersReachedByDeinit
    }

    /// Why the code of a member, or of statements in the member of that name, cannot move.
    package func obstacle(toCodeOf name: String, _ references: [Reference]) -> Refusal? {
        references.lazy.compactMap(cause(ofReference:)).first.map { Refusal("`\(name)` \($0.text).") }
    }

    private func cause(ofReference reference: Reference) -> (code: Blocker.Code, text: String)? {
        switch reference.target {
        case .superclass: return (.callsSuper, "calls `super`, as static cells need. Only the controller can do that")
        case .selfType where !graph.subclasses.isEmpty:
            return (.usesDynamicType, "uses `Self`, which can be a subclass of `\(graph.controller.name)`")
        case .global where graph.analysis.mayBeLibraryMember(reference):
            let owner = graph.controller.libraryBase.map { "`\($0)`" } ?? "a library's extension"
            return (
                .libraryMember,
                "uses `\(reference.name)`, which may be a member of \(owner) or a global. If it is a member, write `self.\(reference.name)`"
            )
        case .members(let members) where members.contains { $0.isStatic && $0.kind != .type && graph.isRedeclared($0) }:
            return (.usesDynamicType, "uses `\(reference.name)`, a class member that a subclass overrides")
        default:
            guard reference.usesSelf, let function = escapingLocalFunction(around: reference.node) else { return nil }
            return (.escapingFunction, "hands out its local function `\(function)`, which holds the controller")
        }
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

    /// Whether nothing blocks a member, but for what only a search of other files shows.
    package func mayMove(_ member: Member, allowing attributes: Set<String> = [], withControllerWork: Bool = false)
        -> Bool
    {
        checks(of: member, allowing: attributes).allSatisfy {
            ($0.code == .controllerWork && withControllerWork) || !$0.holds()
        }
            && obstacle(toCodeOf: member.name, graph.references(in: member)) == nil
    }

    /// Every blocker of a member. `attributes` are those that its new place can serve too.
    package func all(of member: Member, allowing attributes: Set<String> = []) -> [Blocker] {
        var causes = checks(of: member, allowing: attributes).filter { $0.holds() }.map {
            (code: $0.code, text: $0.cause)
        }
        causes += graph.references(in: member).compactMap(cause(ofReference:))
        if graph.isReachedAtRunTime(member) { causes.append((.calledBySelector, "can be called by its selector")) }
        if let place = graph.outside.uses(of: member).doubtful {
            causes.append((.doubtfulUse, "may be used at \(graph.outside.description(ofDoubt: place))"))
        }
        var seen: Set<String> = []
        return causes.filter { seen.insert($0.text).inserted }.map {
            Blocker(member: member, code: $0.code, cause: $0.text)
        }
    }

    private struct Check {
        let code: Blocker.Code
        let cause: String
        let holds: () -> Bool

        init(_ code: Blocker.Code, _ cause: String, if holds: @escaping @autoclosure () -> Bool) {
            (self.code, self.cause, self.holds) = (code, cause, holds)
        }
    }

    /// The cheapest first.
    private func checks(of member: Member, allowing attributes: Set<String>) -> [Check] {
        let (declaration, part) = (member.declaration, member.part)
        let isExtension = part.kind == .extensionDeclaration
        let isPlain =
            member.isProperty
            ? member.node.child(.boundName) != nil && declaration.children(.patternBinding).count == 1
            : member.kind == .method || member.kind == .type
        let allowed = Self.harmlessAttributes.union(attributes)
        return [
            Check(.inherited, "is a base class's", if: !graph.controller.type.owns(member)),
            Check(.notPlain, "is not a method, a type or a property that is declared alone", if: !isPlain),
            Check(.override, "is an override", if: member.isOverride),
            Check(.overridden, "is overridden by a subclass", if: graph.isRedeclared(member)),
            Check(.dynamic, "can be called by its selector", if: declaration.hasModifier(.dynamic)),
            Check(.nonisolated, "is `nonisolated`", if: declaration.hasModifier(.nonisolated)),
            Check(.exported, "can be called from other modules", if: declaration.isExported),
            Check(.constrained, "is in a constrained extension", if: isExtension && part.child(.whereClause) != nil),
            Check(
                .attribute, member.isOutlet ? "is an outlet" : "has an attribute that ties it to the controller",
                if: member.kind != .type && !declaration.attributes.allSatisfy { allowed.contains($0.name ?? "") }),
            Check(
                .setByInitializer, "gets its first value in an initializer",
                if: member.kind == .storedProperty && !member.isStatic && !hasValueFromStart(member)),
            Check(.usedByDeinit, "is used by `deinit`", if: reachedByDeinit.contains(member)),
            Check(.clashesWithNSObject, "has the name of a member of `NSObject`", if: clashesWithNSObject(member)),
            Check(.witness, "may be what a protocol asks for", if: graph.mayBeWitness(member)),
            Check(
                .fixedUse, "is used by a key path, through its wrapper or while the controller is initialized",
                if: !graph.uses(of: member).allSatisfy { canRedirect($0, to: member) }),
            Check(
                .controllerWork, "presents or arranges screens",
                if: graph.references(in: member).contains {
                    if case .framework = $0.target { Vocabulary.controllerWork.contains($0.name) } else { false }
                }),
        ]
    }

    /// Whether a `var` gets its value while the controller is initialized and keeps it, as a `let` would.
    func isNeverChanged(_ property: Member) -> Bool {
        let declaration = property.declaration
        guard property.kind == .storedProperty, graph.controller.type.owns(property), declaration.attributes.isEmpty,
            !property.hasObservers,
            declaration.modifiers.allSatisfy({ [.private, .fileprivate].contains($0.firstToken.keyword) }),
            !graph.isRedeclared(property), !graph.mayBeWitness(property), graph.isFreeOfOutsideTies(property),
            !graph.outside.uses(of: property).certain.contains(where: graph.model.mayChange(valueAt:)),
            declaration.isFilePrivate
                || graph.analysis.assignments(to: property, of: graph.family).allSatisfy({ target in
                    graph.uses(of: property).contains { $0.reference.node == target }
                })
        else { return false }
        return graph.uses(of: property).allSatisfy { use in
            (use.user.kind == .initializer && precedesDelegation(use))
                || !(graph.model.mayChange(valueAt: use.reference.node)
                    || use.reference.node.chainEnd.parent?.kind == .keyPath)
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
