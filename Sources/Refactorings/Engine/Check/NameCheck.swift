import Controllers
import Syntax
import Workspace

/// The last step: reads the edited files afresh, and checks that they parse and that no name changed its meaning.
struct NameCheck {
    let plan: ExtractionPlan
    let names: Names

    func verify(_ edit: WorkspaceEdit) throws(Refusal) {
        let graph = plan.extraction.graph
        let texts =
            edit.newFiles.map { (path: $0.path, text: $0.text) } + edit.changes.map { (path: $0.path, text: $0.result) }
        let after = Analysis(of: graph.snapshot.replacing(texts))
        for (path, _) in texts {
            if case .unusable(let fault) = after.snapshot.files[path]?.content {
                throw Self.failure("\(path.name) would not be readable (\(fault))")
            }
            let known = graph.snapshot.sourceFile(at: path)?.tree.errors.count ?? 0
            if let errors = after.snapshot.sourceFile(at: path)?.tree.errors, errors.count > known,
                let error = errors.last
            {
                throw Self.failure("\(path.name) would not parse at line \(error.lineNumber)")
            }
        }
        guard let newType = after.snapshot.sourceFile(at: names.path)?.types.first(where: { $0.name == names.type })
        else {
            throw Self.failure("`\(names.type)` would not be declared")
        }
        let before = Self.freeNames(in: plan.split.references)
        let now = Self.freeNames(in: Self.references(of: after.type(newType), in: after)).subtracting(["init"])
        if let name = before.symmetricDifference(now).filter({ plan.split.references.map(\.name).contains($0) })
            .subtracting(libraryMembers + formerlyFree).min()
        {
            throw Self.failure("`\(name)` would mean something else in `\(names.type)`")
        }
        for type in graph.family {
            let file = after.snapshot.sourceFile(at: graph.snapshot.file(of: type.declaration).path)
            guard let symbol = file?.types.first(where: { $0.name == type.symbol.name }) else {
                throw Self.failure("`\(type.symbol.name)` would be gone")
            }
            let lost = Self.freeNames(in: Self.references(of: after.type(symbol), in: after))
                .subtracting(Self.freeNames(in: Self.references(of: type, in: graph.analysis)))
            if let name = lost.min() {
                throw Self.failure("`\(name)` would no longer be found in `\(type.symbol.name)`")
            }
        }
    }

    /// The names that only a library declares: free before, and reached through the link afterwards.
    private var libraryMembers: [String] {
        plan.split.references.filter { if case .unknownMember = $0.target { true } else { false } }.map(\.name)
    }

    /// The free names that a type which exists already had before the edit.
    private var formerlyFree: [String] {
        let analysis = plan.extraction.analysis
        let former = analysis.snapshot.sourceFile(at: names.path)?.types.first { $0.name == names.type }
        return former.map { Array(Self.freeNames(in: Self.references(of: analysis.type($0), in: analysis))) } ?? []
    }

    private static func references(of type: NominalType, in analysis: Analysis) -> [Reference] {
        type.members.flatMap { analysis.references(in: $0, of: type) }
    }

    /// The names of variables and functions that are neither locals nor members in sight.
    private static func freeNames(in references: [Reference]) -> Set<String> {
        Set(
            references.filter { reference in
                switch reference.target {
                case .global, .unknownMember: !reference.name.isSpelledAsType && !reference.node.kind.isType
                default: false
                }
            }.map(\.name))
    }

    private static func failure(_ fault: String) -> Refusal {
        Refusal("The edit failed carve's own check, so nothing was changed: \(fault).")
    }
}
