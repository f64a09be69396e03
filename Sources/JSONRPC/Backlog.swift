import Foundation

/// The requests that wait for work on other threads. It is for the serving thread alone.
struct Backlog {
    struct Entry {
        let id: JSON
        let resume: () throws(ResponseError) -> Answer
        let cancellation = Cancellation()
        let done = DispatchGroup()
    }

    /// Past this many, work is done on the serving thread, which slows a client that floods the server.
    private static let limit = 8

    private var entries: [Entry] = []

    var isFull: Bool { entries.count >= Self.limit }

    mutating func add(_ entry: Entry) {
        entries.append(entry)
    }

    mutating func take(where matches: (Entry) -> Bool) -> Entry? {
        entries.firstIndex(where: matches).map { entries.remove(at: $0) }
    }
}
