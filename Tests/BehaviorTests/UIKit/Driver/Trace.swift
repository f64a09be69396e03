import Foundation

nonisolated(unsafe) private(set) var hasTraced = false

/// Adds a line to the trace. Apps call it too, to show their effects.
func trace(_ value: Any) {
    hasTraced = true
    print(value)
    // A crash must not lose what led to it.
    fflush(nil)
}

func line(of parts: [String?]) -> String { parts.compactMap { $0 }.joined(separator: " ") }

func shown(_ flag: String, if condition: Bool) -> String? { condition ? flag : nil }

func shown<Value: Equatable>(_ name: String, _ value: Value, unless usual: Value) -> String? {
    value == usual ? nil : shown(name, value)
}

func shown<Value>(_ name: String, _ value: Value?) -> String? {
    guard let value else { return nil }
    switch value {
    case let text as String: return "\(name)=\(text.debugDescription)"
    case let rect as CGRect: return "\(name)=(\(rect.minX), \(rect.minY), \(rect.width), \(rect.height))"
    case let size as CGSize: return "\(name)=(\(size.width), \(size.height))"
    case let point as CGPoint: return "\(name)=(\(point.x), \(point.y))"
    default: return "\(name)=\(value)"
    }
}

extension UIView {
    /// A cell on one line, with those of its subviews that show something.
    var tracedSummary: String {
        let parts = viewsInTree.dropFirst().filter { !line(of: $0.tracedProperties).isEmpty }
        return line(
            of: ["\(type(of: self))"] + tracedProperties
                + parts.map { "[\(line(of: [$0.tracedClass] + $0.tracedProperties))]" })
    }

    /// The numbered tree without its cells, then its active constraints. Their order has no effect, so they are sorted.
    var tracedTree: [String] {
        var views: [UIView] = []
        func lines(of view: UIView, indent: String) -> [String] {
            views.append(view)
            let own = indent + line(of: ["#\(views.count - 1)", view.tracedClass] + view.tracedProperties)
            let subviews = view.subviews.filter { !($0 is UITableViewCell || $0 is UICollectionViewCell) }
            return [own] + subviews.flatMap { lines(of: $0, indent: indent + "  ") }
        }
        let tree = lines(of: self, indent: "")
        let equations = views.flatMap(\.constraints).map { constraint in
            constraint.equation { view in views.firstIndex(of: view).map { "#\($0)" } ?? view.tracedClass }
        }
        return tree + equations.sorted()
    }
}

extension UIViewController {
    /// This controller, its children and what it presents.
    func tracedTree(as role: String? = nil) -> [String] {
        let below = children.flatMap { $0.tracedTree() } + (ownPresentation?.tracedTree(as: "presents") ?? [])
        return [line(of: [role, "\(type(of: self))"] + tracedProperties)] + below.map { "  " + $0 }
    }
}
