import Controllers
import Editing
import Semantics
import Syntax

/// The statements that register a list's cells. They become a method of its data source, whose identifiers they use.
package struct CellRegistration: Sendable {
    package let plan: MovePlan
    package let statements: [Node]
    /// The view of each statement, and what it is.
    private let views: [Node]
    private let kind: DataSourceKind

    init?(following chosen: MovePlan) {
        let (move, graph) = (chosen.move, chosen.request.graph)
        let hosts = graph.controller.type.members.filter {
            !move.moves($0) && graph.isOpen($0) && $0.kind != .initializer
                && ($0.kind != .storedProperty || $0.isLazy || $0.isOutlet)
        }
        let calls = hosts.flatMap { $0.node.nodes(spelling: "register") }.compactMap(\.enclosingCall).filter { call in
            call.asCall?.receiver.map {
                graph.model.inherits(graph.model.outline(of: $0).nonOptional, from: "UIScrollView", at: $0)
            } == true
                && !call.arguments.contains {
                    $0.label == "forHeaderFooterViewReuseIdentifier"
                        && chosen.request.seeds.allSatisfy { !$0.fullName.contains("viewFor") }
                }
        }
        guard chosen.request.links.contains(.events), let seen = calls.first, let view = seen.asCall?.receiver,
            let kind = DataSourceKind.all.first(where: { kind in
                chosen.request.seeds.contains { kind.declares($0, in: graph.analysis) }
            }),
            DataSourceKind.all.contains(where: {
                $0.viewClass == kind.viewClass
                    && graph.model.inherits(graph.model.outline(of: view).nonOptional, from: $0.viewClass, at: view)
                        == true
            }),
            view.kind != .optionalChain, graph.model.onlyReads(view), seen.parent?.kind == .codeBlock,
            !seen.ancestors.contains(where: { $0.kind == .closure && $0.enclosingCall == nil })
        else { return nil }
        func registers(_ statement: Node) -> Bool {
            guard statement.calleeName == "register", let receiver = statement.asCall?.receiver,
                receiver.text == view.text,
                statement.firstToken.startsLine, calls.contains(statement),
                statement.compilationConditions == graph.controller.type.declaration.compilationConditions,
                statement.base.map(graph.model.declarations(of:))?.first?.enclosingTypeNames == [kind.viewClass]
            else { return false }
            let references = graph.references(near: [statement]).filter {
                statement.contains($0.node) && !receiver.contains($0.node)
            }
            return !graph.region([statement]).inputs.contains { !receiver.contains($0) && $0.kind != .selfExpression }
                && references.allSatisfy {
                    $0.isMember
                        ? !$0.members.isEmpty && $0.members.allSatisfy(move.moves)
                        : !$0.usesSelf && $0.name != "Self" && $0.name != kind.interfaceTag
                            && !graph.analysis.mayBeLibraryMember($0)
                }
        }
        let siblings = seen.parent.map { Array($0.children) } ?? []
        guard
            let statements = siblings.split(whereSeparator: { !registers($0) }).first(where: { $0.contains(seen) }).map(
                Array.init),
            calls.allSatisfy(statements.contains),
            statements[0].availability == graph.controller.type.declaration.availability
        else { return nil }
        // A method of one line would only be left to forward.
        let namesIdentifier = graph.references(near: statements).contains { use in
            statements.contains { $0.contains(use.node) } && use.members.contains(where: move.moves)
        }
        guard namesIdentifier || statements.count > 1 || siblings.count > 1,
            statements.allSatisfy({ !chosen.request.leftovers.contains($0) })
        else { return nil }
        var request = chosen.request
        views = statements.compactMap(\.asCall?.receiver)
        request.runs = statements
        request.arguments += views
        let longer = Move(request, moving: Set(move.members), canPass: move.values.contains)
        guard let plan = try? MovePlan(longer, link: Link(for: longer, captures: Captures(in: longer))),
            !plan.link.holdsController
        else { return nil }
        (self.plan, self.statements, self.kind) = (plan, statements, kind)
    }

    /// Puts the call in the statements' place, and gives the method laid out.
    package func write(with rewriter: inout Rewriter) throws(Refusal) -> String {
        let (style, parameter) = (rewriter.style, kind.interfaceTag)
        let name = rewriter.claimName(among: ["registerCells"])
        for view in views { rewriter.builder.replace(view, with: parameter) }
        let body = try rewriter.builder.take(statements: statements, at: style.indentation + style.indentation)
        let holder =
            (rewriter.graph.spellsSelf || rewriter.graph.model.hasLocal(named: rewriter.names.holder, at: views[0])
                ? "self." : "") + rewriter.names.holder
        let (callee, argument) = ("\(holder).\(name)", "in: " + views[0].text)
        if let forwarder = Forwarder(leftBy: statements, passing: [views[0]], in: plan.move, holder: holder) {
            forwarder.inline(callee, arguments: [argument], with: &rewriter)
        } else {
            rewriter.builder.replace(statements: statements, with: "\(callee)(\(argument))")
        }
        let head = style.format("func \(name)(in \(parameter): \(kind.viewClass)) {", at: style.indentation)
        return [head, body, style.indentation + "}"].joined(separator: "\n")
    }
}
