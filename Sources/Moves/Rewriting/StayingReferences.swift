import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Redirects the code that stays, in the controller and elsewhere, to the members that moved.
package struct StayingReferences {
    /// A method that replaces reads of an array's elements, such as `item(at:)` for `items[indexPath.row]`.
    struct ElementGetter {
        let property: Member
        let name: String
        let elementType: String
        /// The subscripts that it replaces.
        let reads: Set<Node>
    }

    package let plan: MovePlan
    package let names: Names
    let getters: [ElementGetter]
    private var move: Move { plan.move }

    init(plan: MovePlan, names: Names) {
        self.plan = plan
        self.names = names
        var taken = Set(
            (plan.move.members + plan.move.values + plan.link.callbacks).map(\.name)
                + plan.move.references.map(\.name) + plan.link.delegations.map(\.name))
        getters = plan.move.members.compactMap { Self.getter(for: $0, in: plan.move) }.filter {
            taken.insert($0.name).inserted
        }
    }

    /// The places that use a moved member and stay: its name, with any receiver.
    package func places(using member: Member) -> [Node] { Self.places(using: member, in: move) }

    package func rewrite(into builder: inout EditBuilder) {
        var done: Set<Node> = []
        for member in move.members {
            let getter = getters.first { $0.property == member }
            for place in places(using: member)
            where !plan.request.keptNames.contains(member) && done.insert(place).inserted {
                guard let name = place.nameRange else { continue }
                if member.isStatic {
                    builder.replace(place.range.lowerBound..<name.lowerBound, near: place, with: names.type + ".")
                } else if let getter, let read = place.suffix, getter.reads.contains(read), let index = read.lastChild {
                    builder.replace(
                        name.lowerBound..<index.range.lowerBound, near: place,
                        with: "\(names.holder).\(getter.name)(at: ")
                    builder.replace(read.lastToken.range, near: place, with: ")")
                } else if place.kind == .memberAccess {
                    builder.insert(names.holder + ".", at: name.lowerBound, near: place)
                } else {
                    builder.prefix(place, with: names.holder)
                }
            }
            adjustAccess(of: member, getter: getter, into: &builder)
        }
    }

    /// Opens a moved member as far as its remaining users need, and drops what makes no sense in a final class.
    private func adjustAccess(of member: Member, getter: ElementGetter?, into builder: inout EditBuilder) {
        let declaration = member.declaration
        let direct = places(using: member).filter { place in
            place.suffix.map { getter?.reads.contains($0) != true } ?? true
        }
        // Another member's signature can show a type.
        guard member.kind != .type || !plan.request.links.contains(.events) || (direct.isEmpty && !isShown(member))
        else {
            if let modifier = declaration.accessModifier { builder.remove(modifier: modifier) }
            return
        }
        guard !plan.request.forwarded.contains(member) else {
            for modifier in declaration.modifiers where modifier == declaration.accessModifier || modifier.limitsSetter
            {
                builder.remove(modifier: modifier)
            }
            return
        }
        let isSet = member.isSettable && direct.contains { move.graph.analysis.model.mayChange(valueAt: $0) }
        let isSeed = plan.request.seeds.contains(member)
        for modifier in declaration.modifiers {
            switch modifier.firstToken.keyword {
            case .override, .open, .public, .final: if member.kind != .type { builder.remove(modifier: modifier) }
            case .private where modifier.limitsSetter, .fileprivate where modifier.limitsSetter:
                if isSet { builder.remove(modifier: modifier) }
            case .fileprivate where isSeed: builder.remove(modifier: modifier)
            case .private where !direct.isEmpty, .fileprivate where !direct.isEmpty:
                let keepsSetter = member.isSettable && !isSet && !declaration.modifiers.contains(where: \.limitsSetter)
                if keepsSetter {
                    builder.insert("(set)", after: modifier)
                } else {
                    builder.remove(modifier: modifier)
                }
            default: break
            }
        }
        guard !isSeed, declaration.accessModifier == nil else { return }
        // What a protocol's object takes along is its own business, as far as nothing else uses it.
        let closes = plan.request.links.contains(.events) && member.kind != .type
        if direct.isEmpty,
            declaration.isFilePrivate || (closes && declaration.modifiers.allSatisfy { !$0.limitsSetter })
        {
            builder.insert(access: "private", on: declaration)
        } else if closes, member.isSettable, !isSet, declaration.modifiers.allSatisfy({ !$0.limitsSetter }) {
            builder.insert(access: "private(set)", on: declaration)
        }
    }

    private func isShown(_ type: Member) -> Bool {
        let signatures =
            move.members.filter { $0 != type && !places(using: $0).isEmpty }.flatMap(move.graph.exposedNames(of:))
            + (plan.request.events.flatMap(\.passage.function.types) + plan.link.questions.flatMap(\.types)).flatMap(
                \.words)
            + (move.values + plan.link.callbacks).flatMap(move.graph.exposedNames(of:))
        return signatures.contains(type.name)
    }

    private static func places(using member: Member, in move: Move) -> [Node] {
        (move.stayingUses(of: member).map(\.reference.node) + move.graph.outside.uses(of: member).certain)
            .filter { !move.request.rewrittenUses.contains($0) }
    }

    private static func getter(for property: Member, in move: Move) -> ElementGetter? {
        let analysis = move.graph.analysis
        guard !move.request.keptNames.contains(property),
            move.request.runs.isEmpty || move.request.links.contains(.events), property.isProperty,
            let name = property.name.singular,
            isPlainIdentifier(name),
            !FrameworkClass.object.hasMember(named: name),
            let elementType = move.graph.speller.type(ofProperty: property.node)?.arrayElementType
        else { return nil }
        // What is indexed by section is named after its rows as often as not.
        let indices = name.lowercased().hasSuffix("section") ? ["section"] : ["row", "item"]
        let reads = places(using: property, in: move).compactMap(\.suffix).filter { read in
            guard read.kind == .subscriptCall, read.arguments.count == 1, let index = read.lastChild,
                index.label == nil, !read.text.contains("/")
            else { return false }
            return index.firstChild?.kind == .memberAccess && indices.contains(index.firstChild?.name ?? "")
                && !analysis.model.mayChange(valueAt: read)
        }
        return reads.isEmpty
            ? nil : ElementGetter(property: property, name: name, elementType: elementType, reads: Set(reads))
    }
}
