import Controllers
import Refactorings
import SourceText
import Workspace

/// `carve apply`.
enum Apply: Command {
    static let name = "apply"
    static let flags: Set = ["--dry-run"]
    static let options: Set = ["--name", "--variant"]
    static let help = """
        Usage: carve apply ID FILE[:LINE[-LINE]] [--name NAME] [--variant VARIANT] [--dry-run]

        Applies a refactoring to the controller in FILE, or to what is on the lines.
        It writes all the files that the refactoring changes, or none.

          --name NAME          Name the new type, in place of carve's suggestion
          --variant VARIANT    Choose among several, such as `table` and `picker`
          --dry-run            Print a unified diff and write nothing

        IDs: \(Registry.ids.joined(separator: ", "))

        Exits with 0 when done, 1 when refused, and 2 on misuse.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        guard arguments.operands.count == 2 else { throw Failure(misuse: "`apply` takes an ID and one file") }
        let (id, operand) = (arguments.operands[0], try FileOperand(arguments.operands[1]))
        guard Registry.ids.contains(id) else { throw Failure(misuse: "unknown refactoring `\(id)`") }
        let (path, root) = try Project.locate(operand.file)
        guard WorkspaceFile.Kind(of: path) == .swift else {
            throw Failure(misuse: "\(operand.file) is not a Swift file")
        }
        let project = Project(root: root)
        guard let file = project.analysis.snapshot.sourceFile(at: project.store.canonicalPath(of: path)) else {
            throw Failure("\(operand.file) is skipped, or left out by `exclude` or by default")
        }

        let actions = try ranges(in: file, on: operand.lines, analysis: project.analysis).flatMap { range in
            let request = ActionRequest(file: file, range: range, name: arguments.values["--name"])
            return Registry.actions(for: request, in: project.analysis).filter { $0.refactoring == id }
        }
        guard !actions.isEmpty else { throw Failure("`\(id)` finds nothing to work on in \(arguments.operands[1])") }
        let action = try choose(among: actions, variant: arguments.values["--variant"])
        let edit = try Result { () throws(Refusal) in try action.edit() }.mapError { Failure($0.reason) }.get()
        let writes = FileTransaction.writes(for: edit)
        let transaction = try FileTransaction(writes, inside: root)
        if arguments.flags.contains("--dry-run") {
            try Terminal.output(writes.map { diff(of: $0, root: root) }.joined())
        } else {
            try transaction.commit()
            let lines = writes.map { "  \($0.original == nil ? "created" : "changed") \(Terminal.spell($0.path))\n" }
            try Terminal.output(action.title + "\n" + lines.joined())
        }
        return .success
    }

    /// Where to ask: at the controllers' names, or else on the text of the lines.
    private static func ranges(
        in file: SourceFile, on lines: ClosedRange<Int>?, analysis: Analysis
    ) throws(Failure) -> [Range<Int>] {
        let text = file.text
        var seen: Set<String> = []
        let names = analysis.controllerNames(in: file).filter { name in
            let line = text.line(at: name.range.lowerBound) + 1
            return (lines == nil || lines == line...line) && seen.insert(name.name).inserted
        }
        guard names.isEmpty else { return names.map { $0.range.lowerBound..<$0.range.lowerBound } }
        guard let lines else { throw Failure("\(Terminal.spell(file.path)) has no view controller") }
        guard lines.upperBound <= text.lineCount, text.start(ofLine: lines.upperBound - 1) < text.count else {
            throw Failure(misuse: "\(Terminal.spell(file.path)) has no line \(lines.upperBound)")
        }
        var bytes = text.bytes[text.start(ofLine: lines.lowerBound - 1)..<text.end(ofLine: lines.upperBound - 1)]
        bytes = bytes.drop { $0.isBlank || $0.isNewline }
        while let last = bytes.last, last.isBlank || last.isNewline { bytes.removeLast() }
        return [bytes.indices]
    }

    /// The first enabled action, or else the first refusal.
    private static func choose(among actions: [Action], variant: String?) throws(Failure) -> Action {
        let matching = actions.filter { variant == nil || $0.variant == variant }
        let enabled = matching.filter { $0.refusal == nil }
        guard let chosen = enabled.first ?? matching.first else {
            let known = Set(actions.map(\.variant)).sorted().joined(separator: ", ")
            throw Failure(misuse: "there is no variant `\(variant ?? "")` here (there is: \(known))")
        }
        if enabled.count > 1 {
            let choices = enabled.map { "\n  --variant \($0.variant): \($0.title)" }
            Terminal.note("taking the first of these; choose with `--variant` or a line" + choices.joined())
        }
        return chosen
    }

    /// Paths are from the current folder where that holds the project, so that `patch -p1` works from there.
    private static func diff(of write: FileTransaction.Write, root: FilePath) -> String {
        let folder = root.isInside(FileSystem.currentFolder) ? FileSystem.currentFolder : root
        let base = folder == write.path ? folder.parent : folder
        return unifiedDiff(from: write.original, to: write.text, path: write.path.relative(to: base))
    }
}
