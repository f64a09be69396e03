import Foundation
import Semantics
import SourceText

/// Builds the declarations in carve's own SDK into modules, once for each toolchain and each state of the text.
enum StandInSDK {
    /// What Linux has no module for, dependencies first.
    private static let declared = SDK.modules.filter {
        ["ObjectiveC", "QuartzCore", "Combine"].contains($0.name) || SDK.frameworkModules.map(\.name).contains($0.name)
    }

    static let modules = declared.map(\.name)

    /// Apple's modules whose stand-ins have other names.
    static let aliases = ["Foundation": "ObjectiveC", "CoreGraphics": "QuartzCore"]

    private static let objectiveC = Result { try Build(in: .objectiveC) }
    private static let plain = Result { try Build(in: .plain) }

    /// The folder of built modules, whose name changes when the text does. It has at least those that `sources` import.
    static func folder(for dialect: Dialect, importedBy sources: [String]) throws -> FilePath {
        let build = try (dialect == .objectiveC ? objectiveC : plain).get()
        try build.lock.withLock { try sources.forEach(build.makeImports) }
        return build.folder
    }

    private struct Build {
        let lock = NSLock()
        let folder: FilePath
        private let flags: [String]
        private let texts: [String]

        init(in dialect: Dialect) throws {
            texts = try interfaces(in: dialect)
            flags =
                dialect.flags + [
                    "-swift-version", "5", "-enable-library-evolution", "-experimental-skip-all-function-bodies",
                    "-suppress-warnings",
                ]
            folder = try Compiler.cacheFolder.appending("sdk-" + Compiler.cacheKey(for: flags + texts))
        }

        func makeImports(of source: String) throws {
            let imported = try source.groups(matching: #"^(?:@_exported )?import (\w+)"#).map { $0[1] }
            for (module, text) in zip(modules, texts) where imported.contains(module) {
                let product = folder.appending("\(module).swiftmodule")
                guard !product.exists else { continue }
                try makeImports(of: text)
                try make(module, from: text, at: product)
            }
        }

        private func make(_ module: String, from text: String, at product: FilePath) throws {
            try FileManager.default.createDirectory(at: folder.url, withIntermediateDirectories: true)
            try withTemporaryFolder(in: Compiler.cacheFolder) { staging in
                // Only an interface may have declarations without bodies.
                let source = staging.appending("\(module).source.swiftinterface")
                try source.write(text)
                let output = staging.appending("\(module).swiftmodule")
                let run = try Compiler.runFrontend(
                    ["-emit-module", source.string, "-module-name", module, "-I", folder.string, "-o", output.string]
                        + flags)
                guard run.exitCode == 0 else {
                    throw TestFailure("The stand-in \(module) does not build:\n\(run.errors)")
                }
                do {
                    try FileManager.default.moveItem(at: output.url, to: product.url)
                } catch  where product.exists {
                    // Another test process was faster.
                }
            }
        }
    }

    /// The interface of each module.
    private static func interfaces(in dialect: Dialect) throws -> [String] {
        let texts = try declared.map { module in
            let text = try removingMarks(from: module.text)
            guard SDK.frameworkModules.contains(where: { $0.name == module.name }) else { return text }
            return try text.allowingNarrowerDelegates()
                .replacing(pattern: #"(?<=import )\w+$"#) { aliases[$0[0]] ?? $0[0] }
        }
        let isolated = try isolatedClasses(in: texts.joined(separator: "\n"))
        return try texts.map { text in
            // An override is isolated only if the class that it overrides says so itself.
            let expanded = try text.replacing(pattern: #"^open class (\w+)"#) {
                isolated.contains($0[1]) ? "@preconcurrency @MainActor " + $0[0] : $0[0]
            }
            .replacing(pattern: #"  // implements (.*)\n"#) {
                try $0[1].split(separator: " ").map { try implementation(of: $0, in: text) }.joined()
            }
            .replacing(pattern: #"struct (\w+): _Options \{"#) {
                "\($0[0]) public typealias Element = \($0[1]); public typealias ArrayLiteralElement = \($0[1]);"
            }
            let header = "// swift-interface-format-version: 1.0\nimport Swift\nimport _Concurrency\n"
            return try header + dialect.translating(declarations: expanded)
        }
    }

    /// The text without what only carve reads. That includes a closure's `@MainActor`, which says where it runs.
    private static func removingMarks(from text: String) throws -> String {
        let names = Mark.allCases.map(\.rawValue).joined(separator: "|")
        let marks = #"@(?:\#(names))(?!\w)(?:\([^()]*\))? ?"#
        return try text.replacing(pattern: marks + #"|@MainActor (?=(?:@\w+ )*\()"#) { _ in "" }
    }

    /// The classes that are on the main actor, by their own attribute or a superclass's.
    private static func isolatedClasses(in text: String) throws -> Set<String> {
        let classes = try text.groups(matching: #"^(.*?)open class (\w+)(?:<.*?>)?: (\w+)"#)
        var isolated = Set(classes.filter { $0[1].contains("@MainActor") }.map { $0[2] })
        while let subclass = classes.first(where: { isolated.contains($0[3]) && !isolated.contains($0[2]) }) {
            isolated.insert(subclass[2])
        }
        return isolated
    }

    /// A protocol's requirements, as members of a class.
    private static func implementation(of name: Substring, in text: String) throws -> String {
        let body = try text.groups(matching: #"protocol \#(name)\b.*\n((?:  .*\n)*)"#).first?[1] ?? ""
        return try body.replacing(pattern: "^  (?:optional )?(.*)") {
            ($0[1].contains("Pointer<") ? "  @nonobjc open " : "  open ") + $0[1]
        }
    }
}
