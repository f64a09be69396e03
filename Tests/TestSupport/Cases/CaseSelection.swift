import Foundation
import SourceText

/// What the environment asks of the tests that run case files.
package enum CaseSelection {
    /// Whether to rewrite expectations rather than fail on them.
    package static let isUpdating = ProcessInfo.processInfo.environment["CARVE_UPDATE"] == "1"

    /// The cases whose paths below `folder` hold `CARVE_CASE`, or all of them.
    package static func files(in folder: FilePath) -> [FilePath] {
        let part = ProcessInfo.processInfo.environment["CARVE_CASE"] ?? ""
        return ((try? folder.descendants(withExtension: "txt")) ?? []).filter {
            part.isEmpty || $0.relative(to: folder).contains(part)
        }
    }
}
