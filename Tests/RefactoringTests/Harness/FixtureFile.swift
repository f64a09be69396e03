import Foundation
import SourceText
import TestSupport
import Testing

/// A file under `Cases`. It is read only when its test runs, so that a malformed one fails alone.
struct FixtureFile: Sendable, CustomTestStringConvertible {
    static let folder = FilePath.packageRoot.appending("Tests/RefactoringTests/Cases")

    /// The files whose names hold `CARVE_CASE`, or all of them.
    static let selected = ((try? folder.descendants(withExtension: "txt")) ?? []).map(FixtureFile.init).filter { file in
        let part = ProcessInfo.processInfo.environment["CARVE_CASE"] ?? ""
        return part.isEmpty || file.testDescription.contains(part)
    }

    let path: FilePath

    var testDescription: String { path.relative(to: Self.folder) }

    func load() throws -> Fixture {
        try Fixture(parsing: path.read(), refactoring: path.parent.name)
    }
}
