import Foundation

/// As much of Combine as a binding needs: values without demand, failure or completion.
protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable
}

struct AnyPublisher<Output, Failure: Error>: Publisher {
    fileprivate let subscribe: (@escaping (Output) -> Void) -> AnyCancellable

    func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { subscribe(receiveValue) }
}

// The results are opaque, so code that forgets to erase them fails here as it does with Combine.
extension Publisher {
    func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(subscribe: sink) }

    func map<Mapped>(_ transform: @escaping (Output) -> Mapped) -> some Publisher<Mapped, Failure> {
        AnyPublisher<Mapped, Failure> { receive in sink { receive(transform($0)) } }
    }

    func removeDuplicates() -> some Publisher<Output, Failure> where Output: Equatable {
        AnyPublisher<Output, Failure> { receive in
            var last: Output?
            return sink { value in
                guard value != last else { return }
                last = value
                receive(value)
            }
        }
    }

    func combineLatest<Other>(_ other: some Publisher<Other, Failure>) -> some Publisher<(Output, Other), Failure> {
        AnyPublisher<(Output, Other), Failure> { receive in
            var latest: (own: Output?, other: Other?)
            func update(_ own: Output?, _ other: Other?) {
                latest = (own, other)
                if let own, let other { receive((own, other)) }
            }
            let parts = [sink { update($0, latest.other) }, other.sink { update(latest.own, $0) }]
            return AnyCancellable { for part in parts { part.cancel() } }
        }
    }

    func receive(on queue: DispatchQueue) -> some Publisher<Output, Failure> {
        AnyPublisher<Output, Failure> { receive in
            // What is still queued at the cancellation is dropped.
            var isCancelled = false
            let upstream = sink { value in
                MainActor.assumeIsolated { queue.async { if !isCancelled { receive(value) } } }
            }
            return AnyCancellable {
                isCancelled = true
                upstream.cancel()
            }
        }
    }
}
