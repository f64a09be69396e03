import Controllers
import Editing
import Moves
import Naming
import Syntax
import Workspace

/// The coordinator's method that one site calls.
struct CoordinatorMethod: Sendable {
    let name: String
    let labels: [String?]
    /// Whether this site is the one that gives it its body.
    let isFirst: Bool

    /// The same navigation in two places is one method. Another to the same screen is an overload if its labels differ,
    /// and else gets another name.
    static func all(for coordinator: CoordinatorDestination) -> [CoordinatorMethod] {
        var known: [[String]: CoordinatorMethod] = [:]
        return coordinator.sites.map { site in
            let shape = coordinator.shapes[site.call] ?? MethodShape()
            let wording = site.run.wording + ["\(shape)", site.run.graph.snapshot.file(of: site.call).path.string]
            if let same = known[wording] {
                return CoordinatorMethod(name: same.name, labels: same.labels, isFirst: false)
            }
            let name = Names.firstFree(of: site.names) { name in
                coordinator.isFree(methodName: name) && !coordinator.sites.contains { $0.run.callsGlobal(named: name) }
                    && !known.values.contains { $0.name == name && $0.labels == site.run.labels(after: name) }
            }
            // Overloads are told apart by their labels, so those stay.
            let isAlone =
                !known.values.contains { $0.name == name }
                && coordinator.sites.allSatisfy { $0.names.first != name || $0.run.wording == site.run.wording }
            let labels = site.run.labels(after: name, allowingPreposition: isAlone)
            let method = CoordinatorMethod(name: name, labels: labels, isFirst: true)
            known[wording] = method
            return method
        }
    }
}

extension StatementRun {
    /// The first label repeats neither the method's name nor its own type: `showTree(_:)`, `showLeaves(for:)`.
    fileprivate func labels(after method: String, allowingPreposition: Bool = false) -> [String?] {
        guard let first = parameters.first else { return [] }
        let (word, type) = (first.name.capitalizingFirst, first.type.words)
        let isSubject =
            type.count == 1 && type[0].contains(word) && !type[0].namesService && !type[0].hasSuffix("Delegate")
            && !type[0].hasSystemPrefix
        let label = method.hasSuffix(word) ? nil : allowingPreposition && isSubject ? "for" : first.name
        return [label] + parameters.dropFirst().map(\.name)
    }

    /// Whether a method of that name would hide something that the statements use.
    fileprivate func callsGlobal(named name: String) -> Bool {
        graph.allUses.contains { use in
            if case .global = use.reference.target {
                use.reference.name == name && contains(use.reference.node)
            } else {
                false
            }
        }
    }
}
