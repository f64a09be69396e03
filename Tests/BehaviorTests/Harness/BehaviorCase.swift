import SourceText
import TestSupport
import Workspace

/// An app, the refactorings to apply to it, and a driver that uses it. `Cases/README.md` has the format.
struct BehaviorCase: Sendable {
    private struct Step {
        let refactoring: String
        var options = Options()
        var className: String?
    }

    /// The controller whose leak the edit ends.
    private let leak: String?
    private let archive: Archive
    private let options: Options
    private let steps: [Step]
    private let input: Input
    private let libraries: [String: String]
    private let driver: String
    private let driverAfter: String?
    /// What the edit must make of some files, by their paths.
    private var expectedFiles: [String: String] = [:]
    private let expectedTrace: String?

    init(parsing text: String, refactoring: String) throws {
        archive = Archive(parsing: text)
        var sections = try archive.textsByName()
        var laterSteps: [Step] = []
        let (allOptions, leakPattern) = (sections.removeValue(forKey: "options") ?? "", #"^leak: *(\S+) *$"#)
        leak = try allOptions.groups(matching: leakPattern).first?[1]
        let samplePattern = #"^sample: *(\S+) *$"#
        let sampleClass = try allOptions.groups(matching: samplePattern).first?[1]
        let otherOptions = try allOptions.replacing(pattern: leakPattern) { _ in "" }
            .replacing(pattern: samplePattern) { _ in "" }
            .replacing(pattern: #"^then: *(\S+) *(.*?)(?: *\bon (\w+))? *$"#) {
                var step = Step(refactoring: $0[1], className: $0[3].isEmpty ? nil : $0[3])
                step.options.variant = $0[2].isEmpty ? nil : $0[2]
                laterSteps.append(step)
                return ""
            }
        options = try Options(parsing: otherOptions)
        steps = [Step(refactoring: refactoring, options: options)] + laterSteps

        guard let driver = sections.removeValue(forKey: "driver") else { throw TestFailure("There is no driver.") }
        self.driver = driver
        driverAfter = sections.removeValue(forKey: "driver after")
        expectedTrace = sections.removeValue(forKey: "trace")
        for name in sections.keys where name.hasSuffix(" after") {
            expectedFiles[String(name.dropLast(" after".count))] = sections.removeValue(forKey: name)
        }
        if let name = sections.keys.first(where: { WorkspaceFile.Kind(of: FilePath($0)) == nil }) {
            throw TestFailure("`\(name)` is neither a known section nor a file that carve reads.")
        }
        libraries = sections.filter { $0.key.hasPrefix("Libraries/") }
        input =
            try sampleClass.map { try Self.marking($0, in: FilePath.sampleApp.tree()) }
            ?? Input(markedFiles: sections.filter { !$0.key.hasPrefix("Libraries/") })
    }

    /// The app before and after the edit. It fails if the edit leaves a file other than the case demands.
    func comparison() throws -> Comparison {
        let edited = try refactoredFiles()
        for (path, expected) in expectedFiles {
            guard let changes = edited[path, default: ""].changes(since: expected) else { continue }
            throw TestFailure("After the edit, \(path) (+) is not what the case expects (-):\n\(changes)")
        }
        return try Comparison(
            before: program(of: input.files, driver: driver), after: program(of: edited, driver: driverAfter ?? driver),
            leak: leak)
    }

    /// The app after every step, each made on the unsaved result of the last.
    private func refactoredFiles() throws -> [String: String] {
        var files = input.files
        for (index, step) in steps.enumerated() {
            let input = index == 0 ? input : try Self.marking(step.className ?? markedClass(), in: files)
            switch try input.outcome(of: step.refactoring, options: step.options) {
            case .edit(let edit): files = edit.applied(to: files)
            case .refusal(let reason): throw TestFailure("Step \(index + 1), \(step.refactoring), refuses: \(reason)")
            case .nothing: throw TestFailure("Step \(index + 1), \(step.refactoring), is not offered.")
            }
        }
        return files
    }

    private func program(of files: [String: String], driver: String) throws -> Program {
        try Program(
            files: files.merging(libraries) { own, _ in own }, driver: driver,
            flags: ["-swift-version", options.swiftVersion] + options.compilerFlags)
    }

    /// How `trace` differs from the expected one, or nil if it does not.
    func mismatch(with trace: String) -> String? {
        guard let expectedTrace else { return "The case has no trace. `CARVE_UPDATE=1` would write:\n\(trace)" }
        return trace.changes(since: expectedTrace).map { "The trace (+) is not what the case expects (-):\n\($0)" }
    }

    /// The case's text with `trace` as its expectation.
    func text(expecting trace: String) -> String {
        var archive = archive
        archive.sections.removeAll { $0.name == "trace" }
        archive.sections.append(Archive.Section(name: "trace", text: trace))
        return archive.text
    }

    /// The class whose declaration or extension holds the case's mark.
    private func markedClass() throws -> String {
        let (path, range) = try input.selection()
        let text = input.files[path.relative(to: input.root), default: ""].utf8
        let throughMarkedLine =
            text.prefix(range.lowerBound).count + text.dropFirst(range.lowerBound).prefix { $0 != 10 }.count
        let headers = try String(decoding: text.prefix(throughMarkedLine), as: UTF8.self)
            .groups(matching: #"^(?:[@\w]+ )*(?:class|extension) (\w+)"#)
        guard let name = headers.last?[1] else { throw TestFailure("`then:` needs the mark to be in a class.") }
        return name
    }

    private static func marking(_ name: String, in files: [String: String]) throws -> Input {
        Input(
            markedFiles: try files.mapValues {
                try $0.replacing(pattern: #"^((?:[@\w]+ )*class )\#(name)\b"#) { "\($0[1])‸\(name)" }
            })
    }
}
