import Controllers
import Foundation
import SourceText
import Syntax
import Workspace
import XcodeFiles

/// The frame of a new Swift file: the header comment, imports and style of the file that it comes from.
package struct NewFile {
    package let graph: MemberGraph
    /// The files whose code, or whose types' spellings, it receives.
    package let origins: [SourceFile]

    private var home: SourceFile { graph.home }

    package init(graph: MemberGraph, origins: [SourceFile]) { (self.graph, self.origins) = (graph, origins) }

    /// `conditions` are those of the `#if`s around the code.
    package func text(named name: String, declarations: [String], conditions: [String]) -> String {
        let code = declarations.joined(separator: "\n\n")
        let sections: [String?] = [
            header(named: name), imports(for: code).joined(separator: "\n"),
            code.wrapped(in: conditions, indentation: ""),
        ]
        return TextStyle(of: home.text).endingLines(of: sections.compactMap { $0 }.joined(separator: "\n\n") + "\n")
    }

    private static let years = #"(?<=Copyright |© |\(c\) )\d{4}(-\d{4})?"#

    /// The latest copyright of the files around it. A plan has no clock, and a linter may ask for a year.
    private var latestYear: String {
        let headers = graph.snapshot.sourceFiles.filter { $0.path.parent == home.path.parent }.flatMap {
            $0.tree.comments(beforeToken: 0)
        }
        return headers.compactMap { comment in
            comment.text.range(of: Self.years, options: .regularExpression).map { String(comment.text[$0].suffix(4)) }
        }.max() ?? ""
    }

    private func header(named name: String) -> String? {
        let text = home.text
        var comments = home.tree.comments(beforeToken: 0)
        // Comments that touch a declaration other than an import are that declaration's.
        var next = home.tree.root.firstChild.flatMap { $0.kind == .importDeclaration ? nil : $0.range.lowerBound }
        while let start = next, let last = comments.last,
            text.line(at: start) - text.line(at: last.range.upperBound) <= 1
        {
            next = comments.removeLast().range.lowerBound
        }
        guard let first = comments.first, let last = comments.last else { return nil }
        let header = text[first.range.lowerBound..<last.range.upperBound]
        let year = header.range(of: Self.years, options: .regularExpression) == nil ? "" : latestYear
        // The old file's author and date are not this one's, nor is what excused its length.
        return
            header
            .replacingOccurrences(
                of: #"(?m)^[/* \t]*(Created by .*|swiftlint:disable \w+_length *)(\r?\n|\z)"#, with: "",
                options: .regularExpression
            )
            .replacingOccurrences(of: Self.years, with: year, options: .regularExpression)
            .replacingOccurrences(
                of: #"(?m)^(//[ \t]*\r?\n)//[ \t]*(\r?\n|\z)"#, with: "$1", options: .regularExpression
            )
            .replacingOccurrences(of: #"\s+\z"#, with: "", options: .regularExpression)
            .replacingOccurrences(
                of: #"(?m)^([/* \t]*)[^\s/*]+\.swift(?=[ \t]*\r?$)"#,
                with: "$1" + NSRegularExpression.escapedTemplate(for: name), options: .regularExpression)
    }

    /// All that the code may need. `Imports` takes out the spare ones once the edit is whole.
    package func imports(for code: String) -> [String] {
        importsWithAnyAccess.map(ImportAccess(graph: graph, origins: origins, code: code).adjusting)
    }

    private var importsWithAnyAccess: [String] {
        var lines: [String] = origins.flatMap(\.imports).filter { $0.name != "Foundation" || !$0.attributes.isEmpty }
            .map { $0.text.wrapped(in: $0.compilationConditions, indentation: "") }.uniqued()
        let importsUIKit = origins.flatMap(\.imports).contains { $0.name == "UIKit" && !$0.text.contains(".") }
        if !importsUIKit {
            lines.insert("import UIKit", at: lines == lines.sorted() ? lines.prefix { $0 < "import UIKit" }.count : 0)
        }
        let isSorted = lines == lines.sorted()
        let uiKit = lines.firstIndex { $0.hasSuffix("import UIKit") } ?? 0
        lines.insert("import Foundation", at: isSorted ? lines.prefix { $0 < "import Foundation" }.count : uiKit)
        let wereSorted = origins.allSatisfy { $0.imports.map(\.text) == $0.imports.map(\.text).sorted() }
        return wereSorted && origins.count > 1 ? lines.sorted() : lines
    }
}

extension String {
    /// This code inside an `#if` for each condition.
    package func wrapped(in conditions: [String], indentation: String) -> String {
        (conditions.map { "\(indentation)#if \($0)" } + [self] + conditions.map { _ in "\(indentation)#endif" }).joined(
            separator: "\n")
    }
}
