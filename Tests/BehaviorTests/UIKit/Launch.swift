import Foundation

@preconcurrency @MainActor
final class UIApplication {
    struct LaunchOptionsKey: Hashable {}

    static let shared = UIApplication()
}

@preconcurrency @MainActor
class UIScene {
    struct ConnectionOptions {}
}

final class UIWindowScene: UIScene {}

struct UISceneSession {}

@preconcurrency @MainActor
final class UIWindow: UIView {
    var rootViewController: UIViewController?
    private(set) var isKeyWindow = false

    convenience init(windowScene: UIWindowScene) { self.init(frame: UIScreen.main.bounds) }

    func makeKeyAndVisible() {
        guard !isKeyWindow else { return }
        isKeyWindow = true
        trace("the window shows")
    }
}

@preconcurrency @MainActor
protocol UIApplicationDelegate: AnyObject {
    var window: UIWindow? { get set }

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool
}

@preconcurrency @MainActor
protocol UIWindowSceneDelegate: AnyObject {
    var window: UIWindow? { get set }

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions)
}
