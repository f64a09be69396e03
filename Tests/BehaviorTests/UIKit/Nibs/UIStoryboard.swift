import Foundation

@preconcurrency @MainActor
final class UIStoryboard {
    private static let controllerClasses: [String: UIViewController.Type] = [
        "viewController": UIViewController.self, "tableViewController": UITableViewController.self,
        "navigationController": UINavigationController.self,
    ]

    private let elements: [NibElement]

    init(name: String, bundle: Bundle?) {
        guard let document = NibElement.document(named: name + ".storyboard") else {
            fatalError("no storyboard is named \(name)")
        }
        elements = document.descendants
    }

    func instantiateInitialViewController() -> UIViewController? {
        elements.first?["initialViewController"].map { instantiate(where: "id", is: $0) }
    }

    func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
        instantiate(where: "storyboardIdentifier", is: identifier)
    }

    fileprivate func instantiate(where attribute: String, is value: String?) -> UIViewController {
        guard let scene = elements.first(where: { $0[attribute] == value }),
            let standard = Self.controllerClasses[scene.name],
            let controller = scene.resolvedClass(or: standard).init(coder: NSCoder())
        else { fatalError("no scene has the \(attribute) \(value ?? "")") }
        controller.storyboard = self
        controller.storyboardScene = scene
        let siblings = elements.first { $0.children.contains { $0 === scene } }?.children ?? []
        NibLoader.loadCustomObjects(among: siblings, for: controller, at: scene)
        for segue in scene.list("connections") where segue["kind"] == "relationship" {
            controller.addChild(instantiate(where: "id", is: segue["destination"]))
        }
        controller.awakeFromNib()
        return controller
    }
}

@preconcurrency @MainActor
struct UIStoryboardSegue {
    let identifier: String?
    let source: UIViewController
    let destination: UIViewController
}

extension UIViewController {
    func performSegue(withIdentifier identifier: String, sender: Any?) {
        guard
            let segue = storyboardScene?.descendants.first(where: {
                $0.name == "segue" && $0["identifier"] == identifier
            })
        else { fatalError("\(type(of: self)) has no segue \(identifier)") }
        follow(segue, sender: sender)
    }

    func follow(_ segue: NibElement, sender: Any?) {
        guard let destination = storyboard?.instantiate(where: "id", is: segue["destination"]) else { return }
        if segue["modalPresentationStyle"] == "fullScreen" { destination.modalPresentationStyle = .fullScreen }
        prepare(
            for: UIStoryboardSegue(identifier: segue["identifier"], source: self, destination: destination),
            sender: sender)
        switch segue["kind"] {
        case "show": show(destination, sender: sender)
        case "push": navigationController?.pushViewController(destination, animated: segue["animates"] != "NO")
        case "presentation", "modal": present(destination, animated: segue["animates"] != "NO")
        case let kind: fatalError("the double has no segue of the kind \(kind ?? "")")
        }
    }
}
