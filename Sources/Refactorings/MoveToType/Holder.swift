import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// A stored property of the controller whose class or struct can be given more members.
struct Holder: Sendable {
    let property: Member
    let type: NominalType
    let graph: MemberGraph

    static func all(in graph: MemberGraph) -> [Holder] {
        graph.controller.type.members.compactMap { property in
            guard property.kind == .storedProperty, !property.isStatic, !property.declaration.hasModifier(.weak),
                property.isOutlet || property.declaration.attributes.isEmpty,
                case let outline = graph.model.outline(declaredBy: property.node),
                outline.wrapped == nil || outline.isImplicitlyUnwrapped,
                let type = graph.analysis.inferType(of: property)?.type, case let declaration = type.declaration,
                [.classDeclaration, .structDeclaration].contains(declaration.kind),
                declaration.child(.genericParameterClause) == nil, declaration.enclosingType == nil,
                declaration.child(.memberBlock)?.lastChild?.firstToken.startsLine == true,
                declaration.availability == graph.controller.type.declaration.availability,
                graph.isBuiltWithController(type), graph.analysis.controller(type.symbol) == nil,
                !graph.controller.type.parts.contains(where: { $0.tree === declaration.tree })
            else { return nil }
            return Holder(property: property, type: type, graph: graph)
        }
    }

    func answers(to name: String) -> Bool { name == property.name || name == type.symbol.name }

    var isClass: Bool { type.declaration.kind == .classDeclaration }

    /// Whether the controller makes the object, and keeps it for good.
    var isOwn: Bool {
        property.node.initialValue?.calleeName == type.symbol.simpleName
            && (property.isConstant
                || (!graph.uses(of: property).contains { graph.model.mayChange(valueAt: $0.reference.node) }
                    && graph.outside.uses(of: property).certain.isEmpty && graph.isFreeOfOutsideTies(property)))
    }

    /// Whether nothing else can keep the object once the controller is gone.
    var diesWithController: Bool {
        isOwn && graph.outside.uses(of: property).certain.isEmpty && graph.isFreeOfOutsideTies(property)
            && graph.uses(of: property).allSatisfy { use in
                use.reference.node.suffix != nil || use.reference.node.slotName?.isDelegateSlot == true
            }
    }

    /// Whether the type is for this screen, and so a place for its code. A service or a model is for many.
    var servesScreen: Bool {
        let name = type.symbol.simpleName
        return name.hasSuffix("ViewModel") || (name.hasPrefix(graph.screenName) && (isOwn || name.hasSuffix("Model")))
    }

    /// The methods and computed properties that use this object, and nothing else of the controller but one another.
    var devotedMembers: [Member] {
        var found = graph.controller.type.members.filter { member in
            [.method, .computedProperty].contains(member.kind) && !member.isStatic && !member.isOverride
                && !member.isHandler && !graph.uses(of: member).isEmpty
                && graph.references(in: member).contains { $0.members == [property] }
        }
        while true {
            let fewer = found.filter { member in
                graph.references(in: member).allSatisfy { use in
                    !use.usesSelf || use.members == [property]
                        || (!use.members.isEmpty && use.members.allSatisfy(found.contains))
                }
            }
            guard fewer.count < found.count else { break }
            found = fewer
        }
        return found.filter { member in
            let needed = graph.members(usedBy: [member], where: found.contains)
            return (try? TypeMove(.members(found.filter(needed.contains)), to: self, name: nil))?.fitsType == true
        }
    }
}
