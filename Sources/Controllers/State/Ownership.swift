import Naming
import Semantics
import Syntax
import Workspace

/// Follows a value to where it is stored, to tell whether a controller keeps it alive. In doubt it does not.
struct Ownership {
    /// The names of the properties that lead from the controller to a value.
    typealias Path = [String]

    let controller: Controller
    let analysis: Analysis

    /// How the controller comes to hold the value of an expression.
    func path(keeping value: Node, depth: Int = 0) -> Path? {
        guard depth < 8, let parent = value.parent else { return nil }
        if let target = value.assignedTarget {
            return path(toSlot: target, takesClosure: depth == 0, depth: depth + 1)
        }
        switch parent.kind {
        case .initializerClause:
            if let local = value.localHolder { return path(keepingLocal: local, depth: depth + 1) }
            let property = controller.type.members.first { $0.node == parent.parent }
            return property.flatMap { $0.holdsStrongly && !$0.isStatic ? path(through: $0.name) : nil }
        case .arrayLiteral: return path(keeping: parent, depth: depth + 1)
        case .returnStatement: return path(keepingResultOf: parent, depth: depth + 1)
        case .codeBlock where parent.firstChild == parent.lastChild:
            return path(keepingResultOf: value, depth: depth + 1)
        case .argument, .trailingClosure:
            return value.receivingCall.flatMap { path(keeping: parent, of: $0, depth: depth + 1) }
        default: return nil
        }
    }

    /// How the controller holds the object that an expression names.
    private func path(to object: Node, depth: Int) -> Path? {
        let node = (object.kind == .sequence && object.lastChild?.kind == .cast ? object.firstChild : object)?.unwrapped
        guard depth < 8, let node else { return nil }
        if node.kind == .selfExpression { return [] }
        if let local = analysis.model.local(readBy: node) {
            return local.binding?.value.flatMap { path(to: $0, depth: depth + 1) }
                ?? path(keepingLocal: local, depth: depth + 1)
        }
        // A list keeps its cells for as long as it lives.
        if node.calleeName?.hasPrefix("dequeue") == true { return node.base?.base?.name.map { [$0] } }
        return node.kind == .identifier || node.kind == .memberAccess
            ? path(toSlot: node, takesClosure: false, depth: depth + 1) : nil
    }

    private func path(toSlot slot: Node, takesClosure: Bool, depth: Int) -> Path? {
        let slot = slot.unwrapped
        if let local = analysis.model.local(readBy: slot) { return path(keepingLocal: local, depth: depth + 1) }
        guard slot.kind == .identifier || slot.kind == .memberAccess, let name = slot.name,
            let start = slot.base.map({ path(to: $0, depth: depth + 1) }) ?? []
        else { return nil }
        let owner = start.isEmpty ? controller.type : slot.base.flatMap(analysis.inferType(of:))?.type
        let property = owner.flatMap { analysis.members(named: name, of: $0).first(where: \.isProperty) }
        let holds =
            if let property, property.part.kind != .protocolDeclaration {
                !property.isStatic && (property.holdsStrongly || property.isOutlet)
                    && (start.isEmpty || !isCleared(name, in: analysis.type(around: property.node)))
            } else if start.isEmpty {
                SDK.names(marked: .keeps).contains(name) && controller.frameworkClass.hasMember(named: name)
            } else {
                takesClosure || SDK.names(marked: .keeps).contains(name)
            }
        return holds ? path(through: name).map { start + $0 } : nil
    }

    /// Code that lets go of a property breaks the cycle on purpose.
    private func path(through name: String) -> Path? {
        let releases = Vocabulary.releases
        let isReleased = controller.type.parts.flatMap { $0.nodes(spelling: name) }
            .contains { use in
                let value = use.withPostfixMarks
                let lets =
                    (value.isAssignmentTarget && ["nil", "[]", "DisposeBag()"].contains(value.parent?.lastChild?.text))
                    || releases.contains(value.suffix?.name ?? "")
                    || (value.suffix?.name == "forEach" && releases.contains(where: value.chainEnd.text.contains))
                return lets && !use.ancestors.contains { $0.kind == .deinitializerDeclaration }
                    && !isReplacedAtOnce(use, name: name)
            }
        return isReleased ? nil : [name]
    }

