import Controllers
import Syntax
import Workspace
import XcodeFiles

/// Which members use which, across a controller and its subclasses.
final class MemberGraph: Sendable {
    /// A reference and the member that holds it.
    struct Use: Sendable {
        let user: Member
        let reference: Reference
    }

    let analysis: Analysis
    let controller: Controller
    let subclasses: [NominalType]
    /// Every reference in the family, in the order of its members.
    let allUses: [Use]
    let outside: OutsideUses
    let library: LibraryMembers
    private let referencesByUser: [Member: [Reference]]
    private let usesByTarget: [Member: [Use]]

    /// The controller and its subclasses.
    var family: [NominalType] { [controller.type] + subclasses }
    var snapshot: Snapshot { analysis.snapshot }
    /// The file that declares the controller's class.
    var home: SourceFile { snapshot.file(of: controller.type.declaration) }

    var targets: [Target] { snapshot.memberships(of: home.path).map(\.target) }
    /// Concurrency does not exist below iOS 13.
    var hasConcurrency: Bool { !targets.contains { $0.deploymentTarget ?? 13 < 13 } }

    init(of controller: Controller, in analysis: Analysis) {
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
        outside = OutsideUses(of: family, in: analysis, resolved: Set(allUses.map(\.reference.node)))
    }

    func references(in member: Member) -> [Reference] { referencesByUser[member] ?? [] }

    func uses(of member: Member) -> [Use] { usesByTarget[member] ?? [] }

    /// What runs while the controller is destroyed.
    var membersReachedByDeinit: Set<Member> {
        analysis.members(reachedFrom: family.flatMap(\.members).filter { $0.kind == .deinitializer })
    }
}

extension Analysis {
    /// The roots and the members that they use, directly or through others, each resolved in its own type.
    func members(reachedFrom roots: [Member]) -> Set<Member> {
        var reached = Set(roots)
        var pending = roots
        while let member = pending.popLast() {
            let used = type(around: member.declaration).map { references(in: member, of: $0) } ?? []
            pending += used.filter { $0.selector == nil }.flatMap(\.members).filter { reached.insert($0).inserted }
        }
        return reached
    }
}
