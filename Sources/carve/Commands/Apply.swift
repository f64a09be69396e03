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

          --name NAME          Name the new type or function, in place of carve's suggestion
          --variant VARIANT    Choose among several, such as `table` and `picker`
          --dry-run            Print a unified diff and write nothing

        IDs: \(Registry.ids.joined(separator: ", "))

        Exits with 0 when done, 1 when refused, and 2 on misuse.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        guard arguments.operands.count == 2 else { throw Failure(misuse: "`apply` takes an ID and one file") }
        let (id, operand) = (arguments.operands[0], try FileOperand(arguments.operands[1]))
        guard Registry.ids.contains(id) else { throw Failure(misuse: "unknown refactoring `\(id)`") }
        let query = try ActionQuery(operand)
        let root = query.project.root
        let actions = query.actions(of: id, name: arguments.values["--name"])
        guard !actions.isEmpty else { throw Failure("`\(id)` finds nothing to work on in \(arguments.operands[1])") }
        let action = try choose(among: actions, variant: arguments.values["--variant"])
        let edit = try Result { () throws(Refusal) in try action.edit(watchedBy: .printingSteps) }.mapError {
            Failure($0.reason)
        }.get()
        let writes = FileTransaction.writes(for: edit)
        let transaction = try FileTransaction(writes, inside: root)
        if arguments.flags.contains("--dry-run") {
            try Terminal.output(Terminal.colored(diff: writes.map { diff(of: $0, root: root) }.joined()))
        } else {
            try transaction.commit()
            let lines = writes.map {
                "  \($0.original == nil ? "created" : "changed") \(Terminal.spell($0.path).escapingControls)\n"
            }
            try Terminal.output(action.title.escapingControls + "\n" + lines.joined())
        }
        return .success
    }

    /// The first enabled action, or else the first refusal.
    private static func choose(among actions: [(action: Action, line: Int)], variant: String?) throws(Failure) -> Action
    {
        let matching = actions.filter { variant == nil || $0.action.variant == variant }
        let enabled = matching.filter { $0.action.refusal == nil }
        guard let chosen = enabled.first ?? matching.first else {
            let known = Set(actions.map(\.action.variant)).sorted().joined(separator: ", ")
            throw Failure(misuse: "there is no variant `\(variant ?? "")` here (there is: \(known))")
        }
        if enabled.count > 1 {
            let areVariants = Set(enabled.map(\.action.variant)).count > 1
            let choices = enabled.map {
                "\n  \(areVariants ? "--variant \($0.action.variant)" : "line \($0.line)"): \($0.action.title)"
            }
            Terminal.note("taking the first of these; choose with `--variant` or a line" + choices.joined())
        }
        return chosen.action
    }

    /// Paths are from the current folder where that holds the project, so that `patch -p1` works from there.
    private static func diff(of write: FileTransaction.Write, root: FilePath) -> String {
        let folder = root.isInside(FileSystem.currentFolder) ? FileSystem.currentFolder : root
        let base = folder == write.path ? folder.parent : folder
        return unifiedDiff(from: write.original, to: write.text, path: write.path.relative(to: base))
    }
}
