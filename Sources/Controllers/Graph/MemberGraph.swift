import Semantics
import Syntax
import Workspace
import XcodeFiles

/// Which members use which, across a controller and its subclasses.
package final class MemberGraph: Sendable {
    /// A reference and the member that holds it.
    package struct Use: Sendable {
        package let user: Member
        package let reference: Reference
    }

    package let analysis: Analysis
    package let controller: Controller
    package let subclasses: [NominalType]
    /// Every reference in the family, in the order of its members.
    package let allUses: [Use]
    package let outside: OutsideUses
    package let library: LibraryMembers
    private let referencesByUser: [Member: [Reference]]
    private let usesByTarget: [Member: [Use]]
    private let knownPlaces = Memo<Bool, MemberPlaces>()
    private let dyingMembers = Memo<Bool, Set<Member>>()
    let knownRequirements = Memo<Bool, [Requirements]>()
    package let knownEarlyReads = Memo<[Node], Bool>()
    let knownExpectations = Memo<Node, [String]?>()
    package let knownHiddenDeclarations = Memo<Node, [String: [Node]]>()
    package let knownHiddenStructures = Memo<Node, [Node]>()
    private let knownExposedNames = Memo<Node, [String]>()
    let knownFeatures = Memo<Bool, [Feature]>()
    let knownWords = Memo<Bool, [String]>()
    let knownStyle = Memo<String, Bool>()

    /// The controller and its subclasses.
    package var family: [NominalType] { [controller.type] + subclasses }
    package var model: Model { analysis.model }
    package var snapshot: Snapshot { analysis.snapshot }
    /// The file that declares the controller's class.
    package var home: SourceFile { snapshot.file(of: controller.type.declaration) }

    package var targets: [Target] { snapshot.targets(building: home.path) }
    /// Concurrency does not exist below iOS 13.
    package var hasConcurrency: Bool { !targets.contains { $0.deploymentTarget ?? 13 < 13 } }

    /// The attribute that puts a declaration on the main actor, unless the targets cannot have it or do not need it.
    package var isolation: [String] {
        hasConcurrency && (targets.isEmpty || !targets.allSatisfy(\.isMainActorByDefault)) ? ["@MainActor"] : []
    }

    /// Statements of the controller, which knows where its view is loaded.
    package func region(_ statements: [Node]) -> Region {
        Region(statements, in: model) {
            guard let first = statements.first,
                let member = self.family.flatMap(\.members).first(where: { $0.declaration.contains(first) })
            else { return false }
            return ViewLoading(in: self).isLoaded(at: first, in: member)
        }
    }

    package init(of controller: Controller, in analysis: Analysis) {
        self.analysis = analysis
        self.controller = controller
        subclasses = analysis.subclasses(of: controller.type)
        let family = [controller.type] + subclasses
        let resolved = family.flatMap { type in
            type.members.flatMap { member in
                analysis.references(in: member, of: type).map { Use(user: member, reference: $0) }
            }
        }
        let library = LibraryMembers(of: controller, in: analysis, seenIn: resolved.map(\.reference))
        self.library = library
        allUses = resolved.map {
            library.contains($0.reference) ? Use(user: $0.user, reference: $0.reference.asUnknownMember) : $0
        }
        referencesByUser = Dictionary(grouping: allUses, by: \.user).mapValues { $0.map(\.reference) }
        var usesByTarget: [Member: [Use]] = [:]
        for use in allUses {
            for member in use.reference.members { usesByTarget[member, default: []].append(use) }
        }
        self.usesByTarget = usesByTarget
        outside = OutsideUses(
            of: family, near: analysis.snapshot.file(of: controller.type.declaration), in: analysis,
            resolved: Set(allUses.map(\.reference.node)))
    }

    package func references(in member: Member) -> [Reference] { referencesByUser[member] ?? [] }

    /// The references in the members that hold one of `nodes` or lie in one.
    package func references(near nodes: [Node]) -> [Reference] {
        let places = knownPlaces.value(for: true) { MemberPlaces(of: family.flatMap(\.members)) }
        return places.members(near: nodes).flatMap(references(in:))
    }

    package func uses(of member: Member) -> [Use] { usesByTarget[member] ?? [] }

    /// What `roots` can run, through the family's overrides too.
    package func members(runBy roots: [Member]) -> Set<Member> {
        var reached = analysis.members(reachedFrom: roots)
        while true {
            let called = Set(reached.filter { !roots.contains($0) }.map(\.fullName)).subtracting(roots.map(\.fullName))
            let overrides = family.flatMap(\.members).filter {
                $0.isOverride && called.contains($0.fullName) && !reached.contains($0)
            }
            if overrides.isEmpty { return reached }
            reached.formUnion(analysis.members(reachedFrom: overrides))
        }
    }

    /// The controller's base classes in the workspace, nearest first.
    package var bases: [NominalType] { Array(analysis.lineage(of: controller.type).dropFirst()) }

    /// Whether an inherited member's signature can name generic parameters that the controller does not have.
    package func isInGenericBase(_ member: Member) -> Bool {
        bases.contains { $0.owns(member) && $0.declaration.child(.genericParameterClause) != nil }
    }

    /// What runs while the controller is destroyed.
    package var membersReachedByDeinit: Set<Member> {
        dyingMembers.value(for: true) {
            members(runBy: (family + bases).flatMap(\.members).filter { $0.kind == .deinitializer })
        }
    }

    /// Whether statements of this member can be given to a class that is built and available wherever the controller is.
    package func isOpen(_ member: Member) -> Bool {
        let declaration = controller.type.declaration
        return !member.isStatic && ![.deinitializer, .other].contains(member.kind)
            && !member.declaration.hasModifier(.nonisolated) && !membersReachedByDeinit.contains(member)
            && member.declaration.compilationConditions == declaration.compilationConditions
            && member.declaration.availability == declaration.availability
            && (member.part == declaration || member.part.child(.whereClause) == nil)
            && snapshot.isBuilt(snapshot.file(of: member.node).path, wherever: home.path)
    }

    package func exposedNames(of member: Member) -> [String] {
        knownExposedNames.value(for: member.declaration) { member.declaration.exposedNames }
    }
}

extension Analysis {
    /// The roots and the members that they use, directly or through others, each resolved in its own type.
    package func members(reachedFrom roots: [Member]) -> Set<Member> {
        var reached = Set(roots)
        var followed = reached
        var pending = roots
        while let member = pending.popLast() {
            let used = type(around: member.declaration).map { references(in: member, of: $0) } ?? []
            for reference in used where reference.selector == nil {
                for target in reference.members {
                    reached.insert(target)
                    // Reading a stored property runs none of its observers.
                    let runsCode =
                        target.kind != .storedProperty || target.isLazy
                        || (target.hasObservers && model.mayChange(valueAt: reference.node))
                    if runsCode, followed.insert(target).inserted { pending.append(target) }
                }
            }
        }
        return reached
    }
}

extension MemberGraph {
    /// Whether the controller's file sees a declaration without an import.
    package func sharesModule(with declaration: Node) -> Bool { model.sharesModule(with: declaration, from: home) }
}
