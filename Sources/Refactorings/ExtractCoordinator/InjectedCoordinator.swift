import Controllers
import Moves
import Naming
import Semantics
import Syntax
import Workspace

/// A coordinator of the app that makes every instance of the controller, and gives itself to each.
struct InjectedCoordinator: Sendable {
    /// The controller's property.
    let holder: Member
    let type: NominalType
    /// The coordinator's navigation controller, if it puts every instance there.
    private let stack: Member?
    /// What can run before the property is set.
    private let earlyMembers: Set<Member>
    /// What can run while the controller is not on the stack, where its own `navigationController` is nil.
    private let strayMembers: Set<Member>
    private let graph: MemberGraph

    init?(of graph: MemberGraph) {
        let analysis = graph.analysis
        let properties = ([graph.controller.type] + graph.bases).flatMap(\.members).filter {
            $0.kind == .storedProperty && !$0.isStatic && !$0.isLazy
                && (graph.controller.type.owns($0) || !$0.declaration.isFilePrivate)
        }
        for holder in properties where holder.node.annotatedType != nil {
            guard let type = analysis.inferType(of: holder)?.type, Self.isCoordinator(type, for: graph) else {
                continue
            }
            let creations = analysis.creations(of: graph.controller.type)
            let injections = creations.compactMap { creation -> Injection? in
                guard case .code(let value) = creation else { return nil }
                return Injection.find(holder, into: value, by: type, in: graph)
            }
            guard !creations.isEmpty, injections.count == creations.count,
                Set(analysis.assignments(to: holder, of: [graph.controller.type])).isSubset(
                    of: injections.map(\.target)),
                holder.holdsStrongly || analysis.isRetained(type)
            else { continue }
            (self.holder, self.type, self.graph) = (holder, type, graph)
            let stacks = injections.map(\.stack).uniqued()
            stack = stacks.count == 1 ? stacks.first ?? nil : nil
            earlyMembers = Self.members(runBefore: injections, in: graph)
            strayMembers = stack == nil ? [] : Self.membersRunAtAnyTime(in: graph)
            return
        }
        return nil
    }

    /// What follows the property's name in a call.
    var holderSuffix: String { holder.node.annotatedType?.kind == .optionalType ? "?" : "" }

    /// Whether a new method needs `@MainActor` of its own.
    var needsIsolation: Bool {
        let adopted = type.conformances.filter { type.declaration.contains($0.node) }.compactMap(\.symbol?.node)
        return !(graph.analysis.lineage(of: type).map(\.declaration) + adopted).contains {
            $0.hasAttribute("MainActor")
        }
    }

    /// Whether the property holds the coordinator when a site runs. One that was just told something may be done.
    func isSet(in site: NavigationSite) -> Bool {
        let earlier = ([site.call] + site.call.ancestors).filter { $0.parent?.kind == .codeBlock }
            .flatMap { sequence(first: $0, next: \.previousSibling).dropFirst() }
        let followsCall = graph.uses(of: holder).contains { earlier.contains($0.reference.node.chainEnd) }
        return !earlyMembers.contains(site.member) && (holder.holdsStrongly || !followsCall)
    }

    /// The controller's `navigationController` in a site's call, with the coordinator's spelling of the same object.
    func ownStack(in site: NavigationSite) -> (use: Node, spelling: String)? {
        guard let stack, !strayMembers.contains(site.member), !graph.model.isInEscapingClosure(site.call),
            let use = site.call.asCall?.receiver?.unwrapped, use.name == "navigationController",
            let reference = graph.allUses.first(where: { $0.reference.node == use })?.reference,
            case .framework = reference.target,
            !site.run.parameters.contains(where: { $0.name == stack.name }),
            !site.run.statements.contains(where: {
                $0.subtree.contains { $0.kind == .boundName && $0.name == stack.name }
            })
        else { return nil }
        return (use, stack.name + (stack.node.annotatedType?.kind == .optionalType ? "?" : ""))
    }

    // MARK: The class

    /// A name alone says little, so the class must also navigate, and be able to see what the controller sees.
    private static func isCoordinator(_ type: NominalType, for graph: MemberGraph) -> Bool {
        let (declaration, home) = (type.declaration, graph.controller.type.declaration)
        return declaration.kind == .classDeclaration
            && Vocabulary.coordinatorSuffixes.contains(where: type.symbol.name.hasSuffix)
            && [nil, "NSObject"].contains(type.externalBase) && declaration.child(.genericParameterClause) == nil
            && home.child(.genericParameterClause) == nil && declaration.enclosingType == nil
            && declaration.availability == home.availability
            && declaration.compilationConditions == home.compilationConditions && graph.isBuiltWithController(type)
            && declaration.child(.memberBlock)?.lastChild?.firstToken.startsLine == true
            && type.parts.flatMap(\.subtree).contains { call in
                call.calleeName.map { graph.analysis.navigates(call, named: $0) } == true
                    || call.replacesStack
            }
    }

    // MARK: When the controller's members run

    private static func members(runBefore injections: [Injection], in graph: MemberGraph) -> Set<Member> {
        let members = (graph.family + graph.bases).flatMap(\.members)
        let earlier = Set(injections.flatMap(\.earlier))
        let setters = members.filter { earlier.contains($0.name) && $0.node.child(.accessorBlock) != nil }
        let mayLoadView =
            !setters.isEmpty
            || earlier.contains {
                graph.controller.frameworkClass.hasMember(named: $0) && SDK.names(marked: .keeps).contains($0)
            }
        return graph.members(
            runBy: setters
                + members.filter {
                    $0.kind == .initializer || $0.phase == .awaking
                        || (mayLoadView && [.loading, .settingUp].contains($0.phase))
                })
    }

    private static func membersRunAtAnyTime(in graph: MemberGraph) -> Set<Member> {
        let leaving = SDK.names(marked: .pops)
        let others = graph.family.flatMap(\.members).filter { member in
            member.hasObservers || member.declaration.hasEffect(.async)
                || [.hiding, .moving].contains(member.phase)
                || member.node.subtree.contains { leaving.contains($0.calleeName ?? "") }
        }
        return graph.members(runBy: graph.membersStartedByOthers + others)
    }
}
