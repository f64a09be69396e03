import Syntax

/// Where a value is put, and what that place asks of it.
extension Model {
    /// The declarations of the variable or the parameter that takes a value. None if they are not in sight.
    package func slots(receiving value: Node) -> [Node] {
        if let target = value.assignedTarget { return slots(named: target) }
        if let binding = value.initializedBinding { return [binding.node] }
        return parameters(taking: value)?.compactMap(\.parameter.node) ?? []
    }

    package func slots(named name: Node) -> [Node] {
        declarations(of: name.unwrapped).compactMap { ($0.binding ?? $0.asBinding)?.node }
    }

    /// The names of the classes and protocols that an object has to have to be of a written type.
    ///
    /// There are none for `Any`. It is nil for a type that is no object's, such as an array.
    package func demands(of written: Node) -> [String]? {
        let inference = Inference(self)
        func names(of type: SwiftType, depth: Int) -> [String] {
            if case .composition(let parts) = type.form { return parts.flatMap { names(of: $0, depth: depth) } }
            guard type.parameter != nil, depth < 4 else {
                return type == .anyObject ? [] : [type.name].compactMap(\.self)
            }
            return inference.supertypes(of: type, at: written).flatMap { names(of: $0, depth: depth + 1) }
        }
        let type = inference.type(written: written).nonOptional
        if case .tuple = type.form { return nil }
        let isContainer = type.declaration?.kind == .structDeclaration && !type.arguments.isEmpty
        return type.isUnknown || type.signature != nil || isContainer ? nil : names(of: type, depth: 0)
    }

    /// The call in which a value is the target of an action that UIKit sends without holding it.
    package func call(targeting value: Node) -> Node? {
        guard let call = value.receivingCall, call.asCall?.value(labeled: "action") != nil,
            value.parent?.label == "target" || (value.parent?.label == nil && value.parent == call.arguments.first)
        else { return nil }
        return isMarked(call, .targets) ? call : nil
    }

    /// As much as is known of what a closure, or another function that is given as a value, has to return.
    package func result(expectedOf value: Node) -> SwiftType? {
        Inference(self).expectedType(of: value)?.nonOptional.signature.flatMap { $0.result.isUnknown ? nil : $0.result }
    }

    /// A type's associated type of that name, if all of it is known.
    package func associatedType(named name: String, of value: Node) -> SwiftType? {
        Inference(self).memberType(named: name, of: outline(of: value), at: value).flatMap { $0.isComplete ? $0 : nil }
    }

    /// Whether an `@objc` declaration can have that type.
    package func isObjectiveC(_ type: SwiftType, at place: Node) -> Bool {
        let bare = type.wrapped ?? type
        guard let declaration = bare.declaration else { return type.isVoid }
        let marks = declaration.isInSDK ? declaration.marks : []
        if marks.contains(.scalar) { return type.wrapped == nil }
        if marks.contains(.bridged) {
            return bare.arguments.allSatisfy { $0.wrapped == nil && isObjectiveC($0.optional, at: place) }
        }
        return declaration.kind == .classDeclaration && bare.arguments.isEmpty
            && inherits(bare, from: "NSObject", at: place) == true
    }
}

extension Model {
    /// Whether a call, or a member, surely means one of the SDK's, and so is what its name suggests.
    package func isOfSDK(_ use: Node) -> Bool {
        let meant: [Node?] = use.kind == .call ? Inference(self).resolve(use).map(\.declaration) : declarations(of: use)
        return !meant.isEmpty && meant.allSatisfy { $0?.isInSDK == true }
    }
}
