import Foundation
import JSONRPC
import Refactorings
import SourceText
import Workspace

/// Writes several files, all or none.
///
/// Whatever needs room on the disk comes first: the new files, and beside each changed file its new text and a copy
/// of its old one. Only then are the files replaced, each in one step, so code is never missing from the disk.
struct FileTransaction {
    struct Write {
        let path: FilePath
        /// What the file must hold now; nothing for a file that must not exist.
        let original: SourceText?
        let text: SourceText
    }

    /// A changed file whose two texts lie ready beside it.
    private struct Staged {
        let target: FilePath
        let new: FilePath
        let old: FilePath
        /// A rename would cut the file off from its other names, so it is written in place.
        let hasHardLinks: Bool
    }

    private let writes: [Write]
    /// A seam for tests, since no real file can be made to fail at this step alone.
    var move: (_ source: FilePath, _ target: FilePath) -> Bool = { rename($0.string, $1.string) == 0 }

    static func writes(for edit: WorkspaceEdit) -> [Write] {
        edit.newFiles.map { Write(path: $0.path, original: nil, text: $0.text) }
            + edit.changes.map { Write(path: $0.path, original: $0.original, text: $0.result) }
    }

    /// Checks that the writes overwrite nothing unseen and stay inside `root`.
    init(_ writes: [Write], inside root: FilePath) throws(Failure) {
        self.writes = writes
        let folder = FileSystem.status(of: root)?.kind == .file ? root.parent : root
        for write in writes {
            guard FileSystem.resolvingLinks(in: write.path).isInside(folder) else {
                throw Self.failure(write.path, "it lies outside \(Terminal.spell(folder))")
            }
            guard write.original != nil || FileSystem.status(of: write.path, followingLinks: false) == nil else {
                throw Self.failure(write.path, "it exists already")
            }
        }
    }

    func commit() throws(Failure) {
        var (created, scratch, staged) = ([FilePath](), [FilePath](), [Staged]())
        defer { for path in scratch { unlink(path.string) } }
        do throws(Failure) {
            for write in writes {
                if let original = write.original {
                    staged.append(try stage(write, over: original, scratch: &scratch))
                } else {
                    try Self.create(write.path, with: write.text, like: nil, noting: &created)
                }
            }
        } catch {
            for path in created { unlink(path.string) }
            throw Failure(error.message + "; nothing was changed")
        }
        guard let failed = staged.firstIndex(where: { !replace($0, with: $0.new) }) else { return }
        let message = Self.failure(staged[failed].target).message
        let touched = staged[..<failed] + (staged[failed].hasHardLinks ? [staged[failed]] : [])
        let stuck = touched.filter { !replace($0, with: $0.old) }
        guard stuck.isEmpty else {
            // The new files stay too, as they hold code that has left the changed ones.
            scratch.removeAll(where: stuck.map(\.old).contains)
            let copies = stuck.map { "; the old \(Terminal.spell($0.target)) is kept as \(Terminal.spell($0.old))" }
            throw Failure(message + copies.joined())
        }
        for path in created { unlink(path.string) }
        throw Failure(message + "; nothing was changed")
    }

    private func stage(_ write: Write, over original: SourceText, scratch: inout [FilePath]) throws(Failure) -> Staged {
        let target = FileSystem.resolvingLinks(in: write.path)
        var info = stat()
        guard stat(target.string, &info) == 0 else { throw Self.failure(write.path) }
        guard info.st_mode & 0o222 != 0, access(target.string, W_OK) == 0 else {
            throw Self.failure(write.path, "it is read-only")
        }
        guard (try? FileSystem.contents(of: target)) == original.bytes else {
            throw Self.failure(write.path, "it has changed since it was read")
        }
        let stem = ".carve-\(getpid())-\(scratch.count / 2)"
        let (new, old) = (target.parent.appending(stem + ".new"), target.parent.appending(stem + ".old"))
        try Self.create(new, with: write.text, like: info, noting: &scratch, for: write.path)
        try Self.create(old, with: original, like: info, noting: &scratch, for: write.path)
        return Staged(target: target, new: new, old: old, hasHardLinks: info.st_nlink > 1)
    }

    private func replace(_ file: Staged, with source: FilePath) -> Bool {
        guard file.hasHardLinks else { return move(source, file.target) }
        guard let bytes = try? FileSystem.contents(of: source) else { return false }
        let descriptor = open(file.target.string, O_WRONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        return writeAll(bytes, to: descriptor) && ftruncate(descriptor, off_t(bytes.count)) == 0
            && fsync(descriptor) == 0
    }

    /// Makes a file that did not exist, with the owner and permissions of `model` if there is one.
    private static func create(
        _ path: FilePath, with text: SourceText, like model: stat?, noting made: inout [FilePath],
        for purpose: FilePath? = nil
    ) throws(Failure) {
        let descriptor = open(path.string, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, model == nil ? 0o666 : 0o600)
        guard descriptor >= 0 else { throw failure(purpose ?? path) }
        defer { close(descriptor) }
        made.append(path)
        if let model {
            // Only root may give a file away, and some file systems have no permissions.
            if fchown(descriptor, model.st_uid, model.st_gid) != 0 { _ = fchown(descriptor, .max, model.st_gid) }
            _ = fchmod(descriptor, model.st_mode & 0o7777)
        }
        guard writeAll(text.bytes, to: descriptor), fsync(descriptor) == 0 else { throw failure(purpose ?? path) }
    }

    private static func failure(_ path: FilePath, _ cause: String = FileSystem.lastError) -> Failure {
        Failure("cannot write \(Terminal.spell(path)): \(cause)")
    }
}
