import Foundation
import SourceText
import TestSupport

/// One version of an app with its driver, as the sources of a module that builds against the double.
struct Program: Sendable, Hashable {
    /// The name of the module and of its entry point. It changes with anything that could change the trace.
    let name: String
    let classes: Set<String>
    private let sources: [String: String]
    private let flags: [String]

    init(files: [String: String], driver: String, flags: [String]) throws {
        let lowering = try Lowering(files: files.filter { FilePath($0.key).pathExtension == "swift" })
        var sources = lowering.files
        let nibs = files.filter { ["plist", "storyboard", "xib"].contains(FilePath($0.key).pathExtension) }.map {
            "NibElement.files[\(FilePath($0.key).name.debugDescription)] = \($0.value.debugDescription)"
        }
        // Only Objective-C can call `init()` on any class.
        let makers = try files.values.joined().groups(matching: #"<customObject [^>]*customClass="(\w+)""#).map {
            "CustomObjects.makers[\"\($0[1])\"] = { \($0[1])() }"
        }
        let entryPoint = """
            @testable import UIKit
            @MainActor private func drive(_ screen: Screen) {
            \(try lowering.lowerExpressions(in: driver))}
            @MainActor public func run() {
            \(lowering.registration)
            \((nibs + makers).sorted().joined(separator: "\n"))
            Screen.run(drive)
            }

            """
        let inputs = sources.sorted { $0.key < $1.key }.flatMap { [$0.key, $0.value] } + [entryPoint] + flags
        name = try "App" + Compiler.cacheKey(for: inputs + [UIKitDouble.key.get()])
        sources["driver.swift"] = entryPoint.replacingOccurrences(
            of: "@MainActor public", with: "@_silgen_name(\"\(name)\") @MainActor public")
        classes = lowering.classes
        self.sources = sources
        self.flags = flags
    }

    /// Compiles the module into an object file in `folder`.
    func compile(in folder: FilePath) throws -> FilePath {
        let root = folder.appending(name)
        for (path, text) in sources { try root.appending(path).write(text) }
        let object = folder.appending(name + ".o")
        let run = try Compiler.runFrontend(
            ["-c", "-parse-as-library", "-suppress-warnings", "-module-name", name, "-o", object.string]
                + ["-I", UIKitDouble.folder.get().string] + flags
                + sources.keys.sorted().map { root.appending($0).string })
        guard run.exitCode == 0 else {
            let errors = run.errors.replacingOccurrences(of: root.string + "/", with: "")
            throw TestFailure("it does not compile:\n\(errors)")
        }
        return object
    }
}
