import Controllers
import Syntax
import Workspace

/// The registry of diagnostics.
package enum Rules {
    private static var all: [any Rule.Type] {
        [
            MassiveController.self, TooManyDelegates.self, DataSourceInController.self, DelegateInController.self,
            ViewCodeInController.self, NavigationInController.self, PureFunction.self, NestedType.self,
            RetainCycleRule.self, ServiceInController.self, MassiveAppDelegate.self,
        ]
    }

    /// Every diagnostic code.
    package static let codes = all.map { $0.code }

    package static let retainCycleCode = RetainCycleRule.code
    package static let massiveControllerCode = MassiveController.code

    /// What each rule finds, in a sentence.
    package static let descriptions = all.map { (code: $0.code, summary: $0.summary) }

    /// A file's findings in the order of its text, without those that settings or comments turn off.
    ///
    /// `onlySerious` leaves out information and hints, which are most of the work. `advisor` is asked about massive controllers.
    package static func findings(
        in file: SourceFile, analysis: Analysis, settings: Settings, onlySerious: Bool = false, codes: [String] = codes,
        advisor: @escaping (Controller) -> Advice? = { _ in nil }
    ) -> [Finding] {
        var seen: Set<Symbol> = []
        let controllers = analysis.controllers(in: file).map(\.controller).filter {
            seen.insert($0.type.symbol).inserted
        }
        let findings = controllers.flatMap { controller in
            let subject = Subject(controller, in: file, analysis: analysis, settings: settings, advisor: advisor)
            return all.filter { $0.roles.contains(controller.role) && codes.contains($0.code) }.flatMap {
                self.findings(of: $0, on: subject, in: file, onlySerious: onlySerious)
            }
        }
        guard !findings.isEmpty else { return [] }
        let comments = DisableComments(in: file.tree)
        return findings.filter { !comments.silence($0.code, at: $0.range.lowerBound) }
            .sorted { ($0.range.lowerBound, $0.code) < ($1.range.lowerBound, $1.code) }
    }

    private static func findings(
        of rule: any Rule.Type, on subject: Subject, in file: SourceFile, onlySerious: Bool
    ) -> [Finding] {
        guard case .on(let severity) = subject.settings.rules[rule.code] ?? .on(rule.severity(in: subject)),
            severity.isWarningOrError || !onlySerious
        else { return [] }
        let snapshot = subject.analysis.snapshot
        return rule.violations(in: subject).filter { $0.site.tree === file.tree }.map { violation in
            let notes = violation.notes.map {
                Finding.Note(path: snapshot.file(of: $0.site).path, range: $0.site.findingRange, message: $0.message)
            }
            return Finding(
                code: rule.code, severity: severity, range: violation.site.findingRange, message: violation.message,
                notes: notes, controller: subject.controller.type.symbol.name, subject: violation.subject,
                size: violation.size, cure: violation.cure)
        }
    }
}

extension Node {
    /// Where a finding on this node sits.
    package var findingRange: Range<Int> { nameRange ?? firstToken.range }
}
