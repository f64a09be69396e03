import Semantics
import Syntax
import Workspace

/// Compares what the code means after an edit with what it meant before, reference by reference.
///
/// It knows nothing of the refactoring. What was wrong or unknown before the edit is not held against it.
package struct Verify {
    package struct Fault: Error, Sendable, Equatable {
        package enum Kind: Sendable {
            case lostName, reboundName, lostImport, missingSelf, changedCapture, ambiguousSelector, changedFunctionName
        }

        package let kind: Kind
        /// A clause that names the place.
        package let cause: String
    }

    package let code: EditedCode
    /// The nodes that the edit removes and those that it writes.
    package let removed: [Node]
    package let written: [Node]

    package var before: Model { code.old.model }
    package var after: Model { code.new.model }

    package init(_ code: EditedCode) {
        self.code = code
        removed = code.old.files.flatMap(code.old.ownNodes)
        written = code.new.files.flatMap(code.new.ownNodes)
    }

    package func run() throws(Fault) {
        try checkWrittenNames()
        try checkStayingNames()
        try checkImports()
        try checkClosures()
        try checkFunctionNames()
    }

    package func fault(_ kind: Fault.Kind, _ node: Node, _ predicate: String) -> Fault {
        let subject = node.kind == .closure ? "the closure" : "`\(node.name ?? node.calleeName ?? node.text)`"
        let file = after.snapshot.file(of: node)
        return Fault(
            kind: kind, cause: "\(subject) at \(file.path.name):\(file.text.line(at: node.anchor) + 1) \(predicate)")
    }

    private func checkImports() throws(Fault) {
        let unknown = Set(removed.filter { $0.isName && $0.isBareName && before.isFromUnknownModule($0) }.map(\.name))
        for file in code.new.files {
            let imported = SDK.library.modules(broughtBy: ["Swift"] + file.importedModules)
            for name in code.new.ownNodes(in: file) where name.isName && name.isBareName {
                if unknown.contains(name.name), !after.importsUnknownModule(file), after.declarations(of: name).isEmpty
                {
                    throw fault(.lostImport, name, "would lack the import of its library")
                }
                // A file that exists may get the system's modules through another, or through a bridging header.
                guard code.old.ownRanges[file.path] == nil, !after.importsUnknownModule(file),
                    let declaration = after.declarations(of: name).first, declaration.enclosingType == nil,
                    let module = SDK.library.module(of: declaration), !imported.contains(module)
                else { continue }
                throw fault(.lostImport, name, "would lack `import \(module)`")
            }
        }
    }

    /// `#function` has to give a name that it gave before.
    private func checkFunctionNames() throws(Fault) {
        func function(around node: Node) -> String? {
            node.ancestors.first {
                $0.child(.parameterClause) != nil && $0.kind != .closure || $0.kind == .patternBinding && !$0.isLocal
            }?.fullName
        }
        let old = removed.filter(before.givesFunctionName)
        for use in written where old.contains(where: { ($0.name, $0.calleeName) == (use.name, use.calleeName) }) {
            guard after.givesFunctionName(use), !old.contains(where: { function(around: $0) == function(around: use) })
            else { continue }
            throw fault(.changedFunctionName, use, "would report another function's name")
        }
    }
}

extension Model {
    /// Whether a name can only be one that a library of its file declares.
    fileprivate func isFromUnknownModule(_ name: Node) -> Bool {
        guard name.name?.isSpelledAsType == true, declarations(of: name).isEmpty else { return false }
        let file = snapshot.file(of: name)
        // A bridging header gives its names to every file, also to those without such an import.
        return importsUnknownModule(file)
            && snapshot.nodes(spelling: name.name ?? "", near: file).allSatisfy {
                importsUnknownModule(snapshot.file(of: $0))
            }
    }
}
