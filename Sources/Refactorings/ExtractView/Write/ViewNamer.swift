import Controllers
import Syntax

/// Names a new view and its generated members, each differently.
struct ViewNamer {
    private let choice: ViewChoice
    private let context: ViewContext
    private var taken: Set<String>

    init(for choice: ViewChoice, in context: ViewContext) {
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

    /// `onSave` for `didTapSave` or `handleSave`.
    mutating func name(ofCallbackFor method: Member) -> String {
        let prefix = ["didTap", "handle", "did", "on"].first {
            method.name.hasPrefix($0) && method.name.dropFirst($0.count).first?.isUppercase == true
        }
        return claim(among: [
            "on" + String(method.name.dropFirst(prefix?.count ?? 0)).capitalizingFirst, method.name + "Handler",
        ])
    }

    mutating func name(of run: ViewRun) -> String {
        let member = run.member
        if run.call != nil { return member.name }
        let nodes = run.nodes.flatMap(\.subtree)
        let added = nodes.filter(\.addsSubviews).compactMap { $0.arguments.first?.firstChild }
        let subjects = (added + run.nodes.flatMap(\.subtree).filter { $0.suffix != nil && $0.base == nil }).compactMap {
            value in
            let reference = context.reference(starting: value)
            return reference?.members.first.flatMap { context.isView($0) ? $0.name : nil }
                ?? context.local(value.unwrapped.chainRoot).flatMap {
                    context.isView(local: $0) && $0 != choice.root.local ? $0.name : nil
                }
        }.uniqued().map(\.capitalizingFirst)
        let verb = !added.isEmpty ? "setUp" : nodes.contains(where: \.laysOut) ? "layOut" : "style"
        let general = !added.isEmpty ? "setUpSubviews" : verb == "layOut" ? "setUpConstraints" : "applyStyle"
        let isOnlyRun = choice.runs.filter { $0.member == member }.count == 1
        let isHelper =
            member.kind == .method && !member.isOverride && member.declaration.annotatedType == nil
            && !member.declaration.hasAttribute("objc") && !context.mobility.mayBeWitness(member)
        let specific = subjects.prefix(1).map { verb + $0 }
        return claim(
            among: (isOnlyRun && isHelper ? [member.name] : [])
                + (choice.runs.count == 1 && context.loading.setupMembers.contains(member) && subjects.count > 1
                    ? ["setUp"] : [])
                + (subjects.count > 2 ? [general] + specific : specific + [general]))
    }

    func names(for plan: ExtractionPlan, requested: String?) throws(Refusal) -> Names {
        let (graph, root) = (context.graph, choice.root)
        if case .existing(let holder, let type) = root.installation {
            guard requested == nil || requested == type.symbol.name else {
                throw Refusal(
                    "`\(graph.controller.name)` has `\(type.symbol.name)` as its view already, so there is no type to name."
                )
            }
            return Names(of: type, holder: holder.name, link: "", in: graph)
        }
        let stem = graph.controllerStem.isEmpty ? "Main" : graph.controllerStem
        let container = root.holder?.name ?? root.local?.name
        let part = container.map { name in
            name == "view"
                ? plan.split.nodes.first?.ancestors.first { $0.kind.isDeclaration && !$0.isLocal }?.declaredNames.first
                    ?? "" : name
        }.map { $0.capitalizingFirst.screenStem }.map {
            ["Make", "Create", "Setup", "Table"].reduce($0) { $0.hasPrefix($1) ? String($0.dropFirst($1.count)) : $0 }
        }
        var names = try Names(
            for: plan, requested: requested,
            suggestions: part.map { [stem + ($0.isEmpty ? "Container" : $0) + "View"] } ?? [
                stem + "View", stem + "ContentView", stem + "RootView",
            ],
            holders: ["contentView", "rootView", "screenView"])
        names.holder = container ?? names.holder
        return names
    }

    private mutating func claim(among candidates: [String]) -> String {
        Names.firstFree(of: candidates) { claim($0) }
    }
}
