import Semantics
import Syntax
import Workspace

/// The named type of a value, without its optionality and generic arguments.
package struct InferredType: Sendable {
    package let name: String
    /// The declaration, if it is in the workspace.
    package let type: NominalType?

    package init(name: String, type: NominalType?) {
        self.name = name
        self.type = type
    }
}

/// The model's types, for the questions that need only a name and the workspace's declaration.
extension Analysis {
    package func inferType(of expression: Node) -> InferredType? { named(model.outline(of: expression)) }

    /// The named type that a written type means. An array is `Array`.
    package func inferType(written type: Node) -> InferredType? { named(model.outline(written: type)) }

    /// The type of a property, or of what a method returns.
    package func inferType(of member: Member) -> InferredType? {
        named(model.outline(declaredBy: member.node).nonOptional)
    }

    /// The members of that name which a type has, at the nearest level of inheritance that has any.
    package func members(named name: String, of type: NominalType) -> [Member] {
        ([type.membersByName] + inheritedMembers(of: type)).lazy.compactMap { $0[name] }.first ?? []
    }

    /// The first class outside the workspace that a type is or inherits from.
    package func externalClass(of type: InferredType) -> String? {
        type.type == nil ? type.name : type.type?.externalBase
    }

    /// The `table` of `table.then { $0.… }`, if `name` is that closure's parameter.
    package func configuredValue(named name: Node) -> Node? {
        guard name.kind == .identifier, let text = name.name else { return nil }
        if text == "$0" { return name.ancestors.first { $0.kind == .closure }.flatMap(model.receiver(passedTo:)) }
        let parameter = model.scopes(around: name).declaration(of: text, at: name)?.parent
        return parameter?.kind == .parameter ? parameter?.parent?.parent.flatMap(model.receiver(passedTo:)) : nil
    }

    private func named(_ type: SwiftType) -> InferredType? {
        // `Self` stands for its class or protocol here.
        if case .parameter(let owner) = type.form, owner.kind.isNominalType { return named(owner) }
        if case .composition([]) = type.form { return InferredType(name: "Any", type: nil) }
        return type.declaration.map(named) ?? type.name.map { InferredType(name: $0.lastNameComponent, type: nil) }
    }

    private func named(_ declaration: Node) -> InferredType {
        guard !declaration.isInSDK, snapshot.dependencies.module(of: declaration) == nil else {
            return InferredType(name: declaration.name ?? "", type: nil)
        }
        let symbol = Symbol(name: declaration.qualifiedTypeName, node: declaration)
        return InferredType(name: symbol.name, type: declaration.isLocal ? nil : type(symbol))
    }
}