    /// Whether the function that empties a property fills it again.
    private func isReplacedAtOnce(_ release: Node, name: String) -> Bool {
        guard let statement = release.enclosingStatement else { return false }
        return sequence(first: statement, next: \.nextSibling).dropFirst().contains { later in
            later.kind == .sequence && later.firstChild?.name == name && later.lastChild?.text != "nil"
        }
    }

    private func isCleared(_ name: String, in owner: NominalType?) -> Bool {
        owner?.members.contains { member in
            member.kind != .deinitializer && member.name != "prepareForReuse"
                && member.declaration.handovers.contains(Handover(slot: name, value: "nil"))
        } ?? false
    }

    private func path(keepingLocal local: Node, depth: Int) -> Path? {
        guard !local.declaresWeakVariable else { return nil }
        return analysis.model.uses(ofLocal: local).lazy.filter { $0.suffix == nil }
            .compactMap { path(keeping: $0, depth: depth + 1) }.first
    }

    private func path(keepingResultOf statement: Node, depth: Int) -> Path? {
        guard let function = statement.ancestors.first(where: { [.closure, .functionDeclaration].contains($0.kind) })
        else { return nil }
        if function.kind == .closure { return function.enclosingCall.flatMap { path(keeping: $0, depth: depth) } }
        guard let name = function.name, function.annotatedType != nil, controller.type.members(named: name).count == 1
        else { return nil }
        let calls = controller.type.parts.flatMap { $0.nodes(spelling: name) }
            .filter { $0.base == nil || $0.base?.text == "self" }.compactMap(\.enclosingCall)
        return calls.lazy.compactMap { path(keeping: $0, depth: depth) }.first
    }

    private func path(keeping argument: Node, of call: Node, depth: Int) -> Path? {
        guard let name = call.calleeName else { return nil }
        let receiver = call.base?.unwrapped.base
        if Subscription.isEndless(call) {
            guard let store = call.suffix?.enclosingCall, ["store", "disposed"].contains(store.calleeName) else {
                return path(keeping: call, depth: depth)
            }
            let bag = store.arguments.first?.firstChild
            return (bag?.kind == .prefixOperation ? bag?.firstChild : bag).flatMap { path(to: $0, depth: depth) }
        }
        if name.isSpelledAsType {
            let declared = call.base?.qualifiedName.flatMap { analysis.type(named: $0, at: call) }
            let external = declared.map(\.externalBase) ?? name
            let keeps =
                declared.flatMap { property(for: argument, of: call, in: $0, named: "init") } != nil
                || (SDK.names(marked: .keeps).contains(external ?? "")
                    && declared?.members(named: "init").isEmpty != false)
            return keeps ? path(keeping: call, depth: depth) : nil
        }
        guard let start = receiver.map({ path(to: $0, depth: depth) }) ?? [] else { return nil }
        let owner = receiver.map { analysis.inferType(of: $0)?.type } ?? controller.type
        let slot = owner.flatMap { self.property(for: argument, of: call, in: $0, named: name) }
        guard
            slot != nil || (name == "append" && analysis.model.isOfSDK(call))
                || SDK.names(marked: .keeps).contains(name),
            name != "addAction" || receiver.flatMap(analysis.inferType(of:))?.name != "UIAlertController"
        else { return nil }
        guard let slot else { return start.isEmpty ? (name == "addChild" ? ["children"] : nil) : start }
        return path(through: slot).map { start + $0 }
    }

    /// The property in which a function of the workspace keeps an argument.
    private func property(for argument: Node, of call: Node, in type: NominalType, named name: String) -> String? {
        let functions = analysis.members(named: name, of: type).filter { $0.accepts(call.arguments) }
        let candidates: [String]
        if functions.isEmpty, name == "init", type.declaration.kind == .structDeclaration {
            candidates = [argument.label ?? type.members.last { $0.kind == .storedProperty }?.name].compactMap(\.self)
        } else {
            guard functions.count == 1, let function = functions.first?.declaration,
                let position = call.arguments.firstIndex(of: argument),
                let parameter = function.parameters(matching: call.arguments)?[position]
            else { return nil }
            candidates = function.handovers.filter { $0.value == parameter.name }.map(\.slot)
        }
        return candidates.first { slot in
            analysis.members(named: slot, of: type).first?.holdsStrongly == true && !isCleared(slot, in: type)
        }
    }
}
