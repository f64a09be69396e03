import Naming
import Semantics
import Syntax

/// What other code calls the controller.
extension MemberGraph {
    /// The controller's type as other files spell it, with its generic parameters.
    package var controllerType: String { controller.type.symbol.name + genericArguments }

    package var controllerStem: String { String(controller.name.trimmingPrefix("_")).screenStem }

    package var controllerWords: [String] { knownWords.value(for: true) { controllerStem.camelCaseWords } }

    /// The stem, for a name that needs one.
    package var screenName: String { controllerStem.isEmpty ? "Main" : controllerStem }

    /// Whether code at a place can name one of the controller's properties.
    package func canName(_ property: Member, at place: Node) -> Bool {
        !model.hasLocal(named: property.name, at: place)
            && (!property.declaration.isFilePrivate
                || (place.tree === property.node.tree
                    && place.enclosingType.map(controller.type.parts.contains) == true))
    }

    /// Such as `<Item>`, or nothing.
    package var genericArguments: String {
        controller.type.declaration.child(.genericParameterClause).map {
            "<\($0.children.compactMap(\.name).joined(separator: ", "))>"
        } ?? ""
    }

    /// The type through which other files reach a static member or nested type in the controller's scope.
    package func qualifier(of member: Member) -> String {
        let owner = member.declaration.enclosingTypeNames
        let isOuter =
            owner.count < controller.type.declaration.enclosingTypeNames.count + 1
            && controller.type.declaration.enclosingTypeNames.starts(with: owner)
        return isOuter ? owner.joined(separator: ".") : controllerType
    }

    /// The nested type that the controller's code means by that name.
    package func nestedType(named name: String) -> Member? {
        let outer = sequence(first: controller.type) { self.analysis.type(around: $0.declaration) }
        return outer.lazy.compactMap { self.analysis.members(named: name, of: $0).first { $0.kind == .type } }.first
    }

}
