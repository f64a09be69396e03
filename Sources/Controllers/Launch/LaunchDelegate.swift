import Semantics
import Syntax
import Workspace

extension Analysis {
    /// The class as an app or scene delegate, if its declaration adopts that protocol.
    func launchDelegate(_ symbol: Symbol) -> Controller? {
        guard symbol.node.kind == .classDeclaration else { return nil }
        let names = symbol.node.inheritedTypes.map(\.name)
        let isForScenes = names.contains("UIWindowSceneDelegate")
        guard isForScenes || names.contains("UIApplicationDelegate") else { return nil }
        return Controller(
            type: type(symbol), frameworkClass: names.first == "NSObject" ? .object : .responder,
            role: isForScenes ? .sceneDelegate : .appDelegate)
    }
}

extension Controller {
    /// The method in which an app finishes its launch, or a scene connects.
    package var launchMethod: Member? {
        let name =
            role == .sceneDelegate ? "scene(_:willConnectTo:options:)" : "application(_:didFinishLaunchingWithOptions:)"
        return type.members.first { $0.fullName == name }
    }
}
