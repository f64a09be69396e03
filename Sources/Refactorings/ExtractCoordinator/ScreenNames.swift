import Controllers
import Naming
import Semantics
import Syntax

extension NavigationSite {
    /// Names for the method, the best first: by the screen, and then by the member that goes there.
    static func names(for navigation: Navigation, destination: Node, creation: [Node], in graph: MemberGraph)
        -> [String]
    {
        let verb = navigation.call.calleeName?.hasPrefix("present") == true ? "present" : "show"
        let name = verb + (navigation.origin?.screenName ?? screenName(of: destination, creation: creation, in: graph))
        let member = navigation.member
        // Where several places show one screen, each has its own word for why.
        let branch = navigation.call.ancestors.first { $0.kind == .switchCase }?.subtree.first {
            $0.kind == .implicitMember
        }?.name
        let isCallback = member.kind != .method || member.isOverride || graph.mayBeWitness(member)
        var deed = isCallback ? [] : (EventName(deed: member.name)?.closure.camelCaseWords.dropFirst() ?? [])
        let isNavigation = Vocabulary.navigationVerbs.contains(deed.first?.lowercased() ?? "")
        if isNavigation { deed = deed.dropFirst().drop(while: \.isPreposition) }
        let others = [isNavigation ? deed.joined() : nil, branch?.capitalizingFirst, deed.joined()].compactMap(\.self)
            .filter { !$0.isEmpty }.map { verb + $0.screenStem }.filter { !$0.isMechanical && $0 != verb }
        return (name == verb + "Screen" || name.isMechanical ? others + [name] : [name] + others).uniqued()
    }

    /// Whether the screen is one of the app's own alerts, which belong with what they ask about.
    var showsAlert: Bool { names.first?.camelCaseWords.last == "Alert" }

    private static func screenName(of destination: Node, creation: [Node], in graph: MemberGraph) -> String {
        let values = (creation.reversed().compactMap(\.parent?.initialValue) + [destination]).flatMap {
            sequence(first: $0, next: wrappedScreen).reversed()
        }
        let system = [
            "UIActivityViewController": "ShareSheet", "SFSafariViewController": "Safari",
            "MFMailComposeViewController": "Mail",
        ]
        // A generic factory is told the class, and a storyboard's navigation controller is asked for its screen.
        let told = values.flatMap(\.arguments).compactMap(\.firstChild).filter { $0.name == "self" }.compactMap(
            \.base?.name)
        let inner = creation.flatMap(graph.analysis.model.uses(ofLocal:)).compactMap(\.withPostfixMarks.suffix)
            .filter { $0.name == "topViewController" }.map(\.withCasts)
        for type in (values + inner).compactMap({ graph.analysis.inferType(of: $0)?.name.lastNameComponent }) + told {
            let stem = system[type] ?? (type.hasSystemPrefix ? type.droppingSystemPrefix : type).screenStem
            if !stem.isEmpty, !stem.hasSuffix("Navigation"), !stem.hasSuffix("Hosting") { return stem }
        }
        let factories = values.compactMap { value -> String? in
            guard let name = value.calleeName else { return nil }
            // A bare verb says less than the type that it is sent to.
            if Vocabulary.bareFactoryVerbs.contains(name), let owner = value.chainRoot.name,
                owner.first?.isUppercase == true
            {
                return String(owner.dropLast(owner.hasSuffix("ViewModel") ? 5 : 0))
            }
            return String(
                name.dropFirst(Vocabulary.factoryVerbs.first(where: name.hasPrefix)?.count ?? 0))
        }
        let vague = Vocabulary.vagueScreens
        return (creation.reversed().compactMap(\.name) + factories).map(\.capitalizingFirst.screenStem).first {
            !vague.contains($0) && isPlainIdentifier($0)
        } ?? "Screen"
    }
}
