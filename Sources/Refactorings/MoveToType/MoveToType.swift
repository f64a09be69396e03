import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// Moves members or statements to a type that the controller holds already.
///
/// Before:
///
///     private func summary() -> String { "\(viewModel.count) of \(viewModel.total)" }
///
/// After, in the view model:
///
///     func summary() -> String { "\(count) of \(total)" }
enum MoveToType: Refactoring {
    static let id = "move-to-type"
    static let kind = "refactor.move.type"
    static let refusesQuietly = true
    private static let mostHolders = 2

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let isAskedFor = request.refactoring != nil
        guard let (cargo, noun) = cargo(of: request, at: site) else {
            return site.isOnName ? wholeActions(for: request, at: site) : []
        }
        let holders = Result { () throws(Refusal) in
            try self.holders(for: cargo.get(), named: request.target, in: site.graph)
        }
        guard case .success(let found) = holders else {
            let refused = action(variant: "type", title: "Move \(noun) to a type", at: site) { () throws(Refusal) in
                try TypeMove(cargo.get(), to: holders.get()[0], name: request.name)
            }
            return isAskedFor ? [refused] : []
        }
        // Most methods use some object and cannot move to it, which is worth telling only one who asks.
        return found.prefix(mostHolders).map { holder in
            action(variant: holder.property.name, title: "Move \(noun)", at: site) { () throws(Refusal) in
                try TypeMove(cargo.get(), to: holder, name: request.name)
            }
        }.filter { isAskedFor || $0.refusal == nil }
    }

    private static func cargo(of request: ActionRequest, at site: Site) -> (
        Result<TypeMove.Cargo, Refusal>, noun: String
    )? {
        if let choice = site.choice(of: request, allowingOne: true), !site.isOnName || request.members != nil {
            return (choice.members.map { .members($0) }, choice.noun)
        }
        guard let (member, statements) = selectedStatements(in: request.range, among: site.members(touchedBy: request)),
            !site.isOnName
        else { return nil }
        return (.success(.statements(statements, member)), "the statements")
    }

    /// For each object, the members that need nothing else of the controller.
    private static func wholeActions(for request: ActionRequest, at site: Site) -> [Action] {
        let graph = site.graph
        let holders = Holder.all(in: graph).filter {
            request.target == nil ? $0.servesScreen : $0.answers(to: request.target ?? "")
        }
        return holders.compactMap { holder in
            let members = holder.devotedMembers
            return members.isEmpty
                ? nil
                : action(variant: holder.property.name, title: "Move \(MemberChoice(members).noun)", at: site) {
                    () throws(Refusal) in try TypeMove(.members(members), to: holder, name: nil)
                }
        }
    }

    /// Those that the code uses, the most used first, or the one that the user names.
    private static func holders(for cargo: TypeMove.Cargo, named target: String?, in graph: MemberGraph) throws(Refusal)
        -> [Holder]
    {
        let all = Holder.all(in: graph)
        let names = all.map { "`\($0.property.name)`" }.joined(separator: ", ")
        let known = all.isEmpty ? "It holds no class or struct of its own targets." : "It holds \(names)."
        if let target {
            let named = all.filter { $0.answers(to: target) }
            guard named.count == 1 else {
                throw Refusal("`\(target)` is not one object that `\(graph.controller.name)` holds. \(known)")
            }
            return named
        }
        let used = graph.references(near: cargo.nodes).filter { use in cargo.nodes.contains { $0.contains(use.node) } }
            .flatMap(\.members)
        let found = all.map { holder in (holder, used.count { $0 == holder.property }) }.filter { $0.1 > 0 }
        guard !found.isEmpty else { throw Refusal("The code uses no object that it could move to. Name one. \(known)") }
        return found.sorted { $0.1 > $1.1 }.map(\.0)
    }
}
