import Foundation

@preconcurrency @MainActor
final class UIContextualAction {
    enum Style { case normal, destructive }
    typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

    let title: String?
    let handler: Handler
    var backgroundColor: UIColor?

    init(style: Style, title: String?, handler: @escaping Handler) {
        self.title = title
        self.handler = handler
    }
}

@preconcurrency @MainActor
final class UISwipeActionsConfiguration {
    let actions: [UIContextualAction]

    init(actions: [UIContextualAction]) { self.actions = actions }
}
