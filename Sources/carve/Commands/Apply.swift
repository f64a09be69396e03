import Editing
import Foundation
import JSONRPC
import LanguageServer
import Refactorings
import SourceText
import Workspace

/// `carve apply`.
enum Apply: Command {
    static let name = "apply"
    static let flags: Set = ["--dry-run"]
    static let options: Set = ["--name", "--variant", "--verify", "--members", "--to", "--format"]
    static let help = """
        Usage: carve apply ID PLACE [--name NAME] [--variant VARIANT] [--members A,B...] [--to TYPE]
                           [--dry-run | --verify COMMAND] [--format text|json]

        Applies a refactoring to the controller in a file, or to what is at a place in it.
        It writes all the files that the refactoring changes, or none.

        PLACE is FILE, FILE:LINE, FILE:LINE-LINE, FILE:Type or FILE:Type.member.

          --name NAME          Name the new type or function, in place of carve's suggestion
          --variant VARIANT    Choose among several, such as `table` and `picker`
          --members A,B...     Choose the members that `extract-class` or `move-to-type` moves
          --to TYPE            Choose where `move-to-type` moves them, by the type or the property
          --dry-run            Print a unified diff and write nothing
          --verify COMMAND     Run a build or tests afterwards, and restore every file if that fails
          --format json        Print what moved and how it is linked, or every blocker

        IDs: \(Registry.ids.joined(separator: ", "))

        Exits with 0 when done, 1 when refused or not verified, and 2 on misuse or bad settings.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        guard arguments.operands.count == 2 else { throw Failure(misuse: "`apply` takes an ID and one file") }
        let (id, operand) = (arguments.operands[0], try FileOperand(arguments.operands[1]))
        guard Registry.ids.contains(id) else { throw Failure(misuse: "unknown refactoring `\(id)`") }
        let (isDryRun, verification) = (arguments.flags.contains("--dry-run"), arguments.values["--verify"])
        guard !isDryRun || verification == nil else {
            throw Failure(misuse: "`--dry-run` and `--verify` exclude each other")
        }
        let format = try arguments.choice("--format", default: OutputFormat.text)
        let members = arguments.values["--members"]?.split(separator: ",").map {
            $0.trimmingCharacters(in: .whitespaces)
        }
        guard members == nil || Registry.idsTakingMembers.contains(id) else {
            throw Failure(misuse: "`\(id)` takes no `--members`")
        }
        guard members?.isEmpty != true else { throw Failure(misuse: "`--members` needs a value") }
        guard arguments.values["--to"] == nil || id == Registry.idTakingTarget else {
            throw Failure(misuse: "`\(id)` takes no `--to`")
        }
        let query = try ActionQuery(operand, isForWriting: !isDryRun)
        let project = query.project
        defer { withExtendedLifetime(project) {} }
        let actions = query.actions(
            of: id, name: arguments.values["--name"], members: members, target: arguments.values["--to"])
        guard !actions.isEmpty else { throw Failure("`\(id)` finds nothing to work on in \(arguments.operands[1])") }
        let action = try choose(among: actions, variant: arguments.values["--variant"])
        var report = action.outcomeJSON
        (report["version"], report["id"], report["applied"]) = (1, .string(id), false)
        let edit: WorkspaceEdit
        do {
            edit = try action.edit(watchedBy: .printingSteps)
        } catch {
            guard format == .json else {
                let lines = error.obstacles.map { Refusal([$0]).reason }
                throw Failure(
                    lines.count > 1
                        ? "\(lines.count) things stand in the way:\n  " + lines.joined(separator: "\n  ") : error.reason
                )
            }
            report["refusal"] = .string(error.reason)
            try Terminal.output(report.description + "\n")
            return .failure
        }
        let writes = edit.writes
        let transaction = try Result { () throws(WriteFailure) in
            try FileTransaction(
                writes, titled: action.title, root: project.root, tops: project.store.topFolders,
                needsVerifying: verification != nil)
        }.mapError { Failure(Failure($0).message + "; nothing was changed") }.get()
        // A command that verifies the edit may fail for want of these.
        for followUp in edit.followUps { Terminal.note(followUp) }
        if !isDryRun { try transaction.run(verifiedBy: verification.map(Verification.init)) }
        if format == .json {
            report["applied"] = .bool(!isDryRun)
            report["files"] = .array(
                writes.map {
                    ["path": .string(Terminal.spell($0.path)), "change": $0.original == nil ? "created" : "changed"]
                })
            report["followUps"] = .strings(edit.followUps)
            if isDryRun { report["diff"] = .string(diff(of: writes, root: project.root)) }
            try Terminal.output(report.description + "\n")
        } else if isDryRun {
            try Terminal.output(Terminal.colored(diff: diff(of: writes, root: project.root)))
        } else {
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
    private static func diff(of writes: [FileTransaction.Write], root: FilePath) -> String {
        let start = root.isInside(FileSystem.currentFolder) ? FileSystem.currentFolder : root
        let base = start.lineage.first { folder in writes.allSatisfy { $0.path.parent.isInside(folder) } } ?? start
        return writes.map { unifiedDiff(from: $0.original, to: $0.text, path: $0.path.relative(to: base)) }.joined()
    }
}
