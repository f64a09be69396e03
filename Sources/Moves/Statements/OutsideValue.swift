import Controllers
import Semantics
import Syntax

/// A place where statements reach something that they do not declare: a local, a parameter or the controller's state.
package struct OutsideValue: Sendable {
    package let root: Node
    /// What the root means, if it goes through `self`.
    package let reference: Reference?
    /// The ever longer expressions from the root that the caller could evaluate in its place.
    package let links: [Node]

    /// The controller's one property that the root reads.
    package var property: Member? {
        reference?.members.count == 1 ? reference?.members.first(where: \.isProperty) : nil
    }

    package init(at root: Node, reference: Reference?, in region: Region, analysis: Analysis) {
        self.root = root
        self.reference = reference
        links = sequence(first: root, next: \.suffix).prefix { link in
            !link.text.utf8.contains(.lineFeed)
                && !link.subtree.contains { node in
                    node.kind == .closure || node.isPassedInout || (node.isVariableUse && region.declares(node))
                }
        }
        .filter { $0.kind != .optionalChain && $0.enclosingCall == nil && !($0.name == "self" && $0 != root) }
    }

    package var isOutlet: Bool { property?.isOutlet == true }

    /// Whether the root is a view or another object that UIKit gives the controller.
    package var isFrameworkObject: Bool {
        guard case .framework = reference?.target else { return false }
        return ["collectionView", "navigationItem", "tableView", "view"].contains(root.name)
    }
}

extension Region {
    /// The outside values in the order of the text.
    package func outsideValues(in graph: MemberGraph) -> [OutsideValue] {
        let own = graph.references(near: statements).filter { $0.usesSelf && contains($0.node) }
        let selves = Set(own.map(\.node.chainRoot))
        let roots = own.map { ($0.node, $0) } + inputs.filter { !selves.contains($0) }.map { ($0, Reference?.none) }
        return roots.sorted { $0.0.range.lowerBound < $1.0.range.lowerBound }
            .map { OutsideValue(at: $0, reference: $1, in: self, analysis: graph.analysis) }
    }
}
