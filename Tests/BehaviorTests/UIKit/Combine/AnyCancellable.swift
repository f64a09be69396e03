/// A subscription, which ends when nothing holds it.
final class AnyCancellable: Hashable {
    private var end: (() -> Void)?

    init(_ end: @escaping () -> Void) { self.end = end }
    deinit { cancel() }

    func cancel() {
        end?()
        end = nil
    }

    func store(in set: inout Set<AnyCancellable>) { set.insert(self) }
    func store(in list: inout [AnyCancellable]) { list.append(self) }

    static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
