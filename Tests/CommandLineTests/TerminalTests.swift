import Foundation
import SourceText
import TestSupport
import Testing

private let escape = "\u{1B}["

/// Runs a shell command, with carve as `$CARVE`, in a project that is large enough to show progress.
private func run(_ command: String, onTerminal: Bool) throws -> Subprocess {
    var files = ["List.swift": Samples.list, ".carve.json": Samples.strictSettings]
    for number in 1...200 { files["F\(number).swift"] = "" }
    let shell = onTerminal ? ["script", "--quiet", "--command", command, "/dev/null"] : ["sh", "-c", command]
    return try withProject(files) {
        try Subprocess.run(["env", "TERM=xterm", "NO_COLOR=", "CARVE=\(FilePath.carve)"] + shell, in: $0)
    }
}

/// The `script` of util-linux lends a program a terminal.
private let hasScript = (try? Subprocess.run(["script", "--version"]).output.contains("util-linux")) == true

struct TerminalTests {
    @Test(.enabled(if: hasScript))
    func aTerminalGetsColourAndProgress() throws {
        let output = try run(#""$CARVE" check"#, onTerminal: true).output
        #expect(output.contains("\(escape)33mwarning:") && output.contains("Reading 100/"))
        #expect(
            try run(#""$CARVE" apply extract-data-source List.swift --dry-run"#, onTerminal: true).output.contains(
                "\(escape)32m+"))
    }

    @Test(.enabled(if: hasScript), arguments: ["NO_COLOR=1", "TERM=dumb"])
    func colourCanBeTurnedOff(setting: String) throws {
        let output = try run(#"\#(setting) "$CARVE" check"#, onTerminal: true).output
        #expect(output.contains("List.swift:3:26: warning:"))
    }

    @Test(.enabled(if: hasScript))
    func aReportShowsHowManyControllersAreDone() throws {
        let command = #"for n in 1 2 3; do echo "class C$n: UIViewController {}" > F$n.swift; done; "$CARVE" report"#
        #expect(try run(command, onTerminal: true).output.contains("Examining 3/4 controllers"))
        #expect(try run(command, onTerminal: false).errors == "carve: wrote carve-report.html with 4 controllers\n")
    }

    @Test func aFileGetsNeither() throws {
        let run = try run(#""$CARVE" check"#, onTerminal: false)
        #expect(run.output.contains("warning:") && !run.output.contains(escape) && run.errors.isEmpty)
    }

    @Test func aClosedPipeIsNoCrash() throws {
        // The reader has left once `echo` fails.
        let command =
            #"{ trap '' PIPE; while echo 2>/dev/null; do :; done; "$CARVE" check; echo "exit $?" >&2; } | true"#
        #expect(try run(command, onTerminal: false).errors == "exit 1\n")
    }
}
