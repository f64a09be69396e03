import Controllers
import SourceText
import Syntax
import Workspace

/// A type that generated code builds on. It is written once, and not at all if the app has one that does the job.
package struct SupportType: Sendable {
    package let name: String
    package let existing: NominalType?
    private let graph: MemberGraph

    package var sources: [Node] { existing?.parts ?? [] }

    /// `names` are what such a type is called, the best first.
    package init(named names: [String], in graph: MemberGraph, doesTheJob: (NominalType) -> Bool) {
        self.graph = graph
        let snapshot = graph.snapshot
        existing = names.flatMap { snapshot.types(named: $0, from: graph.home) }.filter { symbol in
            !symbol.node.isFilePrivate && symbol.node.kind.isNominalType && graph.sharesModule(with: symbol.node)
                && snapshot.isBuilt(snapshot.file(of: symbol.node).path, wherever: graph.home.path)
        }
        .map(graph.analysis.type).first(where: doesTheJob)
        name = existing?.symbol.name ?? Names.firstFree(of: names) { graph.conflict(withTypeName: $0) == nil }
    }

    /// Writes its file unless it exists. `code` has a tab for each level.
    package func write(_ code: String, into builder: inout EditBuilder) {
        if existing == nil { builder.create(fileNamed: name, code: code, beside: graph) }
    }
}

extension EditBuilder {
    /// Adds a file of generated code, with a tab for each level, beside the controller's.
    package mutating func create(
        fileNamed stem: String, code: String, beside graph: MemberGraph
    ) {
        let file = NewFile(graph: graph, origins: [])
        let text = file.text(
            named: stem + ".swift", declarations: [TextStyle(of: graph.home.text).format(code)], conditions: [])
        create(graph.home.path.parent.appending(stem + ".swift"), text: text, beside: graph.home.path)
    }
}

extension MemberGraph {
    /// The lines that put a generated declaration on the main actor.
    package var isolationLines: String { isolation.map { $0 + "\n" }.joined() }
}
