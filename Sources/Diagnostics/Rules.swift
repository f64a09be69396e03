import Controllers
import Workspace

/// The registry of diagnostics.
package enum Rules {
    /// Every diagnostic code.
    package static let codes = [
        "massive-controller", "too-many-delegates", "data-source-in-controller", "delegate-in-controller",
        "view-code-in-controller", "navigation-in-controller",
    ]

    /// A file's findings in the order of its text, without those that settings or comments turn off.
    package static func findings(in file: SourceFile, analysis: Analysis, settings: Settings) -> [Finding] {
        []
    }
}
