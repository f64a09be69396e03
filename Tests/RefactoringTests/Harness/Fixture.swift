import SourceText
import TestSupport
import Workspace

/// One case: a workspace, a place in it, and what a refactoring should do there. `Cases/README.md` has the format.
struct Fixture: Sendable {
    private static let expectationNames = ["diff", "refusal", "nothing"]

    let refactoring: String
    let options: Options
    /// What carve sees.
    let input: Input
    /// Third-party code, which only the compiler sees.
    let libraries: [String: String]
    let expectation: Archive.Section?
    private let archive: Archive

    init(parsing text: String, refactoring: String) throws {
        self.refactoring = refactoring
        archive = Archive(parsing: text)
        var sections = try archive.textsByName()
        options = try Options(parsing: sections.removeValue(forKey: "options") ?? "")

        let expectations = archive.sections.filter { Self.expectationNames.contains($0.name) }
        guard expectations.count <= 1 else { throw TestFailure("There is more than one expectation.") }
        expectation = expectations.first

        let files = sections.filter { !Self.expectationNames.contains($0.key) }
        if let name = files.keys.first(where: { WorkspaceFile.Kind(of: FilePath($0)) == nil }) {
            throw TestFailure("`\(name)` is neither a known section nor a file that carve reads.")
        }
        libraries = files.filter { $0.key.hasPrefix("Libraries/") }
        input = Input(markedFiles: files.filter { !$0.key.hasPrefix("Libraries/") })
    }

    func run(in spelling: Spelling? = nil) throws -> Outcome {
        try (spelling?.respelling(input) ?? input).outcome(
            of: refactoring, options: options)
    }

    /// How `outcome` differs from the expectation, or nil if it does not.
    func mismatch(with outcome: Outcome) -> String? {
        let actual = outcome.section(from: input.files)
        guard let expectation else {
            return "The case has no expectation. `CARVE_UPDATE=1` would write:\n\(actual.shown)"
        }
        if expectation.shown == actual.shown { return nil }
        let difference = unifiedDiff(from: SourceText(expectation.shown), to: SourceText(actual.shown), path: "")
        return "The outcome (+) is not what the case expects (-):\n"
            + difference.lines.dropFirst(2).joined(separator: "\n")
    }

    /// The case's text with `outcome` as its expectation.
    func text(expecting outcome: Outcome) -> String {
        var archive = archive
        archive.sections.removeAll { Self.expectationNames.contains($0.name) }
        archive.sections.append(outcome.section(from: input.files))
        return archive.text
    }

    /// The compiler's errors before `outcome`, or else its errors and new warnings after.
    func compilerComplaints(about outcome: Outcome) async throws -> [String] {
        func messages(for files: [String: String]) async throws -> [CompilerMessage] {
            let files = files.merging(libraries) { own, _ in own }
            return try await TypeChecker(files: files, swiftVersion: options.swiftVersion, flags: options.compilerFlags)
                .messages()
        }
        let before = try await messages(for: input.files)
        if before.contains(where: \.isError) { return before.filter(\.isError).map { "Before the edit: \($0)" } }
        guard case .edit(let edit) = outcome else { return [] }
        let after = try await messages(for: edit.applied(to: input.files))
        return after.regressions(since: before).map { "After the edit: \($0)" }
    }
}

extension Archive.Section {
    /// The section with its heading, and without blank lines at its end.
    fileprivate var shown: String {
        (["-- \(name) --"] + text.lines.reversed().drop(while: \.isEmpty).reversed()).map { $0 + "\n" }.joined()
    }
}
