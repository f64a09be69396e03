import Foundation

@preconcurrency @MainActor
final class UIAction {
    let title: String
    let handler: @MainActor (UIAction) -> Void

    init(title: String = "", handler: @escaping @MainActor (UIAction) -> Void) {
        self.title = title
        self.handler = handler
    }
}

@preconcurrency @MainActor
class UIControl: UIView {
    struct Event: OptionSet {
        static let touchUpInside = Self(rawValue: 1)
        static let valueChanged = Self(rawValue: 2)
        static let editingChanged = Self(rawValue: 4)
        static let primaryActionTriggered = Self(rawValue: 8)
        let rawValue: Int
    }

    enum State { case normal, highlighted, disabled, selected }

    var isEnabled = true
    var isSelected = false
    private var targetActions: [(events: Event, pair: TargetAction)] = []
    private var closureActions: [(events: Event, action: UIAction)] = []

    func addAction(_ action: UIAction, for events: Event) { closureActions.append((events, action)) }

    func addTarget(_ target: Any?, action: Selector, for events: Event) {
        if target != nil { removeTarget(target, action: action, for: events) }
        targetActions.append((events, TargetAction(target, action)))
    }

    func removeTarget(_ target: Any?, action: Selector?, for events: Event) {
        targetActions.removeAll { entry in
            events.contains(entry.events) && (action == nil || entry.pair.action == action)
                && target.map { entry.pair.target === $0 as AnyObject } != false
        }
    }

    func sendActions(for events: Event) {
        for entry in targetActions where !entry.events.isDisjoint(with: events) {
            entry.pair.send(from: self, at: self)
        }
        for entry in closureActions where !entry.events.isDisjoint(with: events) { entry.action.handler(entry.action) }
    }

    override var tracedProperties: [String?] {
        [shown("disabled", if: !isEnabled), shown("selected", if: isSelected)] + super.tracedProperties
    }
}

@preconcurrency @MainActor
class UIButton: UIControl {
    enum ButtonType { case custom, system }

    private(set) var buttonType = ButtonType.custom
    let titleLabel: UILabel? = UILabel()
    private var stateTitles: [State: String] = [:]
    private(set) var currentImage: UIImage?

    convenience init(type: ButtonType) {
        self.init(frame: .zero)
        buttonType = type
    }

    var currentTitle: String? {
        stateTitles[!isEnabled ? .disabled : isSelected ? .selected : .normal] ?? stateTitles[.normal]
    }
    func title(for state: State) -> String? { stateTitles[state] }
    func setTitle(_ title: String?, for state: State) { stateTitles[state] = title }
    func setImage(_ image: UIImage?, for state: State) { if state == .normal { currentImage = image } }
    func setTitleColor(_ color: UIColor?, for state: State) { if state == .normal { titleLabel?.textColor = color } }

    override var tracedProperties: [String?] {
        [currentTitle?.debugDescription, shown("image", currentImage), shown("type", buttonType, unless: .custom)]
            + (titleLabel?.tracedProperties ?? []) + super.tracedProperties
    }
}

@preconcurrency @MainActor
class UISwitch: UIControl {
    var isOn = false

    func setOn(_ on: Bool, animated: Bool) { isOn = on }

    override var tracedProperties: [String?] { [isOn ? "on" : "off"] + super.tracedProperties }
}

@preconcurrency @MainActor
class UISegmentedControl: UIControl {
    var selectedSegmentIndex = -1
    private(set) var segmentTitles: [String] = []

    convenience init(items: [Any]?) {
        self.init(frame: .zero)
        segmentTitles = (items ?? []).map { "\($0)" }
    }

    override var tracedProperties: [String?] {
        ["\(segmentTitles)", shown("selected", selectedSegmentIndex, unless: -1)] + super.tracedProperties
    }
}

@preconcurrency @MainActor
class UIRefreshControl: UIControl {
    private(set) var isRefreshing = false

    func beginRefreshing() { isRefreshing = true }
    func endRefreshing() { isRefreshing = false }

    override var tracedProperties: [String?] { [shown("refreshing", if: isRefreshing)] + super.tracedProperties }
}
