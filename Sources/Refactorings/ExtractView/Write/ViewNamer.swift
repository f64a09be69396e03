import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Names a new view and its generated members, each differently.
struct ViewNamer {
    private let choice: ViewChoice
    private let context: ViewContext
    private let isSelection: Bool
    private var taken: Set<String>

    init(for choice: ViewChoice, in context: ViewContext, isSelection: Bool) {
        self.isSelection = isSelection
        self.choice = choice
        self.context = context
        let code = choice.runs.flatMap(\.nodes) + choice.members.keys.map(\.declaration)
        taken = Set(code.flatMap(\.subtree).filter { [.identifier, .boundName].contains($0.kind) }.compactMap(\.name))
            .union(choice.members.keys.map(\.name) + choice.runs.filter { $0.call != nil }.map(\.member.name))
            .union(
                (choice.members.values + choice.runs.flatMap(\.statements).map(\.code)).flatMap(\.relays).map(
                    \.method.name))
    }

    /// Takes a member's name if it is free.
    mutating func claim(_ name: String) -> Bool {
        isPlainIdentifier(name) && !choice.root.base.mayHaveMember(named: name) && taken.insert(name).inserted
    }

    mutating func name(ofCallbackFor method: Member) -> String {
        claim(among: method.relayNames)
    }

    mutating func name(of run: ViewRun, isOwnSetup: Bool) -> String {
        let member = run.member
        if isOwnSetup { return claim(among: ["setUp", "setUpSubviews"]) }
        if run.call != nil { return member.name }
        let helpers = run.statements.flatMap(\.code.movedMembers).filter { $0.kind == .method }
        let nodes = (run.nodes + helpers.map(\.node)).flatMap(\.subtree)
        let additions = nodes.filter(\.addsSubviews)
        let added = additions.compactMap(\.arguments.first?.firstChild)
        let subjects = (added + nodes.filter { $0.suffix != nil && $0.base == nil }).compactMap(subview(starting:))
            .uniqued()
        let containers = additions.map(subview(starting:)).uniqued()
        let (verb, general) =
            if !added.isEmpty { ("setUp", "setUpSubviews") } else if !run.relays.isEmpty {
                ("connect", "connectActions")
            } else if nodes.contains(where: \.animates) {
                ("animate", "animateChanges")
            } else if nodes.contains(where: \.laysOut) {
                ("layOut", "setUpConstraints")
            } else if nodes.contains(where: {
                $0.isAssignmentTarget && Vocabulary.shownValues.contains($0.name ?? "")
            }),
                !context.loading.setupMembers.contains(member)
            {
                ("update", "updateContent")
            } else {
                ("style", "applyStyle")
            }
        let container = containers.count == 1 && subjects.count > 2 ? containers.compactMap { $0 } : []
        let specific = (container + subjects).prefix(1).map { verb + $0.capitalizingFirst }

        var candidates =
            (subjects.count > 2 || helpers.count > 1) && container.isEmpty ? [general] + specific : specific + [general]
        if choice.runs.map(\.member).filter(context.loading.setupMembers.contains) == [member], !isSelection {
            candidates.insert("setUp", at: 0)
        }
        let showsValue = nodes.contains { $0.isAssignmentTarget && Vocabulary.shownValues.contains($0.name ?? "") }
        if showsValue, ["update", "style"].contains(verb), run.parameters(in: context.analysis).count == 1 {
            candidates.insert("show", at: 0)
        }
        // A helper's name is the run's, if the run is most of it.
        if member.kind == .method, !member.isOverride, member.declaration.annotatedType == nil,
            !context.graph.mayBeWitness(member),
            2 * run.codeLines >= member.declaration.codeLines - 2, !member.declaration.hasAttribute("objc"),
            !member.isAction
        {
            candidates.insert(member.name, at: 0)
        }
        return claim(among: candidates)
    }

    /// The name of the view, other than the root, with which a chain starts.
    private func subview(starting value: Node) -> String? {
        if let property = context.reference(starting: value)?.members.first {
            return context.isView(property) && property != choice.root.holder ? property.name : nil
        }
        return context.local(value.unwrapped.chainRoot).flatMap {
            context.isView(local: $0) && $0 != choice.root.local ? $0.name : nil
        }
    }

    func names(for plan: MovePlan, requested: String?) throws(Refusal) -> Names {
        let (graph, root) = (context.graph, choice.root)
        if case .existing(let holder, let type) = root.installation {
            guard requested == nil || requested == type.symbol.name else {
                throw Refusal(
                    "`\(graph.controller.name)` has `\(type.symbol.name)` as its view already, so there is no type to name."
                )
            }
            return Names(of: type, holder: holder.name, link: "", in: graph)
        }
        let stem = graph.screenName
        let container = root.holder?.name ?? root.local?.name
        let suggestions =
            container.map { name in
                stem.withoutLeadingWords.map { $0.joined(with: part(named: name)).joined(with: "View") }
            }
            ?? ["View", "ContentView", "RootView"].map(stem.joined(with:))
        var names = try Names(
            for: plan, requested: requested, suggestions: suggestions,
            holders: ["contentView", "rootView", "screenView"])
        names.holder = container ?? names.holder
        return names
    }

    /// What a subtree is called: by its variable or, if that says nothing, by the member that makes it.
    private func part(named variable: String) -> String {
        let vague = Vocabulary.vagueViews
        let maker = choice.root.local == nil ? nil : choice.runs.first?.member.name
        let names = [variable, maker].compactMap { $0?.capitalizingFirst }.map { name in
            let verb = Vocabulary.makerVerbs.first {
                name.hasPrefix($0) && name.dropFirst($0.count).first?.isLowercase != true
            }
            return String(name.dropFirst(verb?.count ?? 0)).screenStem
        }
        return names.first { !vague.contains($0) } ?? "Container"
    }

    private mutating func claim(among candidates: [String]) -> String {
        Names.firstFree(of: candidates) { claim($0) }
    }
}
