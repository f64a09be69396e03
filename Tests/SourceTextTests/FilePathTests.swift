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
        #expect(["/App.v2/Makefile", "/App/name.", "/"].map { FilePath($0).pathExtension } == ["", "", ""])
        #expect(path.parent.string == "/My App")
        #expect(path.parent.parent.parent.string == "/")
    }

    @Test func onlyWholeComponentsMakeAFolder() {
        #expect(FilePath("/app/a").isInside(FilePath("/app")))
        #expect(FilePath("/app").isInside(FilePath("/")))
        #expect(!FilePath("/apple").isInside(FilePath("/app")))
    }

    @Test(arguments: [("/a/b", 2), ("/a/b/c/d", 3), ("/a/bc", 1), ("/a/b/x", 2), ("/", 0)])
    func onlyWholeComponentsAreShared(other: String, depth: Int) {
        #expect(FilePath("/a/b/c").sharedDepth(with: FilePath(other)) == depth)
        #expect(FilePath(other).sharedDepth(with: FilePath("/a/b/c")) == depth)
    }

    @Test func aRelativePathLeadsBack() {
        let (folder, file) = (FilePath("/a/b/c"), FilePath("/a/d/e"))
        #expect(file.relative(to: folder) == "../../d/e")
        #expect(folder.appending("../../d/e") == file)
        #expect(folder.appending("/a/d/e") == file)
    }
}
