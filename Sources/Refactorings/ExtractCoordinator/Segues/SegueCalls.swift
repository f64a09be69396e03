import Controllers
import Syntax
import Workspace

/// The calls of `performSegue` in the workspace that may go to a controller.
struct SegueCalls {
    /// Each with its identifier, if that is a constant.
    private let calls: [(node: Node, identifier: String?)]
    private let snapshot: Snapshot

    init(to graph: MemberGraph) {
        let analysis = graph.analysis
        let related = graph.family + graph.bases
        snapshot = graph.snapshot
        calls = snapshot.nodes(spelling: "performSegue", near: graph.home).compactMap { name in
            guard name.kind == .identifier || name.kind == .memberAccess else { return nil }
            let receiver = analysis.receiver(of: name)
            if let receiver, receiver.declaration.kind == .classDeclaration,
                !related.contains(where: { $0 === receiver })
            {
                return nil
            }
            let call = name.enclosingCall
            return (call ?? name, call?.segueIdentifier(in: analysis))
        }
    }

    /// The calls that perform the segue, or may.
    func performing(_ identifier: String) -> [Node] {
        calls.filter { $0.identifier == nil || $0.identifier == identifier }.map(\.node)
    }

    func isInObjectiveC(_ identifier: String) -> Bool {
        snapshot.objectiveCMentions("performSegueWithIdentifier") && snapshot.objectiveCMentions("\"\(identifier)\"")
    }

    /// Whether anything can start the segue.
    func canStart(_ segue: Segue) -> Bool {
        !segue.isManual || segue.identifier.map { !performing($0).isEmpty || isInObjectiveC($0) } == true
    }
}

extension Node {
    /// The identifier in a call of `performSegue`, if it is a constant.
    func segueIdentifier(in analysis: Analysis) -> String? {
        calleeName == "performSegue" ? arguments.first?.firstChild.flatMap { analysis.constantString($0) } : nil
    }
}
