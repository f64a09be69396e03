import Foundation

/// Runs `work` on a thread whose stack holds the deepest code that the parser accepts. Dispatch's threads have 512 KB.
package func startDeepThread(_ work: @escaping @Sendable () -> Void) {
    let thread = Thread(block: work)
    thread.stackSize = 16 << 20
    thread.start()
}

extension Array where Element: Sendable {
    /// Maps on all cores, on deep threads. Once `shouldContinue` says no, the result is only a prefix.
    ///
    /// `progress` is told how many elements are done, by one thread at a time.
    package func parallelMap<Output: Sendable>(
        while shouldContinue: @escaping @Sendable () -> Bool = { true },
        progress: (@Sendable (Int) -> Void)? = nil,
        transform: @escaping @Sendable (Element) -> Output
    ) -> [Output] {
        let (batch, group) = (Batch<Output>(count: count), DispatchGroup())
        for _ in 0..<Swift.min(count, coreCount) {
            group.enter()
            startDeepThread {
                while shouldContinue(), let index = batch.claim() {
                    batch.finish(index, with: transform(self[index]), progress: progress)
                }
                group.leave()
            }
        }
        group.wait()
        return batch.finished
    }
}

private let coreCount = max(1, ProcessInfo.processInfo.activeProcessorCount)

private final class Batch<Output: Sendable>: @unchecked Sendable {
    /// Guards the properties below.
    private let lock = NSLock()
    private var outputs: [Output?]
    private var claimedCount = 0
    private var finishedCount = 0

    init(count: Int) {
        outputs = Array(repeating: nil, count: count)
    }

    var finished: [Output] { lock.withLock { outputs.compactMap { $0 } } }

    func claim() -> Int? {
        lock.withLock {
            guard claimedCount < outputs.count else { return nil }
            claimedCount += 1
            return claimedCount - 1
        }
    }

    func finish(_ index: Int, with output: Output, progress: ((Int) -> Void)?) {
        lock.withLock {
            outputs[index] = .some(output)
            finishedCount += 1
            progress?(finishedCount)
        }
    }
}
