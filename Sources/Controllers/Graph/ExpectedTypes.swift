import Semantics
import Syntax
import Workspace

/// What a place asks of the object that is put there: no types if any will do, nil if that is not evident.
extension MemberGraph {
    package func expectedTypes(ofSelf value: Node) -> [String]? {
        knownExpectations.value(for: value) { typesAsked(of: value) }
    }

    private func typesAsked(of value: Node) -> [String]? {
        if value.targetActionCall != nil || (value.parent?.label == "sender" && slots(receiving: value).isEmpty)
            || value.parent?.parent?.kind == .interpolatedString
        {
            return []
        }
        if let next = value.nextSibling, next.kind == .cast, next.text.hasPrefix("as ") {
            return next.type.flatMap(names)
        }
        if let target = value.assignedTarget { return expectedTypes(ofSlot: target) }
        if let whole = value.enclosingAlternatives { return expectedTypes(ofSelf: whole) }
        if let call = value.receivingCall, let argument = value.parent { return expectedTypes(of: argument, in: call) }
        if value.parent?.kind == .initializerClause { return value.parent?.parent?.annotatedType.flatMap(names) }
        if value.parent?.kind == .returnStatement
            || (value.parent?.kind == .codeBlock && value.parent?.firstChild == value.parent?.lastChild)
        {
            return value.ancestors.first { [.closure, .functionDeclaration, .patternBinding].contains($0.kind) }?
                .annotatedType.flatMap(names)
        }
        let neighbors = value.parent?.kind == .sequence ? [value.previousSibling, value.nextSibling] : []
        return neighbors.contains { $0?.text == "===" || $0?.text == "!==" } ? [] : nil
    }

    package func expectedTypes(ofSlot slot: Node) -> [String]? {
        guard let name = slot.name else { return nil }
        if slot.base == nil, let local = analysis.model.scopes(around: slot).declaration(of: name, at: slot) {
            return local.parent?.annotatedType.flatMap(names)
        }
        let owner =
            slot.base.map(analysis.inferType(of:))
            ?? analysis.type(around: slot).map { InferredType(name: $0.symbol.name, type: $0) }
        if let property = owner?.type.flatMap({ analysis.members(named: name, of: $0).first(where: \.isProperty) }) {
            return property.node.annotatedType.flatMap(names)
        }
        // In an extension of a class from outside, the owner is that class.
        let extended = slot.base == nil || slot.base?.kind == .selfExpression ? slot.enclosingTypeNames.last : nil
        return conventional(Slots.protocols(of: name, in: owner.map(analysis.externalClass(of:)) ?? extended))
            ?? (owner == nil && name != "delegate" && name != "dataSource"
                ? agreedTypes(of: snapshot.properties(named: name, near: home)) : nil)
    }

    /// The names in a written type such as `(any A & B)?`.
    package func names(in written: Node) -> [String]? {
        if [.optionalType, .unwrappedType].contains(written.kind) { return written.firstChild.flatMap(names) }
        let names = written.composedNames
        guard let first = names.first else { return nil }
        if let bounds = written.genericBounds(of: first) { return bounds.flatMap { self.names(in: $0) ?? [] } }
        return names.flatMap { snapshot.expanding($0, at: written) }.map(\.name).filter {
            $0 != "Any" && $0 != "AnyObject"
        }
    }

    /// The declarations, in the workspace, of the property or the parameter that receives a value.
    package func slots(receiving value: Node) -> [Node] {
        if let target = value.assignedTarget {
            let owner = target.base.flatMap(analysis.inferType(of:))?.type
            return owner.map { analysis.members(named: target.name ?? "", of: $0).filter(\.isProperty).map(\.node) }
                ?? []
        }
        guard let call = value.receivingCall, let name = call.calleeName, let argument = value.parent,
            let position = call.arguments.firstIndex(of: argument)
        else { return [] }
        func parameters(of functions: [Node]) -> [Node] {
            functions.compactMap { $0.parameters(matching: call.arguments)?[position] }
        }
        let callee = call.base?.unwrapped
        if let created = (name == "init" ? callee?.base : callee)?.qualifiedName.flatMap({
            analysis.type(named: $0, at: call)
        }) {
            let declared = analysis.lineage(of: created).lazy.map {
                parameters(of: $0.members(named: "init").map(\.declaration))
            }.first { !$0.isEmpty }
            // A structure's memberwise initializer takes its properties.
            let isStructure = created.declaration.kind == .structDeclaration
            return declared
                ?? created.members(named: argument.label ?? "").filter {
                    isStructure && $0.kind == .storedProperty && $0.declaration.attributes.isEmpty
                }.map(\.node)
        }
        let receiver =
            callee?.base.map {
                analysis.inferType(of: $0)?.type ?? $0.qualifiedName.flatMap { analysis.type(named: $0, at: call) }
            } ?? analysis.type(around: call)
        return parameters(of: receiver.map { analysis.members(named: name, of: $0).map(\.declaration) } ?? [])
    }

    private func expectedTypes(of argument: Node, in call: Node) -> [String]? {
        guard let name = call.calleeName, let position = call.arguments.firstIndex(of: argument) else { return nil }
        if let slots = argument.firstChild.map(slots(receiving:)), !slots.isEmpty { return agreedTypes(of: slots) }
        if name.isSpelledAsType {
            return conventional(argument.label.flatMap { Slots.protocols(of: $0, in: name) })
        }
        return agreedTypes(
            of: snapshot.functions(named: name, near: home).compactMap {
                $0.parameters(matching: call.arguments)?[position]
            })
    }

    private func agreedTypes(of declarations: [Node]) -> [String]? {
        let types = declarations.map { $0.annotatedType.flatMap(names) }
        return types.allSatisfy { $0 == types.first } ? types.first ?? nil : nil
    }

    /// A name made by convention counts if it is the system's, or one that the controller adopts.
    private func conventional(_ protocols: [String]?) -> [String]? {
        let adopted = family.flatMap(analysis.allConformances).map(\.name)
        return protocols?.allSatisfy { Requirements.system($0) != nil || adopted.contains($0) } == true
            ? protocols : nil
    }
}
