import Controllers
import JSONRPC
import LanguageServer
import Naming
import Refactorings
import Semantics
import SourceText
import Syntax
import Workspace

/// `carve members`.
enum ListMembers: Command {
    static let name = "members"
    static let flags: Set<String> = []
    static let options: Set = ["--format"]
    static let help = """
        Usage: carve members FILE[:TYPE] [--format text|json]

        Lists the members of the controllers in FILE, from all their extensions: their lines,
        what they use, and what keeps one from moving. Then it lists the features among them.

        Exits with 0 after a list, 1 if FILE has no controller, and 2 on misuse or bad settings.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        guard let operand = arguments.operands.first, arguments.operands.count == 1 else {
            throw Failure(misuse: "`members` takes one file")
        }
        let format = try arguments.choice("--format", default: OutputFormat.text)
        let query = try ActionQuery(FileOperand(operand))
        let (analysis, finder) = (query.project.analysis, ActionFinder(in: query.project.analysis))
        func place(of node: Node, at offset: Int) -> (path: String, line: Int) {
            let file = analysis.snapshot.file(of: node)
            return (Terminal.spell(file.path), file.text.line(at: offset) + 1)
        }
        let lists = query.controllers.map { (controller: $0, list: finder.members(of: $0)) }
        guard !lists.isEmpty else { throw Failure("\(operand) has no view controller") }
        guard format == .json else {
            try Terminal.output(lists.map(text).joined(separator: "\n"))
            return .success
        }
        let controllers = lists.map { controller, list -> JSON in
            let members = list.entries.map { entry in
                var json = entry.json
                let (path, line) = place(of: entry.member.node, at: entry.member.nameRange.lowerBound)
                (json["path"], json["line"]) = (.string(path), .integer(line))
                return json
            }
            return [
                "name": .string(controller.type.symbol.name), "lines": .integer(controller.codeLines),
                "members": .array(members), "features": .array(list.features.map(\.json)),
            ]
        }
        try Terminal.output((["version": 1, "controllers": .array(controllers)] as JSON).description + "\n")
        return .success
    }

    private static func text(for controller: Controller, list: MemberList) -> String {
        let members = list.entries.map { entry in
            let lines = String(entry.member.codeLines)
            let stays = entry.obstacles.first.map { " (stays: it \($0.cause))" } ?? ""
            return String(repeating: " ", count: max(1, 6 - lines.count)) + "\(lines)  \(entry.member.fullName)\(stays)"
        }
        let features = list.features.map { feature in
            "  \(feature.name), \(feature.members.codeLines.counting("line")): "
                + feature.members.map(\.fullName).joined(separator: ",")
        }
        let heading = "\(controller.type.symbol.name): \(controller.codeLines.counting("code line"))"
        return ([heading] + members + (features.isEmpty ? [] : ["Features:"] + features)).map {
            $0.escapingControls + "\n"
        }.joined()
    }
}
