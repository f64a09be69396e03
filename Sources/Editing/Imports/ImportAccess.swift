import Controllers
import SourceText
import Syntax
import Workspace

/// Gives the imports of a new file their access levels.
///
/// A level that is too low hides the types of public declarations. One that is too high is a warning, and none at all is
/// an error where another file of the module has one.
struct ImportAccess {
    let graph: MemberGraph
    /// The files that the code comes from.
    let origins: [SourceFile]
    let code: String

    /// `line` is an import, perhaps within `#if`.
    func adjusting(_ line: String) -> String {
        let text = SourceText(line)
        guard let declaration = SyntaxTree(parsing: text).root.items.first, let module = declaration.name,
            !declaration.hasAttribute("_exported")
        else { return line }
        let keyword = declaration.introducer.range.lowerBound
        let start = declaration.accessModifier?.range.lowerBound ?? keyword
        return text[0..<start] + (level(of: module).map { $0 + " " } ?? "") + text[keyword..<text.count]
    }

    private func level(of module: String) -> String? {
        let imports = (origins + [graph.home]).flatMap(\.imports)
        let own = imports.filter { $0.name == module }
        // A module that the origins do not import came to them through one that they do.
        let written = (own.isEmpty ? imports : own).compactMap(\.accessModifier?.text)
        let isInternalByDefault =
            !graph.targets.isEmpty
            && graph.targets.allSatisfy { $0.upcomingFeatures.contains("InternalImportsByDefault") }
        let isLimitedElsewhere = !isInternalByDefault && limitsImport(of: module)
        guard !written.isEmpty || isLimitedElsewhere else { return nil }
        if let needed = neededLevel { return needed }
        return isLimitedElsewhere || (!own.isEmpty && written.contains("internal")) ? "internal" : nil
    }

    /// What the code's own declarations need, if that is more than `internal`.
    private var neededLevel: String? {
        let nodes = SyntaxTree(parsing: SourceText(code)).root.subtree
        let words = Set(nodes.filter { $0.kind == .modifier || $0.kind == .attribute }.compactMap(\.name))
        if !words.isDisjoint(with: ["public", "open", "inlinable", "usableFromInline"]) { return "public" }
        return words.contains("package") ? "package" : nil
    }

    private func limitsImport(of module: String) -> Bool {
        graph.snapshot.sourceFiles.contains { file in
            file.imports.contains { $0.accessModifier != nil && !$0.hasModifier(.public) && $0.name == module }
                && graph.snapshot.kinship(of: file.path, to: graph.home).mayShareModule
        }
    }
}
