import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Rewrites the references in moved code so that each means what it did in the controller.
package struct MovedReferences {
    package let plan: MovePlan
    package let names: Names
    private var move: Move { plan.move }
    private var graph: MemberGraph { move.graph }

    /// The nested types that stay and that the moved code names without a qualifier, each with its full name.
    package var typeAliases: [(name: String, target: String)] {
        let written = move.references.filter { if case .implicit = $0.receiver { true } else { false } }.flatMap(
            \.members)
        let signatures =
            move.values.compactMap { graph.speller.type(ofProperty: $0.node) }
            + plan.link.callbacks.compactMap(\.declaration.signatureWithoutDefaults)
        return (written + signatures.flatMap(\.words).compactMap(graph.nestedType(named:)))
            .filter { $0.kind == .type && !move.moves($0) }.uniqued()
            .map { ($0.name, "\(graph.qualifier(of: $0)).\($0.name)") }
    }

    package func rewrite(into builder: inout EditBuilder) {
        if plan.link.isWeak { for member in move.members { guardLink(in: member, into: &builder) } }
        for reference in move.references {
            if case .selfAlias(let declaration) = reference.target {
                if plan.link.holdsController { rewrite(alias: declaration, from: reference, into: &builder) }
            } else if !move.sides(of: reference).contains(.controller) {
                requalify(reference, into: &builder)
            } else if plan.link.holdsController, !plan.link.serves(reference) {
                redirectToLink(reference, into: &builder)
            } else if let delegation = plan.link.delegations.first(where: { $0.uses.contains(reference.node) }) {
                builder.replace(reference.node, with: (graph.spellsSelf ? "self." : "") + delegation.name)
            } else if plan.link.questions.contains(where: { !$0.isCall && $0.name == reference.name }) {
                builder.insert(
                    reference.node.kind == .boundName ? " = \(reference.name)()" : "()", after: reference.node)
            } else {
                dropLabels(of: reference, into: &builder)
            }
        }
        guard plan.link.holdsController, plan.request.regions.isEmpty else { return }
        for closure in plan.link.captures.closuresThatCaptureLink { builder.add(capture: names.link, to: closure) }
    }

    // MARK: The link

    /// The variable that holds the controller where `binding` names `self`.
    private func linkVariable(for binding: Node?) -> String {
        guard let binding, let name = binding.name, name != "self",
            move.nodes.contains(where: { $0.contains(binding) })
        else { return names.link }
        let isTwin = move.sides(ofAlias: binding) == [.object, .controller]
        // `strongSelf` would be a false name for the controller.
        let isMisnamed = binding.parent?.kind == .optionalBinding && name.camelCaseWords.last == "Self"
        guard isTwin || (isMisnamed && move.sides(ofAlias: binding) == [.controller]) else { return name }
        // It takes the link's name unless that would hide another name for the controller that is still used.
        let scope = binding.ancestors.first { $0.kind == .closure || ($0.kind.isDeclaration && !$0.isLocal) }
        let scopes = graph.analysis.model.scopes(around: binding)
        let hidesAnother = move.references.contains { other in
            other.selfBinding != binding && move.sides(of: other).contains(.controller)
                && scope?.contains(other.node) == true
                && scopes.declaration(of: name, at: other.node) == binding
        }
        if hidesAnother, !isTwin { return name }
        return hidesAnother || binding.parent?.kind == .patternBinding
            ? name + names.link.capitalizingFirst : names.link
    }

    private func redirectToLink(_ reference: Reference, into builder: inout EditBuilder) {
        let variable =
            (needsSelf(reference) ? "self." : "") + linkVariable(for: reference.selfBinding)
            + (isChained(reference) ? "?" : "")
        if case .instance(let receiver) = reference.receiver {
            if receiver.name != variable { builder.replace(receiver, with: variable) }
        } else if case .selfValue = reference.target {
            builder.replace(reference.node, with: variable)
        } else {
            builder.prefix(reference.node, with: variable)
        }
    }

    /// Whether the link is read as a property in an argument that becomes an escaping closure, as in a log's message.
    private func needsSelf(_ reference: Reference) -> Bool {
        let around = graph.model.escapingClosures(around: reference.node)
        return !plan.link.isWeak && reference.selfBinding == nil && !around.isEmpty
            && !around.contains { $0.kind == .closure }
    }

    /// Makes `[weak self]` or `guard let self` name the controller, or adds a twin that does.
    private func rewrite(alias declaration: Node, from source: Reference, into builder: inout EditBuilder) {
        let sides = move.sides(of: source)
        guard sides.contains(.controller), let owner = declaration.parent else { return }
        let (name, value) = (linkVariable(for: declaration), linkVariable(for: source.selfBinding))
        let mayOmitValue = name == value && (owner.kind == .capture || owner.initialValue == nil)
        let binding = mayOmitValue ? name : "\(name) = \(value)"
        guard sides.contains(.object) else {
            return builder.replace(declaration.range.lowerBound..<owner.range.upperBound, near: owner, with: binding)
        }
        let statement = owner.kind == .patternBinding ? owner.parent ?? owner : owner
        let keywords = owner.tree.text[statement.range.lowerBound..<declaration.range.lowerBound]
        if owner.kind == .patternBinding {
            builder.insert(statement: keywords + binding, after: statement)
        } else {
            builder.insert(", " + keywords + binding, after: owner)
        }
    }

    /// After a `guard`, the link is no longer optional.
    private func isChained(_ reference: Reference) -> Bool {
        plan.request.chainedUses.contains(reference.node)
            && !move.members.contains { $0.node.contains(reference.node) && needsGuard($0) }
    }

    private func needsGuard(_ member: Member) -> Bool {
        graph.references(in: member).contains {
            $0.selfBinding == nil && move.sides(of: $0).contains(.controller) && move.contains($0.node)
                && !plan.request.chainedUses.contains($0.node) && !plan.request.arguments.contains($0.node)
                && !plan.link.serves($0)
        }
    }

    private func guardLink(in member: Member, into builder: inout EditBuilder) {
        guard let body = member.declaration.body, let exit = member.earlyExit, needsGuard(member) else { return }
        builder.insert(
            statements: ["guard \(graph.unwrapping(names.link)) else { \(exit) }"], atTopOf: body, separated: false)
        // With a second statement in the body, the result is no longer implicit.
        guard exit != "return", let only = body.firstChild, only == body.lastChild,
            !only.subtree.contains(where: {
                $0.kind == .returnStatement && $0.ancestors.first { $0.kind == .closure || $0 == body } == body
            })
        else { return }
        builder.insert("return ", before: only)
    }

    /// A callback is a closure, whose arguments have no labels.
    private func dropLabels(of tie: Reference, into builder: inout EditBuilder) {
        for argument in tie.node.enclosingCall?.arguments ?? [] { builder.removeLabel(of: argument) }
    }

    // MARK: Static members and selectors

    private func requalify(_ reference: Reference, into builder: inout EditBuilder) {
        if case .selfType = reference.target { return builder.replace(reference.node, with: graph.controllerType) }
        guard reference.isMember, !reference.usesSelf else { return }
        let member = reference.members.first
        let isMoved = member.map(move.moves) ?? false
        let qualifier = member.map(graph.qualifier(of:)) ?? graph.controllerType
        switch reference.receiver {
        case .metatype(let type):
            if isMoved, member?.kind == .type, type.name != "Self", let name = reference.node.nameRange,
                !graph.model.hasLocal(named: reference.name, at: type)
            {
                builder.replace(type.range.lowerBound..<name.lowerBound, near: type, with: "")
            } else if type.name == "Self" ? !isMoved : isMoved {
                builder.replace(type, with: isMoved ? names.type : qualifier)
            }
        case .instance(let receiver): if !isMoved { builder.replace(receiver.withPostfixMarks, with: qualifier) }
        case .implicit: if !isMoved, member?.kind != .type { builder.prefix(reference.node, with: qualifier) }
        }
    }
}
