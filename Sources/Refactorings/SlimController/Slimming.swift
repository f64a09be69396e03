import Controllers

/// Takes steps in the order of attack, and again from the start, until none is left. So a second run finds nothing.
struct Slimming {
    private let first: StepSearch
    private let observer: EditObserver

    init(from search: StepSearch, observer: EditObserver) {
        (first, self.observer) = (search, observer)
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var search = first
        // The candidates that gave nothing on the controller as it is now.
        var (settled, omissions) = (Set<String>(), [Omission]())
        var (round, hasChanged) = (0, true)
        while hasChanged {
            hasChanged = false
            for (index, stage) in Stage.allCases.enumerated() {
                // Each round does less than the one before, and nobody knows how many there will be.
                let done =
                    1 - (1 - Double(index) / Double(Stage.allCases.count) * 0.7) / Double(1 << min(2 * round, 20))
                observer.onProgress(stage.activity, done)
                var tried = settled
                var candidates = search.candidates(of: stage)
                while let candidate = candidates.first(where: { !tried.contains($0.key) }) {
                    guard observer.isWanted() else { throw Refusal("It was cancelled, so nothing was changed.") }
                    switch search.attempt(candidate) {
                    case .success(let (step, result)):
                        observer.onStep(step)
                        search = StepSearch(on: result)
                        (settled, omissions, hasChanged) = ([], [], true)
                        candidates = search.candidates(of: stage)
                    case .failure(let miss):
                        settled.insert(candidate.key)
                        omissions += miss.omissions
                    }
                    // A whole controller can have another group of the same kind.
                    if settled.contains(candidate.key) || stage != .helpers { tried.insert(candidate.key) }
                }
            }
            round += 1
        }
        observer.onFinish(omissions.uniqued(), first.draft.controller.codeLines, search.draft.controller.codeLines)
        return search.draft.edit
    }
}
