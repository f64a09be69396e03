import Foundation
import SourceText
import TestSupport

/// Builds the sources in `UIKit` into a module, once for each toolchain and each state of the text.
enum UIKitDouble {
    static let cacheFolder = FilePath.packageRoot.appending(".build/behavior")

    static let key = Result { try Compiler.cacheKey(for: flags + texts.get()) }

    /// The folder that holds `UIKit.swiftmodule` and `UIKit.o`.
    static let folder = Result { try build() }

    /// The optional protocol methods, such as `numberOfSections(in:)`. The double declares one by sending it.
    static let optionalMethods = Result {
        Set(try texts.get().joined().groups(matching: #""(\w+\((?:\w+:)*\))""#).map { $0[1] })
    }

    // Apps import the double as testable, which spares it `public` and `open`.
    private static let flags = ["-parse-as-library", "-swift-version", "5", "-enable-testing", "-warnings-as-errors"]
    private static let sources = Result {
        try FilePath.packageRoot.appending("Tests/BehaviorTests/UIKit").descendants(withExtension: "swift")
    }
    private static let texts = Result { try sources.get().map { try $0.read() } }

    private static func build() throws -> FilePath {
        let folder = try cacheFolder.appending("UIKit-" + key.get())
        guard !folder.exists else { return folder }
        try withTemporaryFolder(in: cacheFolder) { staging in
            let run = try Compiler.runFrontend(
                ["-c", "-module-name", "UIKit", "-o", staging.appending("UIKit.o").string]
                    + ["-emit-module-path", staging.appending("UIKit.swiftmodule").string]
                    + flags + sources.get().map(\.string))
            guard run.exitCode == 0 else { throw TestFailure("The UIKit double does not build:\n\(run.errors)") }
            do {
                try FileManager.default.moveItem(at: staging.url, to: folder.url)
            } catch  where folder.exists {
                // Another test process was faster.
            }
        }
        return folder
    }
}
