import Controllers
import Editing
import Naming
import SourceText
import Syntax
import Workspace

/// Moves code that needs no controller to a place that has none: a free function, an extension or a model.
package struct Relocation: Sendable {
    package let plan: MovePlan
    package let path: FilePath
    /// The file at `path`, if there is one already.
    package let existing: SourceFile?

    package var graph: MemberGraph { plan.request.graph }
    private var keepsScope: Bool { plan.request.keepsScope }
    package var style: TextStyle { TextStyle(of: (existing ?? graph.home).text) }
    package func cost(saving lines: Int, atLeast minimum: Int) -> Cost {
        var cost = Cost()
        cost.expect(lines, toReach: minimum, in: graph.controller)
        cost.addOpenings(of: plan)
        return cost
    }

    package var sources: [Node] { (existing.map { [$0.tree.root] } ?? []) + plan.outsideUses }

    /// The code goes to the file of that name beside the controller's, which is made if there is none.
    package init(_ plan: MovePlan, toFileNamed stem: String) throws(Refusal) {
        let graph = plan.request.graph
        var found: SourceFile?
        let name = Names.firstFree(of: [stem]) { stem in
            found = graph.snapshot.sourceFile(at: graph.home.path.parent.appending(stem + ".swift"))
            return found.map(plan.fits(into:)) ?? (graph.conflict(withFileName: stem + ".swift") == nil)
        }
        try self.init(plan, path: graph.home.path.parent.appending(name + ".swift"), existing: found)
    }

    package init(_ plan: MovePlan, into file: SourceFile) throws(Refusal) {
        try self.init(plan, path: file.path, existing: file)
    }

    private init(_ plan: MovePlan, path: FilePath, existing: SourceFile?) throws(Refusal) {
        self.plan = plan
        self.path = path
        self.existing = existing
        try checkThatCodeCanLeave()
    }

    private func checkThatCodeCanLeave() throws(Refusal) {
        for file in plan.request.fragments.map(graph.snapshot.file)
        where !graph.snapshot.isBuilt(file.path, wherever: graph.home.path) {
            throw Refusal("\(file.path.name) is not in every target that \(graph.home.path.name) is in.")
        }
        guard !keepsScope else { return }
        try graph.checkThatNoFunctionNameChanges(in: plan.move.nodes)
        let generics = ([graph.controller.type.declaration] + graph.controller.type.declaration.ancestors)
            .compactMap { $0.child(.genericParameterClause) }.flatMap { $0.children.compactMap(\.name) }
        if let reference = plan.move.references.first(where: { reference in
            generics.contains(reference.name)
                || (!generics.isEmpty && reference.members.contains { !plan.move.moves($0) })
        }) {
            throw Refusal("`\(reference.name)` depends on the generic parameters of `\(graph.controller.name)`.")
        }
        if let refusal = MemberBlockers(in: graph).obstacle(
            toCodeOf: plan.move.members.first?.fullName ?? "the code", plan.move.references)
        {
            throw refusal
        }
    }

    /// Starts the edit: widens what the code has to see, and qualifies its uses of the controller's static members.
    package func begin() -> EditBuilder {
        var builder = EditBuilder(for: graph.snapshot)
        plan.exposure.widen(into: &builder, leaving: plan.move.nodes)
        for reference in keepsScope ? [] : plan.move.references {
            guard let member = reference.members.first, member.isStatic, !plan.move.moves(member) else { continue }
            switch reference.receiver {
            case .implicit: builder.prefix(reference.node, with: graph.qualifier(of: member))
            case .metatype(let type), .instance(let type):
                if type.name != graph.controller.name { builder.replace(type, with: graph.qualifier(of: member)) }
            }
        }
        return builder
    }

    /// The moved members, `others`, the private declarations that go along, and the extensions that are left empty.
    package func departure(with others: [Node] = []) -> Departure {
        let emptiable = plan.move.members.map(\.part).filter {
            $0.kind == .extensionDeclaration && $0.inheritedTypes.isEmpty
        }
        return Departure(
            of: plan.move.members.map(\.declaration) + others + plan.exposure.companions, removable: Set(emptiable)
        ) { _ in false }
    }

    /// A function around a body that is laid out already, with the `#if`s and the availability that hold at `origin`.
    package func function(
        head: String, body: String, from origin: Node, isIsolated: Bool, extending type: String? = nil
    )
        -> String
    {
        let attributes = origin.availability.prefix(1) + (isIsolated ? graph.isolation : [])
        let base = type == nil ? "" : style.indentation
        let text = [style.format((attributes + [head]).joined(separator: "\n"), at: base), body, base + "}"].joined(
            separator: "\n")
        return (type.map { "extension \($0) {\n\(text)\n}" } ?? text).wrapped(
            in: origin.compilationConditions, indentation: "")
    }

    /// Writes top-level declarations, or else members for `container`, and checks the whole edit.
    package func finish(
        _ builder: EditBuilder, declarations: [String], in container: Node? = nil, departure: Departure,
        replacements: [Node: String] = [:]
    ) throws(Refusal) -> WorkspaceEdit {
        var builder = builder
        var companions = plan.exposure.copiedDeclarations(in: style, for: existing?.tree)
        for cargo in plan.exposure.companions.compactMap(departure.cargo(holding:)) {
            companions.append(try builder.carry(cargo, at: "", within: cargo.node.tree.root))
        }
        departure.remove(into: &builder, replacements: replacements)
        let file = NewFile(graph: graph, origins: plan.move.nodes.map(\.tree.root).uniqued().map(graph.snapshot.file))
        if let existing {
            builder.add(imports: file.imports(for: (companions + declarations).joined(separator: "\n")), to: existing)
            if let container { builder.append(members: declarations, to: container) }
            builder.append(declarations: companions + (container == nil ? declarations : []), to: existing)
        } else {
            let text = file.text(named: path.name, declarations: companions + declarations, conditions: [])
            builder.create(path, text: text, beside: graph.home.path)
        }
        return try builder.finish()
    }
}

extension MovePlan {
    /// Whether a file is built with the controller's, and none of its private names would get in the code's way.
    package func fits(into file: SourceFile) -> Bool {
        let globals = Set(
            move.references.filter { !$0.isMember }.map(\.name) + request.repeatedTypes.flatMap(\.words))
        let hides = (file.types + file.globals).contains { $0.node.isFilePrivate && globals.contains($0.name) }
        return request.graph.isBuiltWithController(file) && !hides && !move.nodes.contains { $0.tree === file.tree }
            && (try? checkThatPrivateNamesFit(in: file.tree)) != nil && keepsUnnamedCalls(in: file.tree)
    }
}
