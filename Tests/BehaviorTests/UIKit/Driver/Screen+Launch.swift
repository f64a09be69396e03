import Foundation

/// As in UIKit, a storyboard that `Info.plist` names gives the delegate its window first, and that shows afterwards.
extension Screen {
    func launch(_ delegate: some UIApplicationDelegate) {
        let window = window(fromStoryboardFor: "UIMainStoryboardFile")
        if let window { delegate.window = window }
        _ = delegate.application(.shared, didFinishLaunchingWithOptions: nil)
        window?.makeKeyAndVisible()
        show(delegate.window, of: delegate)
    }

    func connect(_ delegate: some UIWindowSceneDelegate) {
        let window = window(fromStoryboardFor: "UISceneStoryboardFile")
        if let window { delegate.window = window }
        delegate.scene(UIWindowScene(), willConnectTo: UISceneSession(), options: UIScene.ConnectionOptions())
        window?.makeKeyAndVisible()
        show(delegate.window, of: delegate)
    }

    private func window(fromStoryboardFor key: String) -> UIWindow? {
        let after = NibElement.files["Info.plist"]?.components(separatedBy: "<key>\(key)</key>").dropFirst().first
        guard let name = after?.components(separatedBy: "<string>")[1].prefix(while: { $0 != "<" }) else { return nil }
        let window = UIWindow(frame: UIScreen.main.bounds)
        window.rootViewController = UIStoryboard(name: String(name), bundle: nil).instantiateInitialViewController()
        return window
    }

    private func show(_ window: UIWindow?, of delegate: AnyObject) {
        guard let window, window.isKeyWindow, let root = window.rootViewController else {
            fatalError("the launch shows nothing")
        }
        launchDelegate = delegate
        show(root)
    }
}
