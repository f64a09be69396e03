import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// A constant of the controller, or the controller as a delegate, that a view's initializer takes and keeps.
struct Given: Sendable {
    let dependency: Rewriter.Dependency
    /// Nil for a delegate.
    let property: Member?
    let uses: [Node]

    /// `claim` takes a name for a delegate if that is free.
    static func all(for code: [ViewCode], in graph: MemberGraph, claim: (String) -> Bool) -> [Given] {
        let (reads, delegations) = (code.flatMap(\.properties), code.flatMap(\.delegations))
        let values = reads.map(\.property).uniqued().map { property in
            let uses = reads.filter { $0.property == property }.map(\.use)
            let type = graph.speller.type(of: uses[0]) ?? ""
            return Given(
                dependency: .init(name: property.name, type: type, argument: property.name), property: property,
                uses: uses)
        }
        return values
            + delegations.map(\.type).uniqued().map { type in
                let uses = delegations.filter { $0.type == type }.map(\.use)
                let name = Names.firstFree(
                    of: [(type.hasSystemPrefix ? type.droppingSystemPrefix : type.lastNameComponent).lowercasingFirst],
                    isFree: claim)
                return Given(
                    dependency: .init(name: name, adopting: type, at: uses, in: graph), property: nil, uses: uses)
            }
    }
}
