import Controllers
import Editing
import Syntax
import Workspace

extension Singleton {
    /// The type of the instance, if every read gives the same one. Otherwise it is refused.
    func constantType(in graph: MemberGraph) throws(Refusal) -> String {
        if isOfTheSystem { return typeName }
        guard let property, let owner = graph.analysis.type(around: property.node) else {
            throw Refusal(
                "`\(access.text)` is not a property in the workspace, so carve cannot tell that it is always the same object."
            )
        }
        guard property.kind == .storedProperty, property.node.initialValue != nil,
            property.declaration.attributes.isEmpty,
            !property.declaration.hasModifier(.weak)
        else { throw Refusal("`\(access.text)` is computed or set later, so it need not always be the same object.") }
        if !property.isConstant {
            let changes = graph.snapshot.nodes(spelling: property.name, near: graph.home).filter { use in
                (use.isAssignmentTarget || use.isPassedInout)
                    && [nil, typeName, "Self", "self"].contains(use.base?.name)
                    && (use.base?.name == typeName || graph.analysis.type(around: use) === owner)
            }
            if let change = changes.first {
                throw Refusal(
                    "`\(access.text)` is replaced at \(graph.snapshot.place(of: change)), which the controller would no longer see."
                )
            }
            guard owner.declaration.kind == .classDeclaration else {
                throw Refusal("`\(access.text)` is a variable value, of which the controller would hold a copy.")
            }
        }
        guard let type = graph.speller.type(of: access),
            !type.hasSuffix("!"),
            !owner.declaration.isFilePrivate
        else { throw Refusal(typeOf: access, isNotEvidentIn: graph) }
        return type
    }

    /// Whether nothing can tell when it is first touched.
    func isTimeless(in analysis: Analysis) -> Bool {
        isOfTheSystem || property?.node.initialValue.map { analysis.model.effects(of: [$0]).isTimeless } == true
    }
}
