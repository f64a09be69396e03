import Naming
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
            && (evidence.contains(reference.name) || isInCategory(reference)
                || (hasLibraryBase && reference.node.enclosingCall == nil))
    }

    /// Whether a call could go to a library's method as well as to a global function.
    package func isAmbiguous(_ reference: Reference) -> Bool {
        analysis.isUndeclared(reference) && !reference.name.contains("_")
            && (hasLibraryBase || mayBeInLibraryExtension(reference))
    }

    /// A library can extend UIKit's classes. A function that code outside the controllers calls too is a global.
    private func mayBeInLibraryExtension(_ reference: Reference) -> Bool {
        let (name, file) = (reference.name, analysis.snapshot.file(of: reference.node))
        guard reference.node.enclosingCall != nil, name.camelCaseWords.count > 1,
            !["with", "dispatch"].contains(where: name.hasPrefix),
            file.imports.contains(where: { !["UIKit", "Foundation"].contains($0.name) })
        else { return false }
        return analysis.remembering("only controllers call " + name, of: reference.node.tree.root) {
            !analysis.snapshot.nodes(spelling: name, near: file).contains { use in
                use.kind == .identifier && analysis.type(around: use).flatMap { analysis.controller($0.symbol) } == nil
                    && use.enclosingType?.kind != .extensionDeclaration
            }
        }
    }

    /// Whether Objective-C defines a method of that name, as a category on the controller's classes would.
    private func isInCategory(_ reference: Reference) -> Bool {
        analysis.snapshot.objectiveCMentions(")" + reference.name)
            || analysis.snapshot.objectiveCMentions(") " + reference.name + ":")
    }
}
