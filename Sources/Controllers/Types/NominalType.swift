import Semantics
import Syntax
import Workspace

/// A type of the workspace with all its extensions.
package final class NominalType: Sendable {
    /// A protocol that a type's declaration or extension names.
    package struct Conformance: Sendable {
        /// The name, after any alias.
        package let name: String
        /// The entry of the inheritance clause.
        package let node: Node
        /// The protocol's declaration, if it is in the workspace.
        package let symbol: Symbol?
    }

    package let symbol: Symbol
    /// The declaration, then the extensions.
    package let parts: [Node]
    package let members: [Member]
    package let conformances: [Conformance]
    /// The base classes that are in the workspace, nearest first.
    package let baseClasses: [Symbol]
    /// The first inherited name that is not in the workspace. For a class without a base, it can be a protocol.
    package let externalBase: String?
    let membersByName: [String: [Member]]
    let membersByPart: [Node: [Member]]
    let knownLines = Memo<Bool, Int>()
    let knownSections = Memo<Bool, [Section]>()
    /// The class of UIKit behind `externalBase`, if that is a controller.
    package let frameworkClass: FrameworkClass?

    package var declaration: Node { symbol.node }

    init(symbol: Symbol, in analysis: Analysis) {
        let snapshot = analysis.snapshot
        self.symbol = symbol
        parts = [symbol.node] + snapshot.extensions(of: symbol).map(\.node)
        members = parts.flatMap(\.members)
        membersByName = Dictionary(grouping: members, by: \.name)
        membersByPart = Dictionary(grouping: members, by: \.part)
        (baseClasses, externalBase) = analysis.ancestry(of: symbol)
        frameworkClass = externalBase.flatMap(FrameworkClass.nearest(toControllerNamed:))
        let superclass = baseClasses.first?.name ?? externalBase
        conformances = parts.flatMap(\.inheritedTypes).flatMap { node in
            node.composedNames.flatMap { snapshot.expanding($0, at: node) }
                .filter { $0.name != superclass }
                .map { Conformance(name: $0.name, node: node, symbol: $0.symbol) }
        }
    }

    /// The type's own members of that name.
    package func members(named name: String) -> [Member] { membersByName[name] ?? [] }

    /// Whether the member is declared in this type or its extensions, and not inherited.
    package func owns(_ member: Member) -> Bool { membersByPart[member.part] != nil }
}
