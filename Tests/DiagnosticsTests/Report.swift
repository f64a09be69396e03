import Controllers
import Diagnostics
import TestSupport
import Workspace

/// A finding, with the text that it and its notes sit on.
struct Report {
    let finding: Finding
    let file: String
    let name: String
    let line: Int

    var message: String { finding.message }
    var notes: [String] { finding.notes.map(\.message) }
}

/// The findings of one rule, or of all, in the order of the files.
func check(_ files: [String: String], for code: String? = nil, settings: Settings = Settings(), advice: Advice? = nil)
    -> [Report]
{
    let analysis = Analysis(of: .inMemory(files))
    return analysis.snapshot.sourceFiles.flatMap { file in
        Rules.findings(in: file, analysis: analysis, settings: settings) { _ in advice }.filter {
            code == nil || $0.code == code
        }.map {
            Report(
                finding: $0, file: String(file.path.string.dropFirst("/App/".count)), name: file.text[$0.range],
                line: file.text.line(at: $0.range.lowerBound) + 1)
        }
    }
}

func check(_ source: String, for code: String? = nil, settings: Settings = Settings()) -> [Report] {
    check(["Screen.swift": source], for: code, settings: settings)
}

/// The findings of a plain controller with those members.
func check(members: String, for code: String) -> [Report] {
    check("class Screen: UIViewController {\n\(members)\n}", for: code)
}

/// That many code lines of members that have no particular job.
func filler(_ lines: Int) -> String {
    (0..<lines).map { "    func step\($0)() {}" }.joined(separator: "\n")
}

/// The two methods that a table's data source needs, in six lines.
let tableMethods = """
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        3
    }
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        UITableViewCell()
    }
    """

extension Settings {
    static func massive(from lines: Int) -> Settings {
        var settings = Settings()
        settings.massiveControllerLines = lines
        return settings
    }
}
