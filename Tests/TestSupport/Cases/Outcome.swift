import SourceText

/// What the menu has for a case.
package enum Outcome: Sendable {
    case edit(Edit)
    case refusal(String)
    case nothing

    /// Texts by their paths below the root.
    package struct Edit: Sendable {
        package let title: String
        package var newFiles: [String: String]
        package var changedFiles: [String: String]

        package init(title: String, newFiles: [String: String], changedFiles: [String: String]) {
            self.title = title
            self.newFiles = newFiles
            self.changedFiles = changedFiles
        }

        package func applied(to files: [String: String]) -> [String: String] {
            files.merging(changedFiles) { $1 }.merging(newFiles) { $1 }
        }
    }

    /// The outcome as a case writes it, for a workspace that held `files`.
    package func section(from files: [String: String]) -> Archive.Section {
        switch self {
        case .nothing: return Archive.Section(name: "nothing", text: "")
        case .refusal(let reason): return Archive.Section(name: "refusal", text: reason + "\n")
        case .edit(let edit):
            let diffs = [edit.newFiles, edit.changedFiles].flatMap { $0.sorted { $0.key < $1.key } }.map { path, text in
                unifiedDiff(from: files[path].map(SourceText.init), to: SourceText(text), path: path)
            }
            // Editors strip the space that marks a blank line as context, and the tab after a path.
            let lines = diffs.flatMap(\.lines).map { line in
                let isHeader = line.hasPrefix("--- ") || line.hasPrefix("+++ ")
                return line == " " || (isHeader && line.hasSuffix("\t")) ? String(line.dropLast()) : line
            }
            return Archive.Section(name: "diff", text: ([edit.title] + lines).map { $0 + "\n" }.joined())
        }
    }
}
