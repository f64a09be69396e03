import Foundation

struct UILayoutPriority: Equatable {
    static let required = Self(1000)
    static let defaultHigh = Self(750)
    static let defaultLow = Self(250)
    let rawValue: Float

    init(_ rawValue: Float) { self.rawValue = rawValue }
}

/// Recorded, never solved.
@preconcurrency @MainActor
final class NSLayoutConstraint: NSObject {
    enum Axis { case horizontal, vertical }

    struct End {
        weak var view: UIView?
        let attribute: String

        @MainActor init(item: AnyObject, attribute: String) {
            let guide = item as? UILayoutGuide
            view = guide?.owningView ?? item as? UIView
            self.attribute = (guide.map { $0.identifier + "." } ?? "") + attribute
        }
    }

    var constant: CGFloat
    var priority = UILayoutPriority.required
    let multiplier: CGFloat
    private let first: End
    private let relation: String
    private let second: End?
    private weak var holder: UIView?

    init(_ first: End, _ relation: String, _ second: End?, multiplier: CGFloat = 1, constant: CGFloat) {
        self.first = first
        self.relation = relation
        self.second = second
        self.multiplier = multiplier
        self.constant = constant
    }

    static func activate(_ constraints: [NSLayoutConstraint]) { for each in constraints { each.isActive = true } }
    static func deactivate(_ constraints: [NSLayoutConstraint]) { for each in constraints { each.isActive = false } }

    var constrainedViews: [UIView] { [first.view, second?.view].compactMap { $0 } }

    var isActive: Bool {
        get { holder?.constraints.contains(self) ?? false }
        set {
            holder?.constraints.removeAll { $0 === self }
            guard newValue, let view = first.view else { return }
            holder = sequence(first: view, next: \.superview).first { ancestor in
                constrainedViews.allSatisfy { $0.isDescendant(of: ancestor) }
            }
            guard let holder else { fatalError("no common ancestor for \(equation(naming: \.tracedClass))") }
            holder.constraints.append(self)
        }
    }

    func equation(naming name: (UIView) -> String) -> String {
        let ends = [first, second].compactMap { $0 }.map { "\($0.view.map(name) ?? "nil").\($0.attribute)" }
        let terms: [String?] = [
            ends[0], relation, ends.dropFirst().first, shown("* \(multiplier)", if: multiplier != 1),
            second == nil ? "\(constant)" : shown("\(constant < 0 ? "-" : "+") \(abs(constant))", if: constant != 0),
            shown("@\(priority.rawValue)", if: priority != .required),
        ]
        return line(of: terms)
    }
}
