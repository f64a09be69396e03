import Controllers
import Naming
import SourceText
import Syntax
import Workspace

/// Code that carve cannot read may use the controller, or what is about to leave it. Its words are all there is to go by.
extension MemberGraph {
    func checkThatNoUnreadFileMatters() throws(Refusal) {
        for file in snapshot.unusableFiles where mayConcernController(file) {
            let verb =
                [.swift, .project, .interface].contains(WorkspaceFile.Kind(of: file.path))
                ? "may have to change too" : "may decide how the edit is built"
            throw Refusal("\(file.path.shortName) \(verb), and cannot be read: \(file.fault?.description ?? "").")
        }
        for file in snapshot.sourceFiles where file.tree.hasErrors && mayBeBuiltWithController(file.path) {
            guard let whole = snapshot.files[file.path],
                let error = file.tree.errors.first(where: {
                    mayUseController(in: Set($0.text.words).contains, ofFile: whole.mayContain)
                })
            else { continue }
            let cause =
                file.tree.exceedsLimits
                ? "it is nested or chained further than carve reads" : "it has a syntax error. Finish that code first"
            throw Refusal("The code at \(snapshot.place(of: error)) may use `\(controller.name)`, and \(cause).")
        }
    }

    private func mayConcernController(_ file: WorkspaceFile) -> Bool {
        switch WorkspaceFile.Kind(of: file.path) {
        case .project: home.path.isInside(file.path.parent.parent) || file.mayContain(home.path.name)
        case .workspace: home.path.isInside(file.path.parent.parent)
        case .configuration: snapshot.configurationPaths(building: home.path).contains(file.path)
        case .interface: family.contains { file.mayContain("\"\($0.symbol.simpleName)\"") }
        case .swift:
            mayBeBuiltWithController(file.path) && mayUseController(in: file.mayContain, ofFile: file.mayContain)
        default: false
        }
    }

    /// A file that no target lists is not built, where targets are known.
    private func mayBeBuiltWithController(_ path: FilePath) -> Bool {
        guard !targets.isEmpty else { return true }
        guard !snapshot.targets(building: path).isEmpty else { return false }
        return snapshot.kinship(of: path, to: home) > .unrelated
            || targets.contains { snapshot.files[path]?.mayContain("import " + $0.moduleName) == true }
    }

    /// Whether unread code names the controller, or one of its members in a file that can get hold of it.
    private func mayUseController(in spells: (String) -> Bool, ofFile fileSpells: (String) -> Bool) -> Bool {
        if outside.flow.typeNames.contains(where: spells) { return true }
        return controller.type.members.contains { !$0.declaration.isFilePrivate && spells($0.name) }
            && outside.flow.typeNames.union(outside.flow.carriers).contains(where: fileSpells)
    }
}
