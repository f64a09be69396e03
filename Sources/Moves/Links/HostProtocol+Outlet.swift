import Controllers
import Semantics
import Syntax

extension HostProtocol {
    /// Whether an outlet can have this type: a class, or a protocol that Objective-C can express.
    func suitsOutlet(for ties: [Reference], in graph: MemberGraph) -> Bool {
        guard existingName == nil else { return isClassBound }
        return inherited.isEmpty
            && ties.flatMap(\.members).allSatisfy {
                graph.controller.type.owns($0) && graph.canBeObjectiveCRequirement($0)
            }
    }
}

extension MemberGraph {
    /// Whether an `@objc` protocol can ask for a member, which then has a selector that no other has.
    package func canBeObjectiveCRequirement(_ member: Member) -> Bool {
        let declaration = member.declaration
        guard analysis.type(around: declaration)?.members(named: member.name).count == 1, !member.isOverride,
            declaration.attributes.allSatisfy({ ["@IBOutlet", "@IBAction", "@objc"].contains($0.text) })
        else { return false }
        guard member.kind == .method else {
            return model.type(declaredBy: member.node).map { model.isObjectiveC($0, at: member.node) }
                ?? false
        }
        // `setTitle(_:)` would collide with the setter of `title`.
        return !member.name.hasPrefix("set") && declaration.child(.genericParameterClause) == nil
            && declaration.asFunction?.throwsOrSuspends == false
            && (declaration.parameters + [declaration]).compactMap(\.annotatedType).allSatisfy {
                written in model.type(written: written).map { model.isObjectiveC($0, at: written) } == true
            }
    }
}
