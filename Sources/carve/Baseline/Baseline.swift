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

    /// The findings that are new, or have grown by more than their tolerance.
    func excess(of findings: [ReportedFinding], isChecked: (FilePath) -> Bool) -> [ReportedFinding] {
        zip(findings, claims(of: findings, isChecked: isChecked)).compactMap { finding, claim in
            guard let claim else { return finding }
            var grown = finding
            grown.formerSize = entries[claim].size
            return finding.finding.size - finding.tolerance > entries[claim].size ? grown : nil
        }
    }

    /// The entries of the checked files that allow more than there is: each with the size that it has now, if any.
    func staleEntries(for findings: [ReportedFinding], isChecked: (FilePath) -> Bool) -> [(entry: Entry, size: Int?)] {
        let current = self.findings(findings, isChecked: isChecked)
        return entries.indices.compactMap { index in
            guard let finding = current[index] else {
                return isChecked(entries[index].path) ? (entries[index], nil) : nil
            }
            return finding.finding.size < entries[index].size - finding.tolerance
                ? (entries[index], finding.finding.size) : nil
        }
    }

    /// Drops and lowers the entries that allow more than there is. It never accepts a finding, or more of one.
    mutating func tighten(to findings: [ReportedFinding], isChecked: (FilePath) -> Bool) {
        let current = self.findings(findings, isChecked: isChecked)
        entries = entries.indices.compactMap { index in
            let entry = entries[index]
            guard let finding = current[index] else { return isChecked(entry.path) ? nil : entry }
            return Entry(
                identity: entry.identity, path: finding.place.path, size: min(entry.size, finding.finding.size))
        }
    }

    /// The findings by the indices of their entries.
    private func findings(_ all: [ReportedFinding], isChecked: (FilePath) -> Bool) -> [Int: ReportedFinding] {
        Dictionary(
            uniqueKeysWithValues: zip(claims(of: all, isChecked: isChecked), all).compactMap { claim, finding in
                claim.map { ($0, finding) }
            })
    }

    /// For each finding, the index of its entry.
    private func claims(of findings: [ReportedFinding], isChecked: (FilePath) -> Bool) -> [Int?] {
        var unclaimed = Dictionary(grouping: entries.indices) { entries[$0].identity }
        func claim(for own: Entry, where fits: (Entry) -> Bool) -> Int? {
            unclaimed[own.identity]?.firstIndex { fits(entries[$0]) }.flatMap {
                unclaimed[own.identity]?.remove(at: $0)
            }
        }
        // Controllers' names repeat, so an entry of the same file comes before one whose finding has left its file.
        let current = findings.map(Entry.init)
        let inPlace = current.map { own in claim(for: own) { $0.path == own.path } }
        return zip(current, inPlace).map { own, index in index ?? claim(for: own) { isChecked($0.path) } }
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
