import Controllers
import Editing
import Semantics
import Syntax

/// A row is often deselected between making a screen and showing it. That is the controller's business, and goes
/// first if nothing that it passes can see the selection.
enum Deselections {
    static func edit(hoistingFrom sites: [NavigationSite], in graph: MemberGraph) -> WorkspaceEdit? {
        var builder = EditBuilder(for: graph.snapshot)
        for site in sites {
            let statements = site.run.statements
            guard let first = statements.first, first.firstToken.startsLine,
                let index = statements.firstIndex(where: { ["deselectRow", "deselectItem"].contains($0.calleeName) }),
                index > 0, case let statement = statements[index], statement.firstToken.startsLine,
                statement.nextSibling?.firstToken.startsLine == true, statement.leadingComments.isEmpty,
                canGoFirst(statement, of: site, passing: statements[..<index], in: graph)
            else { continue }
            let text = statement.tree.text
            let range = statement.range.lowerBound..<statement.endWithTrailingComments
            let start = first.leadingComments.first?.range.lowerBound ?? first.range.lowerBound
            builder.insert(text[range] + "\n" + first.indentation, at: start, near: first)
            builder.replace(Departure.lines(around: range, in: text), near: statement, with: "")
        }
        return (try? builder.finish()).flatMap { $0.changes.isEmpty ? nil : $0 }
    }

    private static func canGoFirst(
        _ statement: Node, of site: NavigationSite, passing earlier: ArraySlice<Node>, in graph: MemberGraph
    ) -> Bool {
        let analysis = graph.analysis
        guard statement.arguments.allSatisfy(graph.model.onlyReads),
            !statement.subtree.compactMap(analysis.model.local(readBy:)).contains(where: site.run.contains),
            earlier.allSatisfy({ other in
                other.kind == .variableDeclaration
                    || other.firstChild.map { target in
                        target.isAssignmentTarget
                            && analysis.model.local(readBy: target.chainRoot).map(site.run.contains) == true
                    } == true
            })
        else { return false }
        let model = graph.model
        return model.commute(graph.region(Array(earlier)).effects, graph.region([statement]).effects, at: statement)
    }
}
