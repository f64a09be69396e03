import SourceText
import TestSupport

/// Another way to write the same workspace. It must get the same refactoring, written that way too.
enum Spelling: CaseIterable, Sendable {
    case carriageReturns, tabs, twoSpaces, byteOrderMark, noLastNewline, oddRoot

    func respelling(_ input: Input) -> Input {
        let root = self == .oddRoot ? FilePath("/Users/Zoë/C# + 100% café/My%20App") : input.root
        return Input(markedFiles: respelling(input.markedFiles, areNew: false), root: root)
    }

    /// How `respelled`, the outcome in this spelling, departs from the `plain` one, or nil if it does not.
    func mismatch(of respelled: Outcome, with plain: Outcome.Edit) -> String? {
        guard case .edit(let actual) = respelled else { return "With \(self) there is no edit, but: \(respelled)" }
        guard actual.title == plain.title else { return "With \(self) the title is “\(actual.title)”." }
        let expected = respelling(plain.changedFiles, areNew: false).merging(respelling(plain.newFiles, areNew: true)) {
            $1
        }
        let found = actual.applied(to: [:])
        let difference = Set(expected.keys).union(found.keys).sorted().map { path in
            unifiedDiff(from: expected[path].map(SourceText.init), to: SourceText(found[path] ?? ""), path: path)
        }.joined()
        guard !difference.isEmpty else { return nil }
        let visible = difference.unicodeScalars.map { ["\t": "→", "\r": "␍", "\u{FEFF}": "[BOM]"][$0] ?? String($0) }
        return "With \(self) the result (+) is not the respelled one (-):\n" + visible.joined()
    }

    /// A new file follows its source's indentation and line ending, but has no byte order mark and ends its last line.
    private func respelling(_ files: [String: String], areNew: Bool) -> [String: String] {
        var files = files
        for (path, text) in files {
            let isSwift = path.hasSuffix(".swift")
            files[path] =
                switch self {
                case .carriageReturns: Self.mappingLines(of: text, separator: "\r\n") { $0 }
                case .tabs where isSwift: Self.mappingLines(of: text) { Self.indenting($0, by: "\t") }
                case .twoSpaces where isSwift: Self.mappingLines(of: text) { Self.indenting($0, by: "  ") }
                case .byteOrderMark where !areNew: "\u{FEFF}" + text
                case .noLastNewline where !areNew: String(text.reversed().drop { $0 == "\n" }.reversed())
                default: text
                }
        }
        return files
    }

    private static func mappingLines(of text: String, separator: String = "\n", _ transform: (Substring) -> Substring)
        -> String
    {
        text.split(separator: "\n", omittingEmptySubsequences: false).map(transform).joined(separator: separator)
    }

    /// Replaces each four spaces of the indentation by `step`. Marks in it stay where they are.
    private static func indenting(_ line: Substring, by step: String) -> Substring {
        let indentation = line.prefix { $0 == " " || $0.unicodeScalars.allSatisfy(Input.marks.contains) }
        return indentation.replacing("    ", with: step) + line[indentation.endIndex...]
    }
}
