import Controllers
import Editing
import Semantics
import SourceText
import Syntax

/// Writes in the delegate what UIKit did for the main storyboard: the window comes before the launch code, and shows after it.
struct WindowSetup: Sendable {
    /// The delegate's new property.
    let holder: String
    private let graph: MemberGraph

    private var delegate: Controller { graph.controller }

    init(in graph: MemberGraph) throws(Refusal) {
        let delegate = graph.controller
        if let base = delegate.type.baseClasses.first?.name ?? delegate.libraryBase {
            throw Refusal("`\(base)` may take part in the launch of `\(delegate.name)`.")
        }
        guard let window = delegate.type.members(named: "window").first, window.kind == .storedProperty,
            window.node.initialValue == nil,
            window.node.annotatedType?.text == "UIWindow?",
            !graph.uses(of: window).contains(where: \.reference.node.isAssignmentTarget)
        else { throw Refusal("`\(delegate.name)` needs a plain `var window: UIWindow?` that only UIKit sets.") }
        if let restoring = delegate.type.members.first(where: {
            $0.fullName.contains("Restore") && $0.fullName.contains("ApplicationState")
        }) {
            throw Refusal(
                "`\(restoring.fullName)` has UIKit restore the screens, which takes them from the main storyboard.")
        }
        if delegate.role == .sceneDelegate, let parameter = delegate.launchMethod?.declaration.parameters.first,
            parameter.name.map(isPlainIdentifier) != true || parameter.name == "_"
        {
            throw Refusal("The scene has no name in `\(delegate.launchMethod?.fullName ?? "")`. Give it one first.")
        }
        guard delegate.role == .sceneDelegate || !graph.targets.contains(where: { $0.deploymentTarget ?? 0 >= 26 })
        else {
            throw Refusal(
                "`\(delegate.name)` would make a window without a scene, which iOS 26 deprecates. Adopt scenes first.")
        }
        self.graph = graph
        holder = try Names.propertyName(requested: nil, suggestions: ["coordinator", "mainCoordinator"], in: graph)
    }

    /// `statements` gives the lines that make the first screen, from the expressions for a new window and for the delegate's.
    func write(
        coordinator: String, into builder: inout EditBuilder,
        statements: (_ newWindow: String, _ window: String) -> [String]
    ) {
        builder.insert(property: "var \(holder): \(coordinator)?", into: delegate.type)
        let launch = delegate.launchMethod?.declaration
        let first =
            delegate.type.members.first { $0.fullName == "application(_:willFinishLaunchingWithOptions:)" }?.declaration
            ?? launch
        let window =
            [first, launch].contains { $0?.subtree.contains { $0.kind == .boundName && $0.name == "window" } == true }
            ? "self.window" : "window"
        let showing = "\(window)?.makeKeyAndVisible()"
        let check = delegate.role == .sceneDelegate ? first?.body?.firstChild.flatMap(Self.sceneBinding) : nil
        let scene =
            check?.name.flatMap { $0 == "_" ? nil : $0 }
            ?? Names.firstFree(of: ["windowScene"]) { first?.spells(variable: $0) != true }
        var lines = statements(
            delegate.role == .sceneDelegate
                ? "UIWindow(windowScene: \(scene))" : "UIWindow(frame: UIScreen.main.bounds)", window)
        if delegate.role == .sceneDelegate, check == nil {
            lines.insert(
                "guard let \(scene) = \(first?.parameters.first?.name ?? "scene") as? UIWindowScene else { return }",
                at: 0)
        }
        guard let body = launch?.body else {
            if let body = first?.body { builder.insert(statements: lines, atTopOf: body, separated: true) }
            return addLaunchMethod((first == nil ? lines : []) + [showing], into: &builder)
        }
        let rest = body.children.filter { $0 != check?.parent }
        let result = delegate.role == .appDelegate ? rest.last : nil
        let work = rest.filter { $0 != result }
        let leavesEarly =
            !Region(work, in: graph.model).exits.isEmpty
            || result.map { !["return true", "true"].contains($0.text) || !$0.firstToken.startsLine } == true
        let closing = work.isEmpty && !leavesEarly ? [showing] : leavesEarly ? ["defer { \(showing) }"] : []
        if let early = first?.body, early != body {
            builder.insert(statements: lines, atTopOf: early, separated: true)
            lines = []
        }
        if let check, let statement = check.parent {
            if let pattern = check.firstChild, pattern.text == "_" { builder.replace(pattern, with: scene) }
            for line in lines + closing { builder.insert(statement: line, after: statement) }
        } else if !(lines + closing).isEmpty {
            builder.insert(statements: lines + closing, atTopOf: body, separated: true)
        }
        if closing.isEmpty, let last = work.last {
            builder.insert("\n\n" + last.indentation + showing, at: last.endWithTrailingComments, near: last)
        }
        // With more statements in the body, the result is no longer implicit.
        if let result, work.isEmpty, result.kind != .returnStatement { builder.insert("return ", before: result) }
    }

    /// The binding of `guard let windowScene = scene as? UIWindowScene`.
    private static func sceneBinding(_ statement: Node) -> Node? {
        guard statement.kind == .guardStatement, let binding = statement.firstChild,
            binding.nextSibling?.kind == .codeBlock,
            binding.initialValue?.unwrapped.lastChild?.text == "as? UIWindowScene"
        else { return nil }
        return binding
    }

    private func addLaunchMethod(_ lines: [String], into builder: inout EditBuilder) {
        let (declaration, isApp) = (delegate.type.declaration, delegate.role == .appDelegate)
        let head =
            isApp
            ? "func application(_ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {"
            : "func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions) {"
        let code = ([head] + (lines + (isApp ? ["return true"] : [])).map { "\t" + $0 } + ["}"]).joined(separator: "\n")
        let style = TextStyle(of: graph.home.text)
        builder.append(members: [style.format(code, at: declaration.indentation + style.indentation)], to: declaration)
    }
}
