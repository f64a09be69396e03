import SourceText
import Testing

struct UnifiedDiffTests {
    private func diff(_ old: String?, _ new: String, path: String = "A", context: Int = 1) -> String {
        unifiedDiff(from: old.map(SourceText.init), to: SourceText(new), path: path, context: context)
    }

    @Test func equalTextsHaveNoDiff() {
        #expect(diff("a\n", "a\n").isEmpty)
    }

    @Test func aNewFileComesFromNowhere() {
        #expect(diff(nil, "a\nb\n") == "--- /dev/null\n+++ b/A\n@@ -0,0 +1,2 @@\n+a\n+b\n")
    }

    @Test func onlyChangesWhoseContextTouchesShareAHunk() {
        let expected = """
            --- a/A
            +++ b/A
            @@ -1,5 +1,4 @@
            -1
            +one
             2
             3
            -4
             5
            @@ -7 +6,2 @@
             7
            +8

            """
        #expect(diff("1\n2\n3\n4\n5\n6\n7\n", "one\n2\n3\n5\n6\n7\n8\n") == expected)
    }

    @Test func lineEndingsAreKeptAndAMissingOneIsMarked() {
        let marker = "\n\\ No newline at end of file\n"
        #expect(diff("a\r\nb", "a\r\nc") == "--- a/A\n+++ b/A\n@@ -1,2 +1,2 @@\n a\r\n-b\(marker)+c\(marker)")
    }

    @Test func aRemovedBlockStaysInOnePiece() {
        let result = diff("x\nf {\n}\ng {\n}\ny\n", "X\nf {\n}\nY\n", context: 0)
        #expect(result.hasSuffix("@@ -4,3 +4 @@\n-g {\n-}\n-y\n+Y\n"))
    }

    @Test(arguments: [("é#%+", "b/é#%+"), ("My App/A", "b/My App/A\t"), ("a\"\\\n", #""b/a\"\\\012""#)])
    func oddPathsAreWrittenAsGitDoes(path: String, header: String) {
        #expect(diff(nil, "a\n", path: path).hasPrefix("--- /dev/null\n+++ \(header)\n@@"))
    }

    @Test func everyDiffOfShortTextsHoldsBothOfThem() {
        let texts = (1..<64).map { String($0, radix: 2).dropFirst().map { "\($0)\n" }.joined() }
        for old in texts {
            for new in texts where new != old {
                let lines = diff(old, new, context: .max).split(separator: "\n").dropFirst(3)
                func side(without mark: Character) -> String {
                    lines.filter { $0.first != mark }.map { $0.dropFirst() + "\n" }.joined()
                }
                #expect([side(without: "+"), side(without: "-")] == [old, new])
            }
        }
    }
}
