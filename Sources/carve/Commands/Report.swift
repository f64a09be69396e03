import Controllers
import Diagnostics
import Naming
import SourceText
import Workspace

/// `carve report`.
enum Report: Command {
    static let name = "report"
    static let flags: Set<String> = []
    static let options: Set = ["--output"]
    static let help = """
        Usage: carve report [PATH] [--output FILE]

        Writes one web page, which needs no network, on the view controllers in a file or folder,
        or in the current folder: what each is made of, and the steps that would slim it.

          --output FILE    Write to FILE, or to standard output for `-`. The default is
                           \(ReportFile.usualName), which is replaced only if it is a report.

        Exits with 0 when done, 1 when it cannot write, and 2 on misuse or bad settings.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        guard arguments.operands.count <= 1 else { throw Failure(misuse: "`report` takes one path") }
        let (path, root) = try Project.locate(arguments.operands.first ?? ".")
        let output = arguments.values["--output"]
        let file = output == "-" ? nil : try ReportFile(named: output)
        let project = try Project(root: root)
        let folder = FileSystem.status(of: root)?.kind == .file ? root.parent : root
        let profiles = Terminal.showingProgress("Examining", of: "controllers", stride: 1) { progress in
            let controllers = controllers(at: path, in: project)
            return controllers.parallelMap(progress: progress(controllers.count)) { [analysis = project.analysis] in
                ControllerProfile(of: $0, in: analysis, folder: folder)
            }
        }
        let page = ReportPage(
            project: folder.name, massiveLines: project.store.settings(for: root).massiveControllerLines,
            profiles: profiles)
        if let file {
            try file.write(page.html)
            Terminal.note("wrote \(Terminal.spell(file.path)) with \(profiles.count.counting("controller"))")
        } else {
            try Terminal.output(page.html)
        }
        return .success
    }

    /// The largest first, which is the page's order and leaves no core alone with a large one at the end.
    private static func controllers(at path: FilePath, in project: Project) -> [Controller] {
        var seen: Set<Symbol> = []
        return project.sourceFiles(at: [path]).flatMap(project.analysis.controllers).map(\.controller)
            .filter { $0.role == .screen && seen.insert($0.type.symbol).inserted }
            .map { (controller: $0, lines: $0.codeLines) }.sorted { $0.lines > $1.lines }.map(\.controller)
    }
}
