import Syntax
import Workspace
import XcodeFiles

extension Analysis {
    /// Whether anything can show a storyboard's initial scene. An app that has moved its launch to code often leaves
    /// the arrow where it was.
    func canShowInitialScene(of document: InterfaceDocument, near file: SourceFile) -> Bool {
        let isReferenced = snapshot.interfaces.flatMap(\.objects).contains {
            $0.isStoryboardReference && $0.attribute("referencedIdentifier") == nil
                && ($0.attribute("storyboardName") ?? document.path.stem) == document.path.stem
        }
        let method = "instantiateInitialViewController"
        return isReferenced || !snapshot.nodes(spelling: method, near: file).isEmpty
            || snapshot.objectiveCMentions(method) || !setsRootAtLaunch(forTargetsOf: document)
    }

    /// Whether each target gives its windows a root in code, without a look at what a main storyboard put there.
    private func setsRootAtLaunch(forTargetsOf document: InterfaceDocument) -> Bool {
        let targets = snapshot.memberships(of: document.path)
        func delegates(_ name: String) -> [NominalType] {
            (snapshot.index.heirs[name] ?? []).filter {
                snapshot.memberships(of: snapshot.file(of: $0.node).path) == targets
            }.map(type)
        }
        let scenes = delegates("UIWindowSceneDelegate")
        let launch =
            scenes.isEmpty ? "application(_:didFinishLaunchingWithOptions:)" : "scene(_:willConnectTo:options:)"
        let owners = scenes.isEmpty ? delegates("UIApplicationDelegate") : scenes
        return !owners.isEmpty
            && owners.allSatisfy { owner in
                guard let body = owner.members.first(where: { $0.fullName == launch })?.declaration.body else {
                    return false
                }
                let uses = owner.parts.flatMap(\.subtree).filter {
                    $0.kind == .memberAccess && $0.name == "rootViewController"
                }
                return uses.allSatisfy(\.isAssignmentTarget) && uses.contains { $0.parent?.parent == body }
            }
    }
}
