import JSONRPC
import Refactorings
import Workspace

/// `carve actions`.
enum ListActions: Command {
    static let name = "actions"
    static let flags: Set<String> = []
    static let options: Set = ["--format"]
    static let help = """
        Usage: carve actions PLACE [--format text|json]

        Lists the refactorings for the controllers in a file, or for what is at a place in it,
        each with its variant and with the reason if it is refused.

        PLACE is FILE, FILE:LINE, FILE:LINE-LINE, FILE:Type or FILE:Type.member.

        Exits with 0 after a list, even an empty one, 1 if FILE has no controller,
        and 2 on misuse or bad settings.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        guard let operand = arguments.operands.first, arguments.operands.count == 1 else {
            throw Failure(misuse: "`actions` takes one file")
        }
        let format = try arguments.choice("--format", default: OutputFormat.text)
        let query = try ActionQuery(FileOperand(operand))
        let (actions, path) = (query.actions(), Terminal.spell(query.file.path))
        switch format {
        case .text:
            if actions.isEmpty { Terminal.note("no refactoring has anything to work on in \(operand)") }
            try Terminal.output(actions.map { text(for: $0.action, at: "\(path):\($0.line)") }.joined())
        case .json:
            let list = actions.map { action, line -> JSON in
                [
                    "path": .string(path), "line": .integer(line), "id": .string(action.refactoring),
                    "variant": .string(action.variant), "title": .string(action.title),
                    "recommended": .bool(action.isRecommended), "lines": action.savedLines.map(JSON.integer) ?? .null,
                    "refusal": action.refusal.map { .string($0.reason) } ?? .null,
                ]
            }
            try Terminal.output((["version": 1, "actions": .array(list)] as JSON).description + "\n")
        }
        return .success
    }

    private static func text(for action: Action, at place: String) -> String {
        let head = "\(place): \(action.refactoring) --variant \(action.variant):".escapingControls
        let refusal = action.refusal.map {
            "    \(Terminal.styled("refused:", .yellow)) \($0.reason.escapingControls)\n"
        }
        return "\(Terminal.styled(head, .bold)) \(action.title.escapingControls)\n" + (refusal ?? "")
    }
}
