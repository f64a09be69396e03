import Editing
import Naming
import Syntax

extension Names {
    /// Takes the user's name if there is one, or else the first of `suggestions` that is free.
    package init(
        for plan: MovePlan, requested: String?, suggestions: [String], holders: [String], links: [String]? = nil,
        hostSuffix: String = "Delegate"
    ) throws(Refusal) {
        let graph = plan.request.graph
        let type = try Self.typeName(requested: requested, suggestions: suggestions, in: graph)
        let path = graph.home.path.parent.appending(type + ".swift")
        let hostProtocol = Self.firstFree(of: [type + hostSuffix, type + "Owner"]) {
            graph.conflict(withTypeName: $0) == nil
        }
        // A property is named after its type, also when the user has named that.
        let wanted = requested.map { name in
            let own = name.hasPrefix(graph.controllerStem) ? String(name.dropFirst(graph.controllerStem.count)) : name
            return [own.first?.isUppercase == true ? own : name, name].map(\.lowercasingFirst).filter(isPlainIdentifier)
        }
        let holder = Self.firstFree(of: (wanted ?? []) + holders) { $0 != type && graph.isFree(memberName: $0) }
        let usual =
            switch plan.link.kind {
            case .protocol(let host) where host.existingName == nil || !host.isClassBound:
                [hostSuffix.lowercased(), "host", "owner"]
            default: ["controller", "viewController", "owner"]
            }
        let link = Self.firstFree(of: links ?? usual) { name in
            !plan.move.nodes.contains { $0.spells(variable: name) }
                && !plan.move.references.contains { $0.name == name }
        }
        self.init(type: type, holder: holder, link: link, hostProtocol: hostProtocol, path: path)
    }
}
