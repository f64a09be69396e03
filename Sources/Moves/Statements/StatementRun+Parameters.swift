import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Decides what the caller evaluates and passes in.
extension StatementRun {
    mutating func passLocals(place: String) throws(Refusal) {
        guard let first = statements.first else { return }
        let scopes = graph.analysis.model.scopes(around: first)
        let selves = Set(graph.references(near: statements).filter(\.usesSelf).map(\.node.chainRoot))
        for use in statements.flatMap(\.subtree)
        where (use.isVariableUse || use.kind == .namedType) && !isPassed(use) && !selves.contains(use) {
            guard let name = use.name else { continue }
            let local = scopes.declaration(of: name, at: use)
            let isImplicit =
                local == nil && Scopes.isImplicit(name, at: use)
                && !use.ancestors.contains {
                    [.closure, .catchClause].contains($0.kind) && contains($0)
                        && ($0.kind == .closure) == name.hasPrefix("$")
                }
            guard isImplicit || local.map(contains) == false, !passElement(at: use) else { continue }
            if let slot = slotValue(around: use), slot.kind == .closure || local.flatMap(type(ofLocal:)) == nil,
                pass(slot)
            {
                continue
            }
            guard let local, let type = type(ofLocal: local) else {
                throw Refusal("The type of `\(name)` at \(place) is not evident. Write it where `\(name)` is declared.")
            }
            let isVariable =
                local.parent?.kind != .parameter
                && (local.parent?.parent?.kind == .variableDeclaration
                    ? local.parent?.parent?.introducer : local.parent?.firstToken)?.keyword == .var
            guard !use.isAssignmentTarget,
                !isVariable || (!isInClosure(use) && !graph.analysis.model.mayChange(valueAt: use))
            else {
                throw Refusal("The statements at \(place) share the variable `\(name)` with the code around them.")
            }
            guard graph.region(statements).canEvaluateEarly(use) else {
                throw Refusal(
                    "`\(name)` at \(place) would be read before the statements ahead of it, and could differ.")
            }
            if !parameters.contains(where: { $0.name == name }) {
                parameters.append(Parameter(name: name, type: type, argument: use, uses: []))
            }
        }
    }

    /// A value or a handler that the controller gives the new object is a parameter, which keeps the two apart.
    mutating func passIfCleaner(_ reference: Reference) {
        if let slot = slotValue(around: reference.node), pass(slot) { return }
        if passElement(at: reference.node) { return }
        if let selection = reference.node.withPostfixMarks.suffix, selection.name == "indexPathForSelectedRow",
            !isInClosure(selection), selection.base?.kind != .optionalChain, canEvaluateEarly(selection)
        {
            return add(selection, named: "selectedRow", type: "IndexPath?")
        }
        guard reference.members.count == 1, let property = reference.members.first, property.kind == .storedProperty,
            !property.isLazy,
            reference.node.kind != .boundName, reference.node.base?.kind != .optionalChain,
            !isInClosure(reference.node), !reference.reachesWrapper,
            !graph.uses(of: property).contains(where: {
                contains($0.reference.node) && graph.analysis.model.mayChange(valueAt: $0.reference.node)
            }),
            canEvaluateEarly(reference.node), let type = graph.speller.type(of: reference.node)
        else { return }
        add(reference.node, named: property.name, type: type.escapingIfFunction)
    }

    /// The one element that the statements read of an array is cleaner than the array and an index.
    private mutating func passElement(at array: Node) -> Bool {
        guard let element = array.suffix, element.kind == .subscriptCall, !isInClosure(element),
            !graph.analysis.model.mayChange(valueAt: element), canEvaluateEarly(element),
            !element.subtree.compactMap(graph.analysis.model.local(readBy:)).contains(where: contains),
            let type = graph.speller.type(of: element)
        else { return false }
        let noun = array.name?.singular ?? type.nonOptional.lastNameComponent.lowercasingFirst
        add(element, named: isPlainIdentifier(noun) ? noun : "element", type: type.escapingIfFunction)
        return true
    }

    /// An argument must also be available wherever the statements are.
    private func canEvaluateEarly(_ value: Node) -> Bool {
        value.availability == statements.first?.availability && graph.region(statements).canEvaluateEarly(value)
    }

    private func type(ofLocal name: Node) -> String? { graph.speller.type(ofLocal: name) }

    package func isInClosure(_ node: Node) -> Bool { node.ancestors.contains { $0.kind == .closure && contains($0) } }

    /// The outermost argument or assigned value around `node` that the caller could evaluate first.
    private func slotValue(around node: Node) -> Node? {
        let scopes = graph.analysis.model.scopes(around: node)
        return ([node] + node.ancestors).last { value in
            let isWholeValue =
                value.assignedTarget != nil && value.previousSibling?.text == "=" && value.nextSibling == nil
            guard contains(value), value.receivingCall != nil || isWholeValue, !isInClosure(value),
                value.parent?.kind != .trailingClosure || value.receivingCall?.children(.trailingClosure).count == 1
            else { return false }
            let usesOwnLocal = value.subtree.contains { use in
                use.isVariableUse
                    && scopes.declaration(of: use.name ?? "", at: use).map { contains($0) && !value.contains($0) }
                        == true
            }
            return !usesOwnLocal && canEvaluateEarly(value) && slotType(of: value) != nil
        }
    }

    private func slotType(of value: Node) -> String? {
        let speller = graph.speller
        guard graph.slots(receiving: value).isEmpty else { return speller.type(expectedOf: value) }
        // What UIKit takes is the navigation's own business, but for how it is presented and who hears of it.
        let call = value.receivingCall
        if call?.calleeName == "present", value.parent != call?.arguments.first {
            return speller.type(expectedOf: value)
        }
        guard value.kind == .selfExpression, let types = graph.expectedTypes(ofSelf: value), !types.isEmpty,
            types.allSatisfy({ SDK.library.index.types[$0] != nil })
        else { return nil }
        return types.count == 1 ? types[0] : graph.existential(types.joined(separator: " & "))
    }

    private mutating func pass(_ value: Node) -> Bool {
        guard let type = slotType(of: value) else { return false }
        let slot =
            value.assignedTarget?.name ?? value.parent?.label ?? graph.slots(receiving: value).first?.name
            ?? (value.kind == .closure ? "completion" : "value")
        let isVague = slot.isPreposition || slot == "_"
        add(
            value,
            named: isVague
                ? graph.slots(receiving: value).first?.name.flatMap { isPlainIdentifier($0) ? $0 : nil } ?? "value"
                : slot, type: type)
        return true
    }

    private mutating func add(_ value: Node, named name: String, type: String) {
        if let same = parameters.firstIndex(where: {
            !$0.uses.isEmpty && value.kind != .closure && $0.argument.text == value.text && $0.type == type
        }) {
            return parameters[same].uses.append(value)
        }
        parameters.removeAll { !$0.uses.isEmpty && $0.uses.allSatisfy(value.contains) }
        for index in parameters.indices { parameters[index].uses.removeAll(where: value.contains) }
        let isFree = { [self] (candidate: String) in
            isPlainIdentifier(candidate) && !parameters.contains { $0.name == candidate }
                && !statements.flatMap(\.subtree).contains { node in
                    [.identifier, .boundName].contains(node.kind) && node.name == candidate && !value.contains(node)
                        && !isPassed(node) && node.text != value.text
                }
        }
        parameters.append(
            Parameter(
                name: Names.firstFree(
                    of: [name] + (value.kind == .identifier ? [value.text] : []) + [name + "Value"], isFree: isFree),
                type: type, argument: value,
                uses: [value]))
    }
}
