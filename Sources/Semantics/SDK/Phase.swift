/// A point in a controller's life at which UIKit calls one of its methods.
package enum Phase: String, Sendable {
    case awaking, loading, settingUp, showing, hiding, moving

    package var hasView: Bool { [.settingUp, .showing, .hiding].contains(self) }

    fileprivate static let byMethod = Dictionary(
        SDK.declarations(marked: .phase).map { ($0.fullName, $0.arguments(of: .phase).first.flatMap(Phase.init)) }
    ) { first, _ in first }
}

extension Member {
    /// When UIKit calls this override.
    package var phase: Phase? { isOverride && kind == .method ? Phase.byMethod[fullName] ?? nil : nil }
}
