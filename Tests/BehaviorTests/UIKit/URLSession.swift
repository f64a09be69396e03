import Foundation

/// Shadows Foundation's session, so that nothing reaches a network. The driver sets the answer and drains the queue.
@preconcurrency @MainActor
final class URLSession {
    struct DataTask {
        let resume: @MainActor () -> Void
    }

    static let shared = URLSession()
    /// The body of every response, or nil for a failure.
    var answer: String?

    func dataTask(with url: URL, completionHandler: @escaping (Data?, Any?, (any Error)?) -> Void) -> DataTask {
        DataTask { [answer] in
            trace("GET \(url)")
            DispatchQueue.main.async { completionHandler(answer.map { Data($0.utf8) }, nil, nil) }
        }
    }
}
