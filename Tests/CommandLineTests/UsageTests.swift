import SourceText
import TestSupport
import Testing

struct UsageTests {
    @Test(arguments: [
        (["--version"], "carve 0.1.0\n"), (["--help"], "carve finds"), (["check", "-h"], "Usage: carve check"),
        (["apply", "--help"], "Usage: carve apply"), (["lsp", "--help"], "Usage: carve lsp"),
    ])
    func prints(arguments: [String], start: String) throws {
        let run = try runCarve(arguments, in: .packageRoot)
        #expect(run.exitCode == 0)
        #expect(run.output.hasPrefix(start))
    }

    @Test(arguments: [
        ("", "a command is needed"),
        ("fix", "unknown command `fix`"),
        ("check --fast", "unknown option `--fast`"),
        ("check --format", "`--format` needs a value"),
        ("check --format=yaml", "unknown format `yaml`"),
        ("check -- --all", "--all: no such file"),
        ("report A B", "`report` takes one path"),
        ("report Gone", "Gone: no such file"),
        ("lsp extra", "unexpected `extra`"),
        ("lsp --record No/Such/File", "cannot record to No/Such/File"),
        ("apply extract-data-source", "an ID and one file"),
        ("apply tidy List.swift", "unknown refactoring `tidy`"),
        ("apply extract-data-source Gone.swift:3", "Gone.swift: no such file"),
        ("apply extract-data-source .", "not a Swift file"),
        ("apply extract-data-source List.swift --name --dry-run", "`--name` needs a value"),
        ("apply extract-data-source List.swift --variant none", "no variant `none`"),
        ("apply extract-data-source List.swift:0", "`0` is neither"),
        ("apply extract-data-source List.swift:5-3", "`5-3` is neither"),
        ("apply extract-data-source List.swift:99999999999999999999", "is neither"),
        ("apply extract-data-source List.swift:22", "has no line 22"),
    ])
    func refusesMisuse(line: String, message: String) throws {
        try withProject(["List.swift": Samples.list]) { root in
            let run = try runCarve(line.split(separator: " ").map(String.init), in: root)
            #expect(run.exitCode == 2)
            #expect(run.errors.contains(message))
            #expect(run.output.isEmpty)
            #expect(try root.tree() == ["List.swift": Samples.list])
        }
    }
}
