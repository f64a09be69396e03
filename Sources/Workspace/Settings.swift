/// How serious a finding is, most serious first.
package enum Severity: String, Sendable, CaseIterable {
    case error, warning, information, hint

    /// Whether such a finding is shown unasked, and fails a check.
    package var isWarningOrError: Bool { self == .warning || self == .error }
}

/// What `.carve.json` and the editor can set.
package struct Settings: Sendable, Equatable {
    /// A rule's severity where the user chose one.
    package enum RuleLevel: Sendable, Equatable {
        case off
        case on(Severity)
    }

    /// Glob patterns, relative to the root, of files and folders to leave out.
    package var exclude: [String] = []
    /// The code lines from which a controller is massive.
    package var massiveControllerLines = 300
    /// The number of delegate and data-source protocols from which there are too many.
    package var tooManyDelegates = 8
    /// The number of unrelated jobs from which a launch method is massive.
    package var massiveAppDelegateJobs = 5
    /// Levels by diagnostic code.
    package var rules: [String: RuleLevel] = [:]
    /// The baseline that `check` reads unless it is given another, relative to the root.
    package var baselinePath: String?
    /// The code lines by which a massive controller may differ from its entry in a baseline.
    package var baselineTolerance = 0
    /// Whether the editor tells of a controller when its name is hovered over.
    package var showsHover = true
    /// Whether the editor shows a lens on a massive controller.
    package var showsCodeLens = true

    package init() {}
}
