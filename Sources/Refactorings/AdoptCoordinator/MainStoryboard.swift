import Controllers
import Editing
import SourceText
import Syntax
import Workspace
import XcodeFiles

/// The storyboard from which UIKit launches an app or a scene, and the settings that say so.
struct MainStoryboard: Sendable {
    let document: InterfaceDocument
    let initial: InterfaceObject
    let settings: [(path: FilePath, setting: RemovableSetting)]

    init(of graph: MemberGraph) throws(Refusal) {
        let snapshot = graph.snapshot
        settings = try Self.settings(in: graph)
        guard let name = settings.first?.setting.value else {
            throw Refusal(
                "No Info.plist or build setting names a main storyboard for `\(graph.controller.name)`, so its first screen is made in code already."
            )
        }
        if let other = settings.first(where: {
            $0.setting.value != name || $0.setting.key.contains { "~[".contains($0) }
        }) {
            throw Refusal(
                "\(other.path.name) sets `\(other.setting.key)` for some devices or builds only. Use one main storyboard first."
            )
        }
        let specifications = snapshot.generator(around: graph.home.path)?.specifications ?? []
        for key in settings.map(\.setting.key) {
            guard let owner = specifications.first(where: { $0.mayContain(key) }) else { continue }
            throw Refusal(
                "\(owner.path.name) sets `\(key)`, and would bring the storyboard back. Take it out there, and ask again before you generate the project."
            )
        }
        let targets = snapshot.memberships(of: graph.home.path)
        let documents = snapshot.interfaces.filter {
            $0.path.name == name + ".storyboard" && snapshot.isBuilt($0.path, wherever: graph.home.path)
                && (!targets.isEmpty || $0.path.isInside(graph.home.path.parent))
        }
        guard documents.count == 1, let initial = documents[0].initialController else {
            throw Refusal(
                "There is not just one \(name).storyboard with an initial scene in the targets of `\(graph.controller.name)`."
            )
        }
        (document, self.initial) = (documents[0], initial)
    }

    private static func settings(in graph: MemberGraph) throws(Refusal) -> [(path: FilePath, setting: RemovableSetting)]
    {
        let snapshot = graph.snapshot
        var (main, scene) = (
            [(path: FilePath, setting: RemovableSetting)](), [(path: FilePath, setting: RemovableSetting)]()
        )
        var (paths, hasScenes) = ([FilePath](), false)
        for membership in snapshot.memberships(of: graph.home.path) where !membership.target.isTest {
            guard let project = snapshot.projects.first(where: { $0.path == membership.project }) else { continue }
            guard project.infoPlistSettings(startingWith: "UIMainStoryboardFile", of: nil).isEmpty else {
                throw Refusal(
                    "The main storyboard is set for the whole project. Move that setting to the app's target first.")
            }
            if let file = project.configurationFile(settingInfoPlistKey: "UIMainStoryboardFile", of: membership.target)
            {
                throw Refusal("\(file.name) sets the main storyboard. Move that setting to the app's target first.")
            }
            main += project.infoPlistSettings(startingWith: "UIMainStoryboardFile", of: membership.target).map {
                (project.path, $0)
            }
            hasScenes =
                hasScenes || project.generatesSceneManifest(for: membership.target)
            paths += project.infoPlists(of: membership.target)
        }
        let beside = graph.home.path.parent.appending("Info.plist")
        for path in paths.isEmpty ? [beside].filter({ snapshot.files[$0] != nil }) : paths.uniqued() {
            guard let text = snapshot.files[path]?.text, let plist = try? InfoPlist(text) else {
                throw Refusal(
                    "\(path.name) may have to change too, and is missing, not XML, or without `Info` in its name.")
            }
            main += plist.mainStoryboards.map { (path, $0) }
            scene += plist.storyboards(forSceneDelegate: graph.controller.name).map { (path, $0) }
            hasScenes = hasScenes || plist.hasSceneManifest
        }
        guard graph.controller.role == .appDelegate else { return scene.isEmpty ? [] : scene + main }
        let connectsScenes = graph.controller.type.members.contains {
            $0.fullName == "application(_:configurationForConnecting:options:)"
        }
        guard !hasScenes, !connectsScenes else {
            throw Refusal("The app launches through scenes. Ask on the scene delegate's name.")
        }
        return main
    }
}
