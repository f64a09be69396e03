import Controllers
import Naming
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
            return speller.type(ofProperty: member.node).map { isObjectiveC($0, at: member.node) }
                ?? false
        }
        // `setTitle(_:)` would collide with the setter of `title`.
        return !member.name.hasPrefix("set") && declaration.child(.genericParameterClause) == nil
            && ![.async, .throws].contains(where: declaration.hasEffect)
            && (declaration.parameters + [declaration]).compactMap(\.annotatedType).allSatisfy {
                isObjectiveC($0.text, at: $0)
            }
    }

    private func isObjectiveC(_ type: String, at place: Node) -> Bool {
        if ["Bool", "Int", "Double", "Float", "CGFloat", "TimeInterval", "CGRect", "CGSize", "CGPoint"].contains(type) {
            return true
        }
        let name = type.nonOptional.arrayElementType ?? type.nonOptional
        guard let declared = analysis.type(named: name, at: place) else {
            return [
                "String", "URL", "Date", "Data", "IndexPath", "UIColor", "UIImage", "NSAttributedString",
                "NSLayoutConstraint", "UIBarButtonItem",
            ].contains(name)
                || (name.hasSystemPrefix && isPlainIdentifier(name) && ViewVocabulary.isView(named: name))
        }
        return declared.declaration.kind == .classDeclaration
            && declared.declaration.child(.genericParameterClause) == nil
            && declared.externalBase.map { $0 == "NSObject" || ViewVocabulary.isView(named: $0) } == true
    }
}
