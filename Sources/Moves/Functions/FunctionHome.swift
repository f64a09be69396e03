import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax

/// The type that receives detached functions: an enumeration, or a structure of constants that the controller makes when it
/// needs one. A later edit adds to it.
package struct FunctionHome: Sendable {
    package let type: String
    package let functions: [(function: DetachedFunction, name: String)]
    private let relocation: Relocation
    private let existing: NominalType?
    private let holder: String

    private var graph: MemberGraph { relocation.graph }
    private var services: [Member] { functions.flatMap(\.function.services).uniqued() }
    package var isNew: Bool { existing == nil }
    package var sources: [Node] { relocation.sources }
    package var summary: MoveSummary {
        var summary = MoveSummary(of: relocation.plan)
        summary.values = services.map(\.name)
        return summary
    }

    /// The type of one of those names that an earlier edit made, or that the app has beside the controller.
    package static func existing(named names: [String], in graph: MemberGraph) -> NominalType? {
        names.lazy.compactMap { graph.analysis.type(named: $0, at: graph.controller.type.declaration) }.first { type in
            let declaration = type.declaration
            return [.enumDeclaration, .structDeclaration].contains(declaration.kind) && type.parts.count == 1
                && declaration.parent?.kind == .sourceFile && declaration.inheritedTypes.isEmpty
                && !declaration.isFilePrivate
                && declaration.child(.genericParameterClause) == nil && declaration.availability.isEmpty
                && type.members.allSatisfy { $0.kind == .method || $0.isConstant } && graph.isBuiltWithController(type)
                && !graph.controller.type.parts.contains { $0.tree === declaration.tree }
        }
    }

    /// Each function gets the first of its names that is free, and those that say the same are one. `names` are the type's, of which one that exists is used again.
    package init(
        for drafts: [(function: DetachedFunction, names: [String])], named names: [String], requested: String? = nil,
        in graph: MemberGraph
    ) throws(Refusal) {
        let all = drafts.map(\.function)
        let plan = try DetachedFunction.plan(for: all, in: graph)
        let known = Self.existing(named: requested.map { [$0] } ?? names, in: graph).flatMap { type -> NominalType? in
            let takesThem = !type.declaration.hasAttribute("MainActor") || all.allSatisfy(\.mayBeIsolated)
            let hides = plan.move.references.contains { !type.members(named: $0.name).isEmpty }
            return takesThem && !hides && all.allSatisfy(\.services.isEmpty)
                && plan.fits(into: graph.snapshot.file(of: type.declaration)) ? type : nil
        }
        if let known {
            (type, relocation) = (
                known.symbol.name, try Relocation(plan, into: graph.snapshot.file(of: known.declaration))
            )
        } else {
            type = try Names.typeName(requested: requested, suggestions: names, in: graph)
            relocation = try Relocation(plan, toFileNamed: type)
        }
        existing = known
        let own = String(type.trimmingPrefix(graph.screenName)).lowercasingFirst
        holder = Names.firstFree(of: [own, type.lowercasingFirst]) {
            isPlainIdentifier($0) && graph.isFree(memberName: $0)
        }
        var taken = Set(
            (known?.members ?? []).map(\.name) + plan.move.references.map(\.name) + all.flatMap(\.services).map(\.name))
        var shared: [[String]: String] = [:]
        functions = drafts.map { function, names in
            let name =
                shared[function.wording] ?? Names.firstFree(of: names) { isPlainIdentifier($0) && !taken.contains($0) }
            shared[function.wording] = name
            taken.insert(name)
            return (function, name)
        }
    }

    package var savedLines: Int {
        functions.reduce(services.isEmpty ? 0 : -1) {
            $0 + $1.function.savedLines(calling: callee(of: $1.function, named: $1.name))
        }
    }

    package var cost: Cost {
        var cost = relocation.cost(saving: savedLines, atLeast: isNew ? 10 : 3)
        let lines = functions.flatMap(\.function.body.nodes).codeLines + (existing?.declaration.codeLines ?? 0)
        cost.add("is massive itself", if: lines >= Cost.massiveLines)
        cost.addBorrowings(of: relocation.plan.move)
        cost.expectGood([type] + functions.flatMap { [$0.name] + $0.function.function.parameters.map(\.name) })
        return cost
    }

    package func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = relocation.begin()
        let style = relocation.style
        let isIsolated =
            existing?.declaration.hasAttribute("MainActor")
            ?? (functions.contains(where: \.function.isIsolated) && functions.allSatisfy(\.function.mayBeIsolated))
        var (members, written) = ([String](), Set<String>())
        for (function, name) in functions {
            let body = try function.exchange(
                forCallOf: callee(of: function, named: name), at: style.indentation + style.indentation, in: &builder)
            guard written.insert(name).inserted else { continue }
            let attributes =
                function.body.nodes[0].availability.prefix(1)
                + (function.isIsolated && !isIsolated ? graph.isolation : [])
            let head =
                attributes + [function.function.head(named: name, modifier: function.services.isEmpty ? "static " : "")]
            members.append(
                [style.format(head.joined(separator: "\n"), at: style.indentation), body, style.indentation + "}"]
                    .joined(separator: "\n"))
        }
        guard existing == nil else {
            return try relocation.finish(
                builder, declarations: members, in: existing?.declaration, departure: relocation.departure())
        }
        if !services.isEmpty {
            let constants = services.map {
                "let \($0.name): \(graph.speller.type(ofProperty: $0.node, for: graph.controller.type.declaration) ?? "")"
            }
            members.insert(style.format(constants.joined(separator: "\n"), at: style.indentation), at: 0)
            addHolder(to: &builder)
        }
        let header = (isIsolated ? graph.isolation : []) + ["\(services.isEmpty ? "enum" : "struct") \(type) {"]
        let declaration = [style.format(header.joined(separator: "\n")), members.joined(separator: "\n\n"), "}"].joined(
            separator: "\n")
        return try relocation.finish(
            builder,
            declarations: [
                declaration.wrapped(in: graph.controller.type.declaration.compilationConditions, indentation: "")
            ], departure: relocation.departure())
    }

    private func callee(of function: DetachedFunction, named name: String) -> String {
        function.receiver(holder: holder, type: type) + "." + name
    }

    /// It is computed, so that no two threads can both be the first to read it.
    private func addHolder(to builder: inout EditBuilder) {
        guard let last = graph.controller.type.members.last(where: services.contains)?.declaration else { return }
        let isPrivate = functions.allSatisfy {
            $0.function.services.isEmpty || $0.function.body.nodes[0].tree === last.tree
        }
        let arguments = services.map { "\($0.name): \($0.name)" }.joined(separator: ", ")
        builder.insert(
            statement: "\(isPrivate ? "private " : "")var \(holder): \(type) { \(type)(\(arguments)) }", after: last)
    }
}
