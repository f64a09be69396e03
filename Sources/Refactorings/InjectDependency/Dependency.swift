import Controllers
import Naming
import Semantics
import Syntax

/// A singleton that a controller uses, or a service that it builds for a constant.
struct Dependency: Sendable {
    /// The expression that gives it.
    let value: Node
    let typeName: String
    let singleton: Singleton?
    /// The constant that starts with it, if the controller has one.
    let holder: Member?
    /// The singleton's other mentions.
    let uses: [(node: Node, member: Member)]

    /// The most used first. One that can be set from outside already is left out.
    static func all(of controller: Controller, in analysis: Analysis) -> [Dependency] {
        let members = controller.type.members.filter { $0.kind != .type && !$0.isStatic }
        let mentions = members.flatMap { member in
            member.node.subtree.compactMap { Singleton(at: $0, in: analysis) }.map { (singleton: $0, member: member) }
        }
        let shared = mentions.map(\.singleton.access.text).uniqued().compactMap { text -> Dependency? in
            let own = mentions.filter { $0.singleton.access.text == text }
            let held = own.filter {
                $0.member.kind == .storedProperty && $0.member.node.initialValue == $0.singleton.access
            }
            guard !own.contains(where: { $0.singleton.access.parent?.parent?.kind == .parameter }),
                held.allSatisfy({ isFixed($0.member) })
            else { return nil }
            let first = held.first ?? own[0]
            return Dependency(
                value: first.singleton.access, typeName: first.singleton.typeName, singleton: first.singleton,
                holder: held.first?.member,
                uses: own.filter { $0.member != held.first?.member }.map { ($0.singleton.access, $0.member) })
        }
        let built = members.filter(isFixed).compactMap { member -> Dependency? in
            guard let value = member.node.initialValue, value.arguments.isEmpty, value.base?.kind == .identifier,
                let name = value.calleeName,
                name.isSpelledAsType, name.namesService
            else { return nil }
            return Dependency(value: value, typeName: name, singleton: nil, holder: member, uses: [])
        }
        // The app's own services matter most to a test.
        func rank(_ dependency: Dependency) -> (Int, Int) {
            (dependency.singleton?.isOfTheSystem == true ? 0 : 1, dependency.uses.count)
        }
        return (shared + built).sorted { rank($0) > rank($1) }
    }

    /// A cheap look, for a cursor that is not on the controller's name.
    static func mayBe(at request: ActionRequest, in site: Site) -> Bool {
        site.controller.type.members.contains { member in
            member.part == site.part && member.declaration.range.contains(request.range.lowerBound)
                && ((isFixed(member) && request.isOn(member.nameRange))
                    || member.node.subtree.contains {
                        $0.kind == .memberAccess && request.isOn($0.range)
                            && Singleton(at: $0, in: site.analysis) != nil
                    })
        }
    }

    func isAt(_ request: ActionRequest) -> Bool {
        ([value] + uses.map(\.node)).contains { $0.tree === request.file.tree && request.isOn($0.range) }
            || holder.map { $0.node.tree === request.file.tree && request.isOn($0.nameRange) } == true
    }

    private static func isFixed(_ member: Member) -> Bool {
        member.isConstant && !member.isStatic && member.declaration.attributes.isEmpty
            && member.declaration.children(.patternBinding).count == 1
            && member.declaration.modifiers.allSatisfy { $0 == member.declaration.accessModifier }
    }
}
