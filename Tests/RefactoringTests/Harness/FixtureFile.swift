import SourceText
import TestSupport
import Testing

/// A file under `Cases`. It is read only when its test runs, so that a malformed one fails alone.
struct FixtureFile: Sendable, CustomTestStringConvertible {
    static let folder = FilePath.packageRoot.appending("Tests/RefactoringTests/Cases")

    static let selected = CaseSelection.files(in: folder).map(FixtureFile.init)

    let path: FilePath

    var testDescription: String { path.relative(to: Self.folder) }

    func load() throws -> Fixture {
        try Fixture(parsing: path.read(), refactoring: path.parent.name)
    }
}
