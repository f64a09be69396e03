/// Gives a new subscriber the current value, and tells of a change before the property has it.
@propertyWrapper
struct Published<Value> {
    final class Publisher: UIKit.Publisher {
        typealias Failure = Never

        fileprivate var latest: Value
        private var subscribers: [(id: Int, receive: (Value) -> Void)] = []
        private var lastID = 0

        fileprivate init(_ value: Value) { latest = value }

        func sink(receiveValue: @escaping (Value) -> Void) -> AnyCancellable {
            lastID += 1
            subscribers.append((lastID, receiveValue))
            defer { receiveValue(latest) }
            return AnyCancellable { [id = lastID] in self.subscribers = self.subscribers.filter { $0.id != id } }
        }

        fileprivate func change(to value: Value) {
            for subscriber in subscribers { subscriber.receive(value) }
            latest = value
        }
    }

    let projectedValue: Publisher

    init(wrappedValue: Value) { projectedValue = Publisher(wrappedValue) }

    var wrappedValue: Value {
        get { projectedValue.latest }
        nonmutating set { projectedValue.change(to: newValue) }
    }
}
