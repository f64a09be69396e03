import Syntax
import Workspace

/// Tells a member that a library gives the controller from a library's global: nothing in sight declares either.
package struct LibraryMembers: Sendable {
    private let analysis: Analysis
    private let hasLibraryBase: Bool
    /// Names that the code writes after `self.` or `super.` somewhere.
    private let evidence: Set<String>

    init(of controller: Controller, in analysis: Analysis, seenIn references: [Reference]) {
        self.analysis = analysis
        hasLibraryBase = controller.libraryBase != nil
        evidence = Set(
            references.compactMap { reference in
                switch reference.target {
                case .unknownMember: reference.name
                case .superclass: reference.node.suffix?.name
                default: nil
                }
            })
    }

    /// Whether a name that resolved to no member is one all the same. Libraries hardly export lowercase variables.
    package func contains(_ reference: Reference) -> Bool {
        analysis.isUndeclared(reference)
            && (evidence.contains(reference.name) || analysis.model.isInstanceMember(reference.node)
                || isInCategory(reference)
                || (hasLibraryBase && reference.node.enclosingCall == nil))
    }

    /// Whether Objective-C defines a method of that name, as a category on the controller's classes would.
    private func isInCategory(_ reference: Reference) -> Bool {
        analysis.snapshot.objectiveCMentions(")" + reference.name)
            || analysis.snapshot.objectiveCMentions(") " + reference.name + ":")
    }
}
