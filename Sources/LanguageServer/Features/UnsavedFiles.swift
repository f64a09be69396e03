import Editing
import Refactorings
import SourceText
import Workspace

/// Knows the files that an editor has changed for an edit, but neither saved nor told of.
///
/// Some editors sync only Swift. The disk then has an old project or storyboard, and a second edit that is made from
/// it would cut their buffer at the wrong places.
struct UnsavedFiles {
    /// An edit that the editor has been given, and may never apply.
    private struct Offer {
        /// How each of its Swift files looks once it is applied.
        let signs: [FilePath: Sign]
        /// Its files that the editor does not sync, as they were on disk.
        var unsynced: [FilePath: FileSystem.Status]
        let followUps: [String]
    }

    /// Lines tell an edit apart even where the user has typed on, or the editor has changed the line endings.
    private struct Sign {
        let added: Set<ArraySlice<UInt8>>
        let removed: Set<ArraySlice<UInt8>>

        init(from old: SourceText, to new: SourceText) {
            let (before, after) = (old.distinctLines, new.distinctLines)
            // The copies let go of the whole texts.
            added = Set(after.subtracting(before).map { Array($0)[...] })
            removed = Set(before.subtracting(after).map { Array($0)[...] })
        }

        func shows(in lines: Set<ArraySlice<UInt8>>) -> Bool {
            !(added.isEmpty && removed.isEmpty) && added.isSubset(of: lines) && removed.isDisjoint(with: lines)
        }
    }

    /// More than one menu has, for an editor that is sent every edit in it.
    private static let offerLimit = 128

    private var offers: [Offer] = []
    private var unsaved: [FilePath: FileSystem.Status] = [:]

    /// Notes an edit that is handed out. `followUps` are to be told once it is applied.
    mutating func offer(_ edit: WorkspaceEdit, followUps: [String], isOpen: (FilePath) -> Bool) {
        var unsynced: [FilePath: FileSystem.Status] = [:]
        for path in edit.changes.map(\.path) where !isOpen(path) { unsynced[path] = FileSystem.status(of: path) }
        guard !unsynced.isEmpty || !followUps.isEmpty else { return }
        let texts =
            edit.changes.map { ($0.path, $0.original, $0.result) }
            + edit.newFiles.map { ($0.path, SourceText(""), $0.text) }
        let signs = texts.filter { WorkspaceFile.Kind(of: $0.0) == .swift }.map { ($0.0, Sign(from: $0.1, to: $0.2)) }
        let offer = Offer(signs: Dictionary(signs) { $1 }, unsynced: unsynced, followUps: followUps)
        offers = offers.suffix(Self.offerLimit - 1) + [offer]
    }

    /// Notes a text that the editor has sent, and gives the follow-ups of the edits that it shows to be applied.
    mutating func receive(_ text: SourceText, at path: FilePath) -> [String] {
        unsaved[path] = nil
        for index in offers.indices { offers[index].unsynced[path] = nil }
        offers.removeAll { $0.unsynced.isEmpty && $0.followUps.isEmpty }
        guard offers.contains(where: { $0.signs[path] != nil }) else { return [] }
        let lines = text.distinctLines
        func isApplied(_ offer: Offer) -> Bool { offer.signs[path]?.shows(in: lines) == true }
        guard let applied = offers.last(where: isApplied) else { return [] }
        for offer in offers.filter(isApplied) { unsaved.merge(offer.unsynced) { $1 } }
        offers.removeAll(where: isApplied)
        return applied.followUps
    }

    /// Whether the editor holds a text of that file which carve has not seen. Any save ends that.
    func contains(_ path: FilePath) -> Bool {
        unsaved[path].map { $0 == FileSystem.status(of: path) } ?? false
    }
}

extension SourceText {
    fileprivate var distinctLines: Set<ArraySlice<UInt8>> {
        Set(content.split(whereSeparator: \.isNewline).map { $0.drop(while: \.isBlank) }.filter { !$0.isEmpty })
    }
}
