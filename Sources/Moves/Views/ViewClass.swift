import Controllers
import Naming
import Semantics
import Syntax
import Workspace

/// The class that a new view inherits from, and the names that it takes.
package struct ViewClass: Sendable {
    package let name: String
    /// The declaration, if it is in the workspace.
    package let type: NominalType?
    private let framework: FrameworkClass
    private let declaredNames: Set<String>
    /// Those of them that only static members have.
    private let staticNames: Set<String>

    /// `UIView`, `UIStackView`, `UIScrollView` or a class of the workspace below one.
    package init?(named written: String, at node: Node, in analysis: Analysis) {
        let (snapshot, type) = (analysis.snapshot, analysis.type(named: written, at: node))
        guard let framework = FrameworkClass.views.first(where: { $0.name == (type?.externalBase ?? written) })
        else { return nil }
        self.type = type
        self.framework = framework
        name = type?.symbol.name ?? written
        let extensions = snapshot.visible(
            framework.lineage.flatMap { snapshot.index.extensions[$0.name] ?? [] }, from: snapshot.file(of: node))
        let protocols =
            extensions.flatMap { part in part.inheritedNames.compactMap { analysis.type(named: $0, at: part.node) } }
            + (type.map(analysis.allConformances) ?? []).compactMap(\.symbol).map(analysis.type)
        let members =
            extensions.flatMap(\.node.members) + (protocols + (type.map(analysis.lineage) ?? [])).flatMap(\.members)
        declaredNames = Set(members.map(\.name))
        staticNames = declaredNames.subtracting(members.filter { !$0.isStatic }.map(\.name))
    }

    package var isStack: Bool { framework.name == "UIStackView" }

    package func hasMember(named name: String) -> Bool {
        framework.hasMember(named: name) || declaredNames.contains(name)
    }

    /// Whether that name could mean something else inside the class than outside it.
    package func mayHaveMember(named name: String) -> Bool {
        staticNames.contains(name) || mayHaveInstanceMember(named: name)
    }

    /// Whether a subclass's property or method of that name could clash with one of the class.
    package func mayHaveInstanceMember(named name: String) -> Bool {
        framework.hasMember(named: name) || (declaredNames.contains(name) && !staticNames.contains(name))
            || SDK.type(named: framework.name, hasMember: name)
            || Vocabulary.viewExtensionNames.contains(name)
    }

    /// Whether a subclass beside the controller compiles, and behaves as the class does.
    package func canBeSubclassed(in graph: MemberGraph) -> Bool {
        guard let type else { return true }
        let kinship = graph.snapshot.kinship(of: graph.snapshot.file(of: type.declaration).path, to: graph.home)
        return [.sameFile, .sameTarget, .unknown].contains(kinship) && !type.declaration.isFilePrivate
            && !type.declaration.hasModifier(.final) && type.declaration.child(.genericParameterClause) == nil
            && type.declaration.availability.isEmpty && type.declaration.compilationConditions.isEmpty
            // A view can find its xib by the name of its class.
            && !graph.analysis.lineage(of: type).flatMap(\.parts).flatMap(\.subtree).contains {
                $0.kind == .identifier && ["type", "Self", "NSStringFromClass", "classForCoder"].contains($0.name)
            }
            && graph.snapshot.interfaceObjects(of: type.symbol).allSatisfy { $0.owner.id != "-1" }
    }
}
