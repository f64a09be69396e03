import Foundation
import SourceText
import TestSupport

/// Runs many programs for the price of one link. Each has its own module and its own process, so it fails alone.
enum Batch {
    /// A trace, or why there is none.
    typealias Run = Result<String, TestFailure>

    static func run(_ programs: Set<Program>) async throws -> [Program: Run] {
        var runs: [Program: Run] = [:]
        for program in programs {
            runs[program] = (try? cachedTrace(of: program).read()).map(Run.success)
        }
        let pending = programs.filter { runs[$0] == nil }
        guard !pending.isEmpty else { return runs }

        let double = try await offloading { try UIKitDouble.folder.get() }
        let folder = UIKitDouble.cacheFolder.appending("batch-\(UUID().uuidString)")
        defer { try? folder.remove() }

        let compilations = await attempt(for: pending) { try $0.compile(in: folder) }
        let objects = compilations.compactMapValues { try? $0.get() }
        let executable = try await offloading { try link(objects, with: double, in: folder) }
        let traces = await attempt(for: pending) { program in
            _ = try compilations[program]?.get()
            let trace = try trace(of: program, in: executable)
            try cachedTrace(of: program).write(trace)
            return trace
        }
        return runs.merging(traces) { $1 }
    }

    private static func cachedTrace(of program: Program) -> FilePath {
        UIKitDouble.cacheFolder.appending("traces/\(program.name).txt")
    }

    private static func attempt<Value: Sendable>(
        for programs: Set<Program>, _ work: @escaping @Sendable (Program) throws -> Value
    ) async -> [Program: Result<Value, TestFailure>] {
        await withTaskGroup(of: (Program, Result<Value, TestFailure>).self) { group in
            for program in programs {
                group.addTask {
                    do {
                        return (program, .success(try await offloading { try work(program) }))
                    } catch {
                        return (program, .failure(TestFailure("\(error)")))
                    }
                }
            }
            return await group.reduce(into: [:]) { $0[$1.0] = $1.1 }
        }
    }

    /// Makes an executable that runs the program which its argument names.
    private static func link(_ objects: [Program: FilePath], with double: FilePath, in folder: FilePath) throws
        -> FilePath
    {
        let (main, executable) = (folder.appending("main.swift"), folder.appending("apps"))
        try main.write(
            objects.keys.map(\.name).map {
                "@_silgen_name(\"\($0)\") func \($0)()\nif CommandLine.arguments[1] == \"\($0)\" { \($0)() }\n"
            }.joined())
        let inputs = [main, double.appending("UIKit.o")] + objects.values
        let run = try Subprocess.run(["swiftc", "-o", executable.string] + inputs.map(\.string))
        guard run.exitCode == 0 else { throw TestFailure("The cases do not link:\n\(run.errors)") }
        return executable
    }

    private static func trace(of program: Program, in executable: FilePath) throws -> String {
        // Sets iterate in one order, user defaults start empty, and a crash is quick.
        let environment = [
            "SWIFT_DETERMINISTIC_HASHING=1", "CFFIXED_USER_HOME=\(executable.parent.appending(program.name).string)",
            "SWIFT_BACKTRACE=enable=no",
        ]
        let run = try Subprocess.run(environment + [executable.string, program.name])
        let trace = run.output.replacingOccurrences(of: program.name, with: "App")
        guard run.exitCode == 0 else {
            let errors = run.errors.replacingOccurrences(of: program.name, with: "App")
            throw TestFailure("it crashes:\n\(errors)\nThe trace until then:\n\(trace)")
        }
        return trace
    }
}
