/// Knows which of the app's controllers and custom objects have been released.
@MainActor
enum Lifetimes {
    private struct Entry {
        let name: String
        weak var object: AnyObject?
    }

    private static var entries: [Entry] = []

    static func watch(_ object: AnyObject) {
        guard !String(reflecting: type(of: object)).hasPrefix("UIKit.") else { return }
        entries.append(Entry(name: "\(type(of: object))", object: object))
    }

    /// A release is reported once.
    static func report() {
        for entry in entries { trace("\(entry.name) is \(entry.object == nil ? "released" : "alive")") }
        entries.removeAll { $0.object == nil }
    }
}
