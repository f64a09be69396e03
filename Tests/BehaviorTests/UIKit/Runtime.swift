@_exported import Foundation

struct Selector: Hashable {
    let name: String

    init(_ name: String) { self.name = name }
}

/// Dispatch by name. The lowering enters each method that Objective-C would see.
@MainActor
enum Runtime {
    struct Arguments {
        let values: [Any]

        subscript<Value>(index: Int) -> Value {
            guard let value = values[index] as? Value else { fatalError("\(values[index]) is no \(Value.self)") }
            return value
        }
    }

    typealias Method = @MainActor (Any, Arguments) -> Any
    /// The app's classes, by the names that nibs use.
    static var classes: [String: AnyClass] = [:]
    private static var methods: [ObjectIdentifier: [(name: String, body: Method)]] = [:]

    static func expose<Target>(
        _ name: String, of type: Target.Type, _ body: @escaping @MainActor (Target, Arguments) -> Any
    ) {
        methods[ObjectIdentifier(type), default: []].append((name, { body(Arguments(values: [$0])[0], $1) }))
    }

    /// The method of the nearest class. A name without labels, or in Objective-C's spelling, matches any.
    static func method(_ name: String, of target: Any) -> Method? {
        let prefix = name.contains("(") ? name : name.prefix { $0 != ":" } + "("
        let classes = sequence(first: Mirror(reflecting: target), next: \.superclassMirror)
        let candidates = classes.flatMap { methods[ObjectIdentifier($0.subjectType)] ?? [] }
        return candidates.first { $0.name == name || $0.name.hasPrefix(prefix) }?.body
    }

    /// Calls an optional method. The answer is nil if the target does not have it.
    static func ask<Answer>(_ target: Any?, _ name: String, _ arguments: Any...) -> Answer? {
        guard let target, let method = method(name, of: target) else { return nil }
        return method(target, Arguments(values: arguments)) as? Answer
    }

    static func tell(_ target: Any?, _ name: String, _ arguments: Any...) {
        guard let target else { return }
        _ = method(name, of: target)?(target, Arguments(values: arguments))
    }

    /// Calls a method that the target must have.
    static func send(_ selector: Selector, to target: Any, with arguments: Any...) {
        guard let method = method(selector.name, of: target) else {
            fatalError("unrecognized selector \(selector.name) sent to \(type(of: target))")
        }
        _ = method(target, Arguments(values: arguments))
    }
}

/// A weak target and its action. Without a target, the action goes up the responder chain.
@MainActor
struct TargetAction {
    weak var target: AnyObject?
    let action: Selector

    init(_ target: Any?, _ action: Selector) {
        self.target = target.map { $0 as AnyObject }
        self.action = action
    }

    func send(from sender: Any, at first: UIResponder?) {
        let chain = first.map { Array(sequence(first: $0, next: \.next)) } ?? []
        guard let target = target ?? chain.first(where: { $0.responds(to: action) }) else {
            return trace("nobody receives \(action.name)")
        }
        Runtime.send(action, to: target, with: sender)
    }
}

/// The base of every protocol that may have optional methods.
protocol ObjectiveCProtocol: AnyObject {}

extension ObjectiveCProtocol {
    /// What `delegate.method?(…)` is lowered to.
    @MainActor func optionalMethod(_ name: String) -> OptionalMethod { OptionalMethod(target: self, name: name) }
}

@MainActor @dynamicCallable
struct OptionalMethod {
    let target: Any
    let name: String

    @discardableResult
    func dynamicallyCall(withKeywordArguments arguments: KeyValuePairs<String, Any>) -> Void? {
        call(with: arguments).map { _ in }
    }

    @_disfavoredOverload
    func dynamicallyCall<Answer>(withKeywordArguments arguments: KeyValuePairs<String, Any>) -> Answer? {
        call(with: arguments).flatMap { $0 as? Answer }
    }

    private func call(with arguments: KeyValuePairs<String, Any>) -> Any? {
        let labels = arguments.map { ($0.key.isEmpty ? "_" : $0.key) + ":" }.joined()
        return Runtime.method("\(name)(\(labels))", of: target)?(target, .init(values: arguments.map(\.value)))
    }
}

extension NSObjectProtocol {
    @MainActor func responds(to selector: Selector) -> Bool { Runtime.method(selector.name, of: self) != nil }

    @MainActor func perform(_ selector: Selector, with object: Any? = nil) {
        Runtime.send(selector, to: self, with: object as Any)
    }
}

extension NotificationCenter {
    @MainActor private static var observations: [UUID: TargetAction] = [:]

    @MainActor func removeObserver(_ observer: NSObject) {
        Self.observations = Self.observations.filter { $0.value.target !== observer }
    }

    @MainActor func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        let key = UUID()
        Self.observations[key] = TargetAction(observer, selector)
        _ = addObserver(forName: name, object: object, queue: nil) { notification in
            nonisolated(unsafe) let notification = notification
            MainActor.assumeIsolated {
                if let action = Self.observations[key], action.target != nil {
                    action.send(from: notification, at: nil)
                }
            }
        }
    }
}
