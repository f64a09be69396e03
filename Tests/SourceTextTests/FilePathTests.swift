import SourceText
import Testing

struct FilePathTests {
    @Test(arguments: [("/a//b/./c/../d/", "/a/b/d"), ("/../a", "/a"), ("a", "/a"), ("", "/")])
    func pathsAreNormalized(path: String, expected: String) {
        #expect(FilePath(path).string == expected)
    }

    @Test func aPathHasParts() {
        let path = FilePath("/My App/Home+Café.v2.swift")
        #expect([path.name, path.stem, path.pathExtension] == ["Home+Café.v2.swift", "Home+Café.v2", "swift"])
        #expect(path.parent.string == "/My App")
        #expect(path.parent.parent.parent.string == "/")
    }

    @Test func onlyWholeComponentsMakeAFolder() {
        #expect(FilePath("/app/a").isInside(FilePath("/app")))
        #expect(FilePath("/app").isInside(FilePath("/")))
        #expect(!FilePath("/apple").isInside(FilePath("/app")))
    }

    @Test func aRelativePathLeadsBack() {
        let (folder, file) = (FilePath("/a/b/c"), FilePath("/a/d/e"))
        #expect(file.relative(to: folder) == "../../d/e")
        #expect(folder.appending("../../d/e") == file)
        #expect(folder.appending("/a/d/e") == file)
    }
}
