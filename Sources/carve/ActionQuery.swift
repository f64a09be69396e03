import Controllers
import Editing
import Refactorings
import SourceText
import Syntax
import Workspace

/// The places that a `FileOperand` names, in the project around the file.
struct ActionQuery {
    let project: Project
    let file: SourceFile
    private let ranges: [Range<Int>]
    /// Where else to ask if no line is given.
    private let memberNames: [Range<Int>]

    init(_ operand: FileOperand, isForWriting: Bool = false) throws(Failure) {
        let (path, root) = try Project.locate(operand.file)
        guard WorkspaceFile.Kind(of: path) == .swift else {
            throw Failure(misuse: "\(operand.file) is not a Swift file")
        }
        project = try Project(root: root, isForWriting: isForWriting)
        guard let file = project.analysis.snapshot.sourceFile(at: project.store.canonicalPath(of: path)),
            project.store.covers(file.path)
        else {
            throw Failure("\(operand.file) is skipped, or left out by `exclude` or by default")
        }
        if let symbol = operand.symbol {
            let (node, name) = try Self.place(of: symbol, in: file, analysis: project.analysis)
            (self.file, ranges, memberNames) = (project.analysis.snapshot.file(of: node), [name..<name], [])
            return
        }
        self.file = file
        ranges = try Self.ranges(in: file, on: operand.lines, analysis: project.analysis)
        let parts = operand.lines == nil ? project.analysis.controllers(in: file).map(\.part) : []
        memberNames = parts.flatMap(\.members).map { $0.nameRange.lowerBound..<$0.nameRange.lowerBound }
    }

    var controllers: [Controller] {
        let finder = ActionFinder(in: project.analysis)
        return ranges.compactMap { finder.controller(at: ActionRequest(file: file, range: $0)) }
    }

    /// The actions of one refactoring or of all, each with the line on which it was asked for.
    func actions(of id: String? = nil, name: String? = nil, members: [String]? = nil, target: String? = nil) -> [(
        action: Action, line: Int
    )] {
        let finder = ActionFinder(in: project.analysis)
        func actions(at ranges: [Range<Int>]) -> [(action: Action, line: Int)] {
            ranges.flatMap { range in
                let request = ActionRequest(
                    file: file, range: range, name: name, refactoring: id, members: members, target: target)
                return finder.actions(for: request).map { ($0, file.text.line(at: range.lowerBound) + 1) }
            }
        }
        let found = actions(at: ranges)
        // A refactoring of members is tried on each of them.
        return found.isEmpty && id != nil ? actions(at: memberNames) : found
    }

    /// The declaration that `Type` or `Type.member` means, and where its name starts. A member may be in another file.
    private static func place(of symbol: String, in file: SourceFile, analysis: Analysis) throws(Failure) -> (Node, Int)
    {
        let all = analysis.controllers(in: file)
        let matches = all.flatMap { found in
            [found.controller.type.symbol.name, found.controller.name].filter {
                symbol == $0 || symbol.hasPrefix($0 + ".")
            }
            .map { (found: found, rest: String(symbol.dropFirst($0.count + 1))) }
        }
        guard let (found, rest) = matches.min(by: { $0.rest.count < $1.rest.count }) else {
            let known = all.map(\.controller.type.symbol.name).uniqued().joined(separator: ", ")
            throw Failure(
                badInput: "\(Terminal.spell(file.path)) has no controller `\(symbol.prefix { $0 != "." })`"
                    + (known.isEmpty ? "" : " (there is: \(known))"))
        }
        guard !rest.isEmpty else {
            let part = found.controller.type.declaration
            return (part, part.headerName.range.lowerBound)
        }
        let members = try Result { () throws(Refusal) in try found.controller.members(named: [rest]) }.mapError {
            Failure(badInput: $0.reason)
        }.get()
        return (members[0].node, members[0].nameRange.lowerBound)
    }

    /// Where to ask: at the controllers' names, or else on the text of the lines.
    private static func ranges(
        in file: SourceFile, on lines: ClosedRange<Int>?, analysis: Analysis
    ) throws(Failure) -> [Range<Int>] {
        let text = file.text
        var seen: Set<String> = []
        let names = analysis.controllerNames(in: file).filter { name in
            let line = text.line(at: name.range.lowerBound) + 1
            return (lines == nil || lines == line...line) && seen.insert(name.name).inserted
        }
        guard names.isEmpty else { return names.map { $0.range.lowerBound..<$0.range.lowerBound } }
        guard let lines else { throw Failure("\(Terminal.spell(file.path)) has no view controller") }
        guard lines.upperBound <= text.lineCount, text.start(ofLine: lines.upperBound - 1) < text.count else {
            throw Failure(misuse: "\(Terminal.spell(file.path)) has no line \(lines.upperBound)")
        }
        var bytes = text.bytes[text.start(ofLine: lines.lowerBound - 1)..<text.end(ofLine: lines.upperBound - 1)]
        bytes = bytes.drop { $0.isBlank || $0.isNewline }
        while let last = bytes.last, last.isBlank || last.isNewline { bytes.removeLast() }
        return [bytes.indices]
    }
}
