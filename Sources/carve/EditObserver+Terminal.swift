import Refactorings

extension EditObserver {
    /// Tells each step as it is taken, and then what was left out. Standard output stays free for a diff.
    static var printingSteps: EditObserver {
        var observer = EditObserver()
        observer.onStep = { Terminal.note("\($0.title): \($0.removedLines) fewer lines") }
        observer.onFinish = { omissions, before, after in
            for omission in omissions { Terminal.note("left out: \(omission.title): \(omission.reason)") }
            Terminal.note("from \(before) code lines to \(after)")
        }
        return observer
    }
}
