import Foundation

@preconcurrency @MainActor
protocol UIGestureRecognizerDelegate: NSObjectProtocol, ObjectiveCProtocol {}

@preconcurrency @MainActor
class UIGestureRecognizer: NSObject {
    enum State { case possible, began, changed, ended, cancelled, failed }

    weak var view: UIView?
    weak var delegate: UIGestureRecognizerDelegate?
    var state = State.possible
    var isEnabled = true
    private var targetActions: [TargetAction]

    init(target: Any?, action: Selector?) { targetActions = action.map { [TargetAction(target, $0)] } ?? [] }
    override convenience init() { self.init(target: nil, action: nil) }

    func addTarget(_ target: Any, action: Selector) { targetActions.append(TargetAction(target, action)) }

    func recognize(as state: State) {
        guard isEnabled, Runtime.ask(delegate, "gestureRecognizerShouldBegin(_:)", self) ?? true else { return }
        self.state = state
        for pair in targetActions { pair.send(from: self, at: nil) }
        self.state = .possible
    }
}

class UITapGestureRecognizer: UIGestureRecognizer {}
class UILongPressGestureRecognizer: UIGestureRecognizer {}
class UIPanGestureRecognizer: UIGestureRecognizer {}
