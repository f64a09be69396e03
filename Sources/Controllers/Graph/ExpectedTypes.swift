import Naming
import Semantics
import Syntax
import Workspace

/// What a place asks of the object that is put there: no types if any will do, nil if that is not evident.
extension MemberGraph {
    package func expectedTypes(ofSelf value: Node) -> [String]? {
        knownExpectations.value(for: value) { typesAsked(of: value) }
    }

    private func typesAsked(of value: Node) -> [String]? {
        let neighbors = value.parent?.kind == .sequence ? [value.previousSibling, value.nextSibling] : []
        if value.parent?.parent?.kind == .interpolatedString
            || neighbors.contains(where: { $0?.text == "===" || $0?.text == "!==" })
        {
            return []
        }
        if let cast = value.nextSibling, cast.castMarker == .plain { return cast.type.flatMap(model.demands(of:)) }
        if let target = value.assignedTarget { return expectedTypes(ofSlot: target) }
        if let whole = value.enclosingAlternatives { return expectedTypes(ofSelf: whole) }
        if value.parent?.kind == .returnStatement || value.parent?.soleStatement != nil {
            return value.ancestors.first { [.closure, .functionDeclaration, .patternBinding].contains($0.kind) }?
                .annotatedType.flatMap(model.demands(of:))
        }
        let slots = model.slots(receiving: value)
        guard slots.isEmpty, let call = value.receivingCall, let name = call.calleeName,
            let position = value.parent.flatMap(call.arguments.firstIndex)
        else { return agreedTypes(of: slots) }
        if name.isSpelledAsType {
            return conventional(value.parent?.label.flatMap { Slots.protocols(of: $0, in: name) })
        }
        // The receiver is not known, so it may be any of the workspace's.
        return agreedTypes(
            of: snapshot.functions(named: name, near: home).compactMap {
                $0.parameters(matching: call.arguments)?[position]
            })
    }

    package func expectedTypes(ofSlot slot: Node) -> [String]? {
        let declared = model.slots(named: slot)
        guard declared.isEmpty, let name = slot.name else { return agreedTypes(of: declared) }
        let owner =
            slot.base.map(analysis.inferType(of:))
            ?? analysis.type(around: slot).map { InferredType(name: $0.symbol.name, type: $0) }
        return conventional(Slots.protocols(of: name, in: owner.flatMap(analysis.externalClass(of:))))
            ?? (owner == nil && !Vocabulary.plainSlots.contains(name)
                ? agreedTypes(of: snapshot.properties(named: name, near: home)) : nil)
    }

    /// The declarations, in the workspace, of the property or the parameter that is given a value.
    package func slots(receiving value: Node) -> [Node] {
        value.initializedBinding == nil ? model.slots(receiving: value).filter { !$0.isInSDK } : []
    }

    private func agreedTypes(of declarations: [Node]) -> [String]? {
        let types = declarations.map { $0.annotatedType.flatMap(model.demands(of:)) }
        return types.allSatisfy { $0 == types.first } ? types.first ?? nil : nil
    }

    /// A name made by convention counts if it is the system's, or one that the controller adopts.
    private func conventional(_ protocols: [String]?) -> [String]? {
        let adopted = family.flatMap(analysis.allConformances).map(\.name)
        return protocols?.allSatisfy { Requirements.system($0) != nil || adopted.contains($0) } == true
            ? protocols : nil
    }
}
