import Controllers
import Diagnostics
import Naming
import Refactorings

/// The text of a hover: a controller's lines by responsibility, its features, and the best next steps.
struct ControllerSummary: Sendable {
    private static let stepCount = 3
    private static let featureCount = 6

    /// Lines of text, in which names stand between backticks.
    private let sections: [(heading: String, items: [String])]

    init(of controller: Controller, features: [Feature], steps: [Step], in analysis: Analysis) {
        let jobs = analysis.responsibilities(of: controller)
        let shares = Responsibility.allCases.filter { jobs.lines(of: $0) > 0 }.map {
            "\($0.label): \(jobs.lines(of: $0).counting("line"))"
        }
        let best = steps.prefix(Self.stepCount).map { "\($0.title): removes \($0.removedLines.counting("line"))" }
        sections = [
            ("`\(controller.name)` has \(jobs.codeLines.counting("code line"))", shares),
            (
                features.isEmpty ? "" : "Features",
                features.prefix(Self.featureCount).map { "\($0.name): \($0.members.codeLines.counting("line"))" }
            ),
            (best.isEmpty ? "No step is safe and worth taking" : "Best next steps", best),
        ]
    }

    var markdown: String { text(spelling: Markdown.inline) }
    var plainText: String { text { $0 } }

    private func text(spelling spell: (String) -> String) -> String {
        sections.flatMap { [spell($0.heading), $0.items.map { "- " + spell($0) }.joined(separator: "\n")] }
            .filter { !$0.isEmpty }.joined(separator: "\n\n")
    }
}
