import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace

/// Moves static members to an extension of the controller in another file.
struct NestedTypeMove: PlannedEdit {
    private let relocation: Relocation
    private let members: [Member]
    /// The type's extensions in its own file, which may use its private members or ask for synthesized ones.
    private let extensions: [Node]

    var destination: String { relocation.path.name }
    var otherSources: [Node] { relocation.sources }

    init(of members: [Member], topic: String, in graph: MemberGraph) throws(Refusal) {
        self.members = members
        let names = members.map { "\(graph.controller.type.symbol.name).\($0.name)" }
        extensions = graph.snapshot.file(of: members[0].node).extensions
            .filter { part in names.contains { part.name == $0 || part.name.hasPrefix($0 + ".") } }.map(\.node)
        for member in members { try Self.checkThatItCanBeSeen(member, in: graph) }
        let code = members.map(\.declaration) + extensions
        let signatures = code.flatMap(\.subtree).filter {
            $0.kind.isDeclaration && !$0.isLocal && !($0.hasModifier(.private) && !code.contains($0))
        }
        var request = MoveRequest(
            graph: graph, seeds: members, regions: extensions,
            repeatedTypes: [graph.controller.name] + signatures.flatMap(\.exposedNames).filter(\.isSpelledAsType))
        request.keepsScope = true
        let plan = try MovePlan(request, moving: Set(members))
        relocation = try Relocation(plan, toFileNamed: "\(graph.controller.name)+\(topic)")
    }

    /// Once it is not private, a name must not meet or hide another.
    private static func checkThatItCanBeSeen(_ member: Member, in graph: MemberGraph) throws(Refusal) {
        guard member.part.child(.whereClause) == nil || member.part.kind != .extensionDeclaration else {
            throw Refusal("`\(member.name)` is in a constrained extension.")
        }
        guard member.declaration.isFilePrivate else { return }
        if let rival = graph.rival(of: member.declaration) {
            throw Refusal(
                "`\(member.name)` is private, and making it visible would clash with the `\(member.name)` at \(graph.snapshot.place(of: rival)). Rename one of them."
            )
        }
    }

    func newName(in graph: MemberGraph) -> String? { nil }

    var cost: Cost {
        // A small private type is a detail of its file.
        let isPrivate = members.contains(where: \.declaration.isFilePrivate)
        var cost = relocation.cost(saving: members.codeLines, atLeast: isPrivate ? 30 : 10)
        let others = relocation.graph.controller.type.members.filter { !members.contains($0) }
        cost.add(
            "is one of several lists of cases",
            if: extensions.isEmpty && members.allSatisfy(Self.isListOfCases)
                && others.contains(where: Self.isListOfCases))
        cost.add("is out of the controller's file already", if: members[0].node.tree !== relocation.graph.home.tree)
        return cost
    }

    private static func isListOfCases(_ member: Member) -> Bool {
        member.declaration.kind == .enumDeclaration && member.declaration.members.allSatisfy { $0.kind == .enumCase }
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = relocation.begin()
        open(into: &builder)
        let (graph, departure) = (relocation.graph, relocation.departure(with: extensions))
        let home = graph.controller.type.declaration
        var texts: [String] = []
        for node in members.compactMap({ departure.cargo(holding: $0.declaration)?.node }).uniqued() {
            guard let cargo = departure.cargo(holding: node) else { continue }
            texts.append(try builder.carry(cargo, at: relocation.style.indentation, within: home))
        }
        let header = home.availability + ["extension \(graph.controller.type.symbol.name) {"]
        var declarations = [
            (header + [Rewriter.joined(texts), "}"]).joined(separator: "\n").wrapped(
                in: home.compilationConditions, indentation: "")
        ]
        for cargo in extensions.compactMap(departure.cargo(holding:)) {
            declarations.append(try builder.carry(cargo, at: "", within: cargo.node.tree.root))
        }
        return try relocation.finish(builder, declarations: declarations, departure: departure)
    }

    /// What the old file could see of the moved code, it must see from outside now.
    private func open(into builder: inout EditBuilder) {
        let outermost = members.map(\.declaration).uniqued() + extensions
        for declaration in outermost.flatMap(\.subtree) where declaration.kind.isDeclaration && !declaration.isLocal {
            for modifier in declaration.modifiers
            where modifier.firstToken.keyword == .fileprivate
                || (modifier.firstToken.keyword == .private && outermost.contains(declaration))
            {
                builder.remove(modifier: modifier)
            }
        }
        for member in members
        where member.part.kind == .extensionDeclaration && member.part.hasModifier(.public)
            && member.declaration.accessModifier == nil
        {
            builder.insert(access: "public", on: member.declaration)
        }
    }
}
