import Foundation
import SourceText

/// What a file on disk held when it was last read.
struct DiskFile: Sendable {
    /// Some file systems keep time in steps this long, in seconds.
    private static let clockStep = 2.0

    let status: FileSystem.Status
    let text: Result<SourceText, MalformedFile>
    /// Whether it was read so soon after a change that a second change could leave the same status.
    private let isRecent: Bool

    /// `status` must be from before the call, so that a change during it shows at the next look.
    init(reading path: FilePath, status: FileSystem.Status) {
        self.status = status
        isRecent = abs(Date().timeIntervalSince1970 - status.changed) < Self.clockStep
        text = Result { () throws(MalformedFile) in try Self.text(at: path) }
    }

    func isCurrent(at status: FileSystem.Status) -> Bool {
        status == self.status && !isRecent
    }

    private static func text(at path: FilePath) throws(MalformedFile) -> SourceText {
        let text = SourceText(bytes: try FileSystem.contents(of: path))
        if WorkspaceFile.Kind(of: path) == .infoPlist { return text }
        let start = text.bytes.prefix(2)
        if start == [0xFF, 0xFE] || start == [0xFE, 0xFF] || start.contains(0) {
            throw MalformedFile(cause: "it is UTF-16 or binary, not UTF-8")
        }
        // Objective-C is only searched for names, which any 8-bit encoding spells alike.
        guard WorkspaceFile.Kind(of: path) == .objectiveC || text.isValidUTF8 else {
            let offset = zip(text.bytes, text.string.utf8).prefix { $0 == $1 }.count
            throw MalformedFile(line: text.line(at: offset) + 1, cause: "it is not UTF-8")
        }
        return text
    }
}
