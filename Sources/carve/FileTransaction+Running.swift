import Foundation
import SourceText
import Workspace

extension FileTransaction {
    /// Writes the files and has them verified. After a failure or a signal, every file is as it was.
    func run(verifiedBy verification: Verification?) throws(Failure) {
        if let fault = try trial(by: verification, keepingSuccess: true) {
            throw Failure(fault + "; nothing was changed")
        }
    }

    /// Writes the files, and tells what the verification has against them. It returns only if the files are then as they
    /// were, or the edit has passed and is to be kept.
    func trial(by verification: Verification?, keepingSuccess: Bool) throws(Failure) -> String? {
        Interruption.postpone()
        do { try begin() } catch { throw Failure(Failure(error).message + "; nothing was changed") }
        var fault: String?
        do throws(Failure) {
            let written = Result { () throws(WriteFailure) in try write { !Interruption.isPending } }
            guard try written.mapError(Failure.init).get() else { throw .interrupted }
            if let verification {
                Terminal.note("verifying with `\(verification.command)`")
                fault = try verification.fault()
            }
        } catch {
            throw Failure(error.message + "; " + (takeBack() ?? "nothing was changed"))
        }
        if fault == nil, keepingSuccess {
            commit()
        } else if let trouble = takeBack() {
            throw Failure((fault ?? "a step was verified") + "; " + trouble)
        }
        return fault
    }

    /// Undoes the edit, and tells what the user has to know about that, if anything.
    private func takeBack() -> String? {
        do {
            let copies = try undo().map(Terminal.spell)
            guard !copies.isEmpty else { return nil }
            return "the files are restored, and what was saved meanwhile is in " + copies.joined(separator: ", ")
        } catch {
            return Failure(error).message + "; the next carve command will try again to undo the edit"
        }
    }
}

extension Failure {
    static let interrupted = Failure("interrupted")

    init(_ failure: WriteFailure) {
        self.init(writing: failure.path, cause: failure.cause)
    }

    init(writing path: FilePath, cause: String) {
        self.init("cannot write \(Terminal.spell(path)): \(cause)")
    }
}

extension FilePath {
    /// Replaces the text of one file in one step, or makes the file.
    func save(_ text: String) throws(Failure) {
        guard FileSystem.status(of: self) == nil || FileSystem.isWritable(self) else {
            throw Failure(writing: self, cause: "it is read-only")
        }
        do {
            try Data(text.utf8).write(to: URL(fileURLWithPath: string), options: .atomic)
        } catch {
            throw Failure(writing: self, cause: error.localizedDescription)
        }
    }
}
