import Dispatch
import Foundation

/// Shadows Dispatch's queue, so that all work runs on the main thread, in one order, and only when the driver drains it.
@preconcurrency @MainActor
final class DispatchQueue {
    struct Deadline {
        let seconds: Double

        @preconcurrency @MainActor static func now() -> Deadline { Deadline(seconds: clock) }
        static func + (deadline: Deadline, delay: Double) -> Deadline { Deadline(seconds: deadline.seconds + delay) }
    }

    static let main = DispatchQueue()
    private static var clock = 0.0
    private static var delayed: [(seconds: Double, work: @MainActor () -> Void)] = []
    private static var pendingCount = 0

    static func global(qos: DispatchQoS.QoSClass = .default) -> DispatchQueue { main }

    // The real main queue keeps this work in order with the main actor's tasks.
    func async(execute work: @escaping @MainActor () -> Void) {
        Self.pendingCount += 1
        Dispatch.DispatchQueue.main.async {
            Self.pendingCount -= 1
            work()
        }
    }

    func asyncAfter(deadline: Deadline, execute work: @escaping @MainActor () -> Void) {
        Self.delayed.append((deadline.seconds, work))
    }

    /// Runs what is queued, then what is delayed, without waiting.
    static func drain() {
        // Tasks cannot be counted, so each gets this many turns to finish.
        for _ in 0..<16 {
            main.async {}
            while pendingCount > 0 { _ = RunLoop.main.run(mode: .default, before: .distantPast) }
        }
        guard let next = delayed.indices.min(by: { delayed[$0].seconds < delayed[$1].seconds }) else { return }
        clock = max(clock, delayed[next].seconds)
        delayed.remove(at: next).work()
        drain()
    }
}
