import Foundation
import SourceText
import TestSupport
import Testing

private func many(_ text: String) -> String { String(repeating: text, count: 200_000) }

/// Past a limit comes a refusal, and the rest of the project is still checked.
struct HostileInputTests {
    enum Shape: CaseIterable {
        case brackets, arrays, closures, interpolations, calls, generics, operators, branches

        var code: String {
            switch self {
            case .brackets: "_ = " + many("(") + many(")")
            case .arrays: "_ = " + many("[") + many("]")
            case .closures: "run" + many("{") + many("}")
            case .interpolations: "_ = " + many(#""\("#) + "1" + many(#")""#)
            case .calls: "tableView" + many(".a()")
            case .generics: "_ = " + many("a<") + "a"
            case .operators: "_ = items" + many(" + items")
            case .branches: "if a {}" + many(" else if a {}")
            }
        }
    }

    private func check(beside files: [String: String], prepare: (FilePath) throws -> Void = { _ in }) throws -> String {
        try withProject(
            files.merging(["List.swift": Samples.list, ".carve.json": Samples.strictSettings]) { old, _ in old }
        ) { root in
            try prepare(root)
            let run = try runCarve(["check"], in: root)
            #expect(run.exitCode == 1 && run.output.contains("List.swift:3:26: warning"))
            return run.errors
        }
    }

    @Test(arguments: Shape.allCases)
    func endlessCodeIsRefused(shape: Shape) throws {
        let source = Samples.list.replacingOccurrences(of: "return cell", with: shape.code)
        try withProject(["List.swift": source]) { root in
            let run = try runCarve(["apply", "extract-data-source", "List.swift"], in: root)
            #expect(run.exitCode == 1)
            #expect(run.errors.contains("List.swift:19 is nested or chained further than carve reads"))
        }
    }

    @Test func cyclesOfTypesEnd() throws {
        let cycles = """
            class A: B {}
            class B: A {}
            typealias X = Y
            typealias Y = X
            class C: X {}
            protocol P: Q {}
            protocol Q: P {}
            extension ListViewController: P, X {}
            """
        #expect(try check(beside: ["Cycles.swift": cycles]).isEmpty)
    }

    @Test func pipesAndBrokenLinksAreNoFiles() throws {
        let errors = try check(beside: [:]) { root in
            #expect(mkfifo(root.appending("Pipe.swift").string, 0o600) == 0)
            try root.appending("Dangling.swift").link(to: "nowhere")
            try root.appending("Loop.swift").link(to: "Loop.swift")
            try root.appending("Up").link(to: ".")
        }
        #expect(errors.isEmpty)
    }

    @Test func aHugeFileIsSkippedUnread() throws {
        let errors = try check(beside: ["Huge.swift": ""]) { root in
            #expect(truncate(root.appending("Huge.swift").string, 100 << 20) == 0)
        }
        #expect(errors.contains("Huge.swift: skipped: it is larger than 32 MB"))
    }

    @Test func conflictsAndEntitiesAreNamedOrLeftUnexpanded() throws {
        let conflict = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n"
        let entities = (1...30).map { "<!ENTITY e\($0) \"&e\($0 - 1);&e\($0 - 1);\">" }.joined()
        let errors = try check(beside: [
            "App.xcodeproj/project.pbxproj": "{\n\(conflict)}", "Main.storyboard": "<document>\n\(conflict)</document>",
            "Bomb.xib": "<!DOCTYPE d [<!ENTITY e0 \"x\">\(entities)]><document><view id=\"&e30;\"/></document>",
        ])
        #expect(errors.contains("project.pbxproj:2: skipped") && errors.contains("Main.storyboard:2: skipped"))
    }
}
