import Foundation

/// The work on other threads, and what waits for it. It is for the serving thread alone.
struct Backlog {
    struct Entry {
        /// The request that waits. There is none for work that the server has set itself.
        let id: JSON?
        let work: @Sendable (_ isWanted: @escaping @Sendable () -> Bool) -> Void
        let resume: () throws(ResponseError) -> Answer
        let cancellation = Cancellation()
        /// Left when the work has ended.
        let done = DispatchGroup()
    }

    /// Further work waits for a turn, so that a client which floods the server cannot have a thread for each request.
    private static let mostThreads = 8

    private(set) var entries: [Entry] = []
    /// Those too whose requests were cancelled.
    private(set) var running: [DispatchGroup] = []

    mutating func add(_ entry: Entry) {
        entry.done.enter()
        entries.append(entry)
    }

    /// The entry to start now, if there is one and a thread for it.
    mutating func next() -> Entry? {
        guard running.count < Self.mostThreads,
            let entry = entries.first(where: { entry in !running.contains { $0 === entry.done } })
        else { return nil }
        running.append(entry.done)
        return entry
    }

    /// Notes the end of some work, and gives what still waits for it.
    mutating func finish(_ done: DispatchGroup) -> Entry? {
        running.removeAll { $0 === done }
        return entries.firstIndex { $0.done === done }.map { entries.remove(at: $0) }
    }

    /// Takes out the entries that match, and tells their work to stop.
    mutating func cancel(where matches: (Entry) -> Bool) -> [Entry] {
        let cancelled = entries.filter(matches)
        entries.removeAll(where: matches)
        for entry in cancelled {
            entry.cancellation.cancel()
            if !running.contains(where: { $0 === entry.done }) { entry.done.leave() }
        }
        return cancelled
    }
}
