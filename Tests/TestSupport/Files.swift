import Foundation
import SourceText

extension FilePath {
    /// The folder that holds `Package.swift`.
    package static let packageRoot = FilePath(#filePath).parent.parent.parent

    package var url: URL { URL(fileURLWithPath: string) }

    package var exists: Bool { FileManager.default.fileExists(atPath: string) }

    /// The file's text, with its byte order mark if it has one.
    package func read() throws -> String {
        String(decoding: try Data(contentsOf: url), as: UTF8.self)
    }

    /// Writes the file in one step, and makes its folder if need be.
    package func write(_ text: String) throws {
        try FileManager.default.createDirectory(at: parent.url, withIntermediateDirectories: true)
        try Data(text.utf8).write(to: url, options: .atomic)
    }

    /// Everything below this folder that has the extension, sorted.
    package func descendants(withExtension pathExtension: String) throws -> [FilePath] {
        try FileManager.default.subpathsOfDirectory(atPath: string).map(appending)
            .filter { $0.pathExtension == pathExtension }.sorted()
    }
}

/// Gives `body` a new folder, and deletes it afterwards.
package func withTemporaryFolder<Result>(
    in parent: FilePath = FilePath(FileManager.default.temporaryDirectory.path), _ body: (FilePath) throws -> Result
) throws -> Result {
    let folder = parent.appending("carve-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: folder.url, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder.url) }
    return try body(folder)
}
