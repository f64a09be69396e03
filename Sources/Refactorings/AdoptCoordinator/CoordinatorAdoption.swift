import Controllers
import Editing
import Moves
import SourceText
import Syntax
import XcodeFiles

/// Writes the main coordinator, and makes the delegate start it.
struct CoordinatorAdoption: PlannedEdit {
    let destination: String
    private let storyboard: MainStoryboard
    private let window: WindowSetup
    private let storyboarded: StoryboardedScenes
    private let coordinating: SupportType
    /// The root of the navigation controller, if one made in code is the same as the storyboard's.
    ///
    /// Any other first screen is the window's root as it was, since a stack around it would change how it behaves.
    private let stackRoot: Controller?
    private let graph: MemberGraph

    var otherSources: [Node] {
        storyboarded.scenes.map(\.controller.type.declaration) + storyboarded.support.sources + coordinating.sources
    }
    var otherFiles: [FilePath] { [storyboard.document.path] + storyboard.settings.map(\.path) }

    init(from storyboard: MainStoryboard, in graph: MemberGraph, name: String?) throws(Refusal) {
        window = try WindowSetup(in: graph)
        let (initial, storyboarded) = (storyboard.initial, StoryboardedScenes(of: storyboard.document, in: graph))
        let asksForStoryboard = graph.snapshot.nodes(spelling: "storyboard", near: graph.home).contains { use in
            ["rootViewController", "navigationController"].contains(use.base?.unwrapped.name)
                || (use.base != nil && use.tree === graph.home.tree)
        }
        let isPlain = initial.isPlainNavigationController && !asksForStoryboard
        let stackRoot = isPlain ? storyboarded.controller(withID: initial.relationships.first?.destinationID) : nil
        coordinating = SupportType(named: ["Coordinator", "FlowCoordinator", "ScreenCoordinating"], in: graph) { type in
            let known =
                ["func start()"]
                + ["children", "childCoordinators"].flatMap { name in
                    ["", "any "].map { "var \(name): [\($0)\(type.symbol.name)] { get set }" }
                }
            let stack = ["get", "get set"].map { "var navigationController: UINavigationController { \($0) }" }
            return type.declaration.kind == .protocolDeclaration
                && (graph.isIsolated(type) || graph.isolation.isEmpty
                    || storyboarded.support.existing.map(graph.isIsolated) == false)
                && type.conformances.allSatisfy { $0.name == "AnyObject" }
                && !type.members(named: "start").isEmpty
                && type.declaration.items.allSatisfy { (known + (stackRoot == nil ? [] : stack)).contains($0.text) }
        }
        destination = try Names.typeName(
            requested: name, suggestions: ["MainCoordinator", "AppCoordinator", "LaunchCoordinator"], in: graph)
        guard ![coordinating.name, storyboarded.support.name].contains(destination) else {
            throw Refusal("The name `\(destination)` is a protocol's that goes with it.")
        }
        (self.storyboard, self.storyboarded, self.stackRoot, self.graph) = (storyboard, storyboarded, stackRoot, graph)
    }

    var cost: Cost { Cost() }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        for path in storyboard.settings.map(\.path).uniqued() {
            builder.add(storyboard.settings.filter { $0.path == path }.map(\.setting.removal).uniqued(), to: path)
        }
        storyboarded.write(into: &builder)
        coordinating.write(protocolCode, into: &builder)
        let handsOn = stackRoot.map { graph.analysis.canTakeCoordinator($0) } == true
        if let stackRoot, handsOn {
            builder.insert(property: "weak var coordinator: \(destination)?", into: stackRoot.type)
        }
        builder.create(fileNamed: destination, code: classCode(handsOn: handsOn), beside: graph)
        let holder = window.holder
        window.write(coordinator: destination, into: &builder) { newWindow, window in
            stackRoot == nil
                ? [
                    "\(holder) = \(destination)(window: \(newWindow))", "\(window) = \(holder)?.window",
                    "\(holder)?.start()",
                ]
                : [
                    "\(holder) = \(destination)(navigationController: UINavigationController())", "\(holder)?.start()",
                    "\(window) = \(newWindow)", "\(window)?.rootViewController = \(holder)?.navigationController",
                ]
        }
        return try builder.finish()
    }

    private var protocolCode: String {
        """
        /// Decides which screen comes next.
        \(graph.isolationLines)protocol \(coordinating.name): AnyObject {
        \(stackRoot == nil ? "" : "\tvar navigationController: UINavigationController { get }\n")\t/// The coordinators of the flows that this one has begun, which it keeps alive.
        \tvar children: [\(graph.existential(coordinating.name))] { get set }

        \t/// Shows the first screen.
        \tfunc start()
        }
        """
    }

    private func classCode(handsOn: Bool) -> String {
        let requirements = coordinating.existing?.declaration.members ?? []
        let children =
            coordinating.existing == nil ? ["children"] : requirements.map(\.name).filter { $0.hasPrefix("child") }
        let (name, type) =
            stackRoot == nil ? ("window", "UIWindow") : ("navigationController", "UINavigationController")
        let isSettable = requirements.contains { $0.name == name && $0.isSettable }
        let start: [String]
        if let stackRoot {
            start =
                ["let root = \(stackRoot.name).instantiate()"] + (handsOn ? ["root.coordinator = self"] : []) + [
                    "navigationController.setViewControllers([root], animated: false)"
                ]
        } else {
            let root =
                storyboarded.controller(withID: storyboard.initial.id).map { "\($0.name).instantiate()" }
                ?? "UIStoryboard(name: \(storyboard.document.path.stem.asSwiftLiteral), bundle: nil).instantiateInitialViewController()"
            start = ["window.rootViewController = \(root)"]
        }
        // A class cannot be on the main actor for a protocol that is not.
        let isolation = coordinating.existing.map(graph.isIsolated) == false ? "" : graph.isolationLines
        return """
            \(isolation)final class \(destination): \(coordinating.name) {
            \t\(isSettable ? "var" : "let") \(name): \(type)
            \(children.map { "\tvar \($0): [\(graph.existential(coordinating.name))] = []\n" }.joined())
            \tinit(\(name): \(type)) {
            \t\tself.\(name) = \(name)
            \t}

            \tfunc start() {
            \(start.map { "\t\t" + $0 }.joined(separator: "\n"))
            \t}
            }
            """
    }
}
