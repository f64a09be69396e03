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
    static let options: Set = ["--name", "--variant", "--verify", "--members", "--to", "--format", "--skip", "--steps"]
    static let help = """
        Usage: carve apply ID PLACE [--name NAME] [--variant VARIANT] [--members A,B...] [--to TYPE]
                           [--skip STEP,...] [--steps N] [--dry-run | --verify COMMAND] [--format text|json]

        Applies a refactoring to the controller in a file, or to what is at a place in it.
        It writes all the files that the refactoring changes, or none.

        PLACE is FILE, FILE:LINE, FILE:LINE-LINE, FILE:Type or FILE:Type.member.

          --name NAME          Name the new type or function, in place of carve's suggestion
          --variant VARIANT    Choose among several, such as `table` and `picker`
          --members A,B...     Choose the members that `extract-class` or `move-to-type` moves
          --to TYPE            Choose where `move-to-type` moves them, by the type or the property
          --skip STEP,...      Leave steps out of `slim-controller`, by their numbers or their IDs
          --steps N            Take only the first N steps of `slim-controller`
          --dry-run            Print a unified diff and write nothing
          --verify COMMAND     Run a build or tests afterwards, and restore every file if that fails.
                               `slim-controller` drops only the steps that fail.
          --format json        Print what moved and how it is linked, or every blocker

        IDs: \(Registry.ids.joined(separator: ", "))

        Exits with 0 when done, 1 when refused or not verified, and 2 on misuse or bad settings.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        guard arguments.operands.count == 2 else { throw Failure(misuse: "`apply` takes an ID and one file") }
        let (id, operand) = (arguments.operands[0], try FileOperand(arguments.operands[1]))
        guard Registry.ids.contains(id) else { throw Failure(misuse: "unknown refactoring `\(id)`") }
        let mode = try EditWriter.Mode(arguments)
        let isDryRun = mode.isDryRun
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
        if let option = StepChoice.options.sorted().first(where: { arguments.values[$0] != nil }),
            id != SlimController.id
        {
            throw Failure(misuse: "`\(id)` takes no `\(option)`")
        }
        let choice = try StepChoice(arguments)
        let query = try ActionQuery(operand, isForWriting: !isDryRun)
        let project = query.project
        defer { withExtendedLifetime(project) {} }
        let actions = query.actions(
            of: id, name: arguments.values["--name"], members: members, target: arguments.values["--to"])
        guard !actions.isEmpty else { throw Failure("`\(id)` finds nothing to work on in \(arguments.operands[1])") }
        let action = try choose(among: actions, variant: arguments.values["--variant"])
        var report = action.outcomeJSON
        (report["version"], report["id"], report["applied"]) = (1, .string(id), false)
        let (whole, plan): (WorkspaceEdit, SlimPlan?)
        do {
            plan = try action.plan()
            whole = if let plan { try action.edit(following: plan) } else { try action.edit() }
        } catch {
            guard format == .json else { throw Failure(error) }
            report["refusal"] = .string(error.reason)
            try Terminal.output(report.description + "\n")
            return .failure
        }
        let writer = EditWriter(title: action.title, project: project, mode: mode)
        var edit = whole
        if let plan {
            let (taken, result) = try writer.write(choice.applied(to: plan), of: action)
            taken.describe(in: &report)
            edit = result
        } else {
            try writer.write(whole)
        }
        let writes = edit.writes
        if format == .json {
            report["applied"] = .bool(!isDryRun)
            report["files"] = .array(
                writes.map {
                    ["path": .string(Terminal.spell($0.path)), "change": $0.original == nil ? "created" : "changed"]
                })
            report["followUps"] = .strings(edit.followUps)
            if isDryRun { report["diff"] = .string(writer.diff(of: edit)) }
            try Terminal.output(report.description + "\n")
        } else if isDryRun {
            try Terminal.output(Terminal.colored(diff: writer.diff(of: edit)))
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
}
