import Editing
import Naming
import Refactorings

/// The steps of a slimming that the user wants: `--skip` and `--steps`.
struct StepChoice {
    static let options: Set = ["--skip", "--steps"]

    private var numbers: Set<Int> = []
    private var ids: Set<String> = []
    private var limit = Int.max

    init(_ arguments: Arguments) throws(Failure) {
        for word in arguments.values["--skip"]?.split(separator: ",", omittingEmptySubsequences: false) ?? [] {
            if let number = Int(word), number > 0 {
                numbers.insert(number)
            } else if Registry.ids.contains(String(word)) {
                ids.insert(String(word))
            } else {
                throw Failure(misuse: "`--skip` takes steps' numbers and refactorings' ids, and `\(word)` is neither")
            }
        }
        guard let word = arguments.values["--steps"] else { return }
        guard let count = Int(word), count > 0 else {
            throw Failure(misuse: "`--steps` takes a number from 1, and not `\(word)`")
        }
        limit = count
    }

    func applied(to plan: SlimPlan) throws(Failure) -> SlimPlan {
        if let number = numbers.max(), number > plan.steps.count {
            throw Failure(badInput: "there is no step \(number): the plan has \(plan.steps.count.counting("step"))")
        }
        var count = 0
        return plan.revised { step in
            numbers.contains(step.number) || ids.contains(step.refactoring)
                ? "It is skipped." : count >= limit ? "It is not among the first \(limit)." : nil
        } objection: { longer in
            count = longer.steps.count
            return nil
        }
    }
}
