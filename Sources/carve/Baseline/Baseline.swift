import Diagnostics
import SourceText

/// The warnings that a project has accepted, by what they concern and not by line.
struct Baseline {
    struct Entry: Equatable {
        /// What stays the same when code moves.
        struct Identity: Hashable {
            let code: String
            let controller: String
            let subject: String?
        }

        let identity: Identity
        let path: FilePath
        let size: Int
    }

    var entries: [Entry] = []

    /// Makes the findings the baseline of the checked files, and keeps that of the others.
    mutating func accept(_ findings: [ReportedFinding], isChecked: (FilePath) -> Bool) {
        entries = entries.filter { !isChecked($0.path) } + findings.map(Entry.init)
    }

    /// The findings that are new or have grown.
    func excess(of findings: [ReportedFinding], isChecked: (FilePath) -> Bool) -> [ReportedFinding] {
        var unclaimed = Dictionary(grouping: entries, by: \.identity)
        func claim(for own: Entry, where fits: (Entry) -> Bool) -> Entry? {
            unclaimed[own.identity]?.firstIndex(where: fits).flatMap { unclaimed[own.identity]?.remove(at: $0) }
        }
        // Controllers' names repeat, so an entry of the same file comes before one whose finding has left its file.
        let current = findings.map(Entry.init)
        let inPlace = current.map { own in claim(for: own) { $0.path == own.path } }
        return findings.indices.compactMap { index in
            guard let entry = inPlace[index] ?? claim(for: current[index], where: { isChecked($0.path) }) else {
                return findings[index]
            }
            var grown = findings[index]
            grown.formerSize = entry.size
            return current[index].size > entry.size ? grown : nil
        }
    }
}

extension Baseline.Entry {
    fileprivate init(_ item: ReportedFinding) {
        let finding = item.finding
        self.init(
            identity: Identity(code: finding.code, controller: finding.controller, subject: finding.subject),
            path: item.place.path, size: finding.size)
    }
}
