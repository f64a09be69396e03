import Controllers
import Editing
import Workspace

/// Takes steps in the order of attack, and again from the start, until none is left. So a second run finds nothing.
struct Slimming {
    private var search: StepSearch
    private let observer: EditObserver
    private var round = 0
    private var hasChanged = true
    /// The candidates that had their turn in this round, and those that gave nothing on the controller as it is now.
    private var visited: Set<String> = []
    private var settled: Set<String> = []
    private var plan: SlimPlan

    /// Goes on from a first step, before which the candidates in `visited` gave nothing.
    init(of start: Draft, after first: StepSearch.Found, visited: Set<String>, observer: EditObserver) {
        (search, self.visited, self.observer) = (StepSearch(on: first.result), visited, observer)
        plan = SlimPlan(on: start)
        plan.append(first)
    }

    mutating func finish() throws(Refusal) -> SlimPlan {
        while true {
            let stages = round == 0 ? Stage.allCases.map { [$0] } : [Stage.allCases]
            for stages in stages { while try takeStep(among: stages) {} }
            guard hasChanged else { break }
            (round, visited, hasChanged) = (round + 1, settled, false)
        }
        plan.omissions = plan.omissions.uniqued()
        return plan
    }

    /// It is false if none of the candidates that are left in this round gives one.
    private mutating func takeStep(among stages: [Stage]) throws(Refusal) -> Bool {
        report(stages[0])
        let candidates = stages.flatMap(search.candidates).filter { !visited.contains($0.key) }
        let results = attempts(at: candidates)
        guard observer.isWanted() else { throw Refusal("It was cancelled, so nothing was changed.") }
        for (candidate, result) in zip(candidates, results) {
            visited.insert(candidate.key)
            switch result {
            case .success(let found):
                plan.append(found)
                (search, settled, plan.omissions) = (StepSearch(on: found.result), [], [])
                if candidate.mayRepeat { visited.remove(candidate.key) }
                hasChanged = true
                return true
            case .failure(let miss):
                settled.insert(candidate.key)
                plan.omissions += miss.omissions
            }
        }
        return false
    }

    /// The attempts up to the first success at least. After the first round most fail, so they run side by side.
    private func attempts(at candidates: [Candidate]) -> [Result<StepSearch.Found, StepSearch.Miss>] {
        let success = Memo<Bool, Bool>()
        let goesOn: @Sendable () -> Bool = { [observer] in success[true] == nil && observer.isWanted() }
        let attempt: @Sendable (Candidate) -> Result<StepSearch.Found, StepSearch.Miss> = { [search] candidate in
            let result = search.attempt(candidate)
            if case .success = result { _ = success.value(for: true) { true } }
            return result
        }
        return round == 0
            ? candidates.compactMap { goesOn() ? attempt($0) : nil }
            : candidates.parallelMap(while: goesOn, transform: attempt)
    }

    /// Nobody knows how many rounds there will be, so each gets half of what is left.
    private func report(_ stage: Stage) {
        let position = Double(Stage.allCases.firstIndex(of: stage) ?? 0) / Double(Stage.allCases.count)
        observer.onProgress(
            round == 0 ? stage.activity : "Looking again",
            round == 0 ? 0.7 * position : 1 - 0.6 / Double(1 << min(round, 10)))
    }
}
