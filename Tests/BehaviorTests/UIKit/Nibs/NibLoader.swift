import Foundation

/// Makes the objects of a scene or a xib in UIKit's order: initializers, then connections, then `awakeFromNib`.
@MainActor
final class NibLoader {
    /// Lets `UIView.init(coder:)` decode, so that a subclass's initializer finds its subviews but no outlets.
    final class Coder: NSCoder {
        let decode: @MainActor (UIView) -> Void

        init(decode: @escaping @MainActor (UIView) -> Void) { self.decode = decode }
    }

    private static let viewClasses: [String: UIView.Type] = [
        "view": UIView.self, "label": UILabel.self, "imageView": UIImageView.self, "button": UIButton.self,
        "switch": UISwitch.self, "textField": UITextField.self, "searchBar": UISearchBar.self,
        "stackView": UIStackView.self, "scrollView": UIScrollView.self, "tableView": UITableView.self,
        "collectionView": UICollectionView.self, "pickerView": UIPickerView.self,
    ]

    private var objects: [String: AnyObject] = [:]
    private var views: [(element: NibElement, view: UIView)] = []
    private let owner: UIViewController

    private init(owner: UIViewController, at element: NibElement) {
        self.owner = owner
        objects[element["id"] ?? ""] = owner
    }

    /// A scene's custom objects come with its controller. Only their connections with views wait for the view.
    static func loadCustomObjects(among siblings: [NibElement], for owner: UIViewController, at element: NibElement) {
        let loader = NibLoader(owner: owner, at: element)
        let made = CustomObjects.make(among: siblings)
        owner.sceneObjects = CustomObjects(made)
        loader.enter(made)
        loader.connectOutlets(of: [(element, owner)] + made) { loader.objects[$0] != nil }
    }

    /// Loads `roots` for the controller that `element` stands for.
    static func load(_ roots: [NibElement], for owner: UIViewController, at element: NibElement) {
        let loader = NibLoader(owner: owner, at: element)
        let (earlier, made) = (owner.sceneObjects?.living ?? [], CustomObjects.make(among: roots))
        loader.enter(earlier)
        // A xib connects everything now, and a scene what it could not before.
        let connected = owner.storyboardScene === element ? Set(loader.objects.keys) : []
        loader.enter(made)
        for root in roots where viewClasses[root.name] != nil {
            let view = loader.makeView(root)
            if root["key"] == "view" { owner.view = view }
        }
        for (element, view) in loader.views {
            for constraint in element.list("constraints") { loader.activate(constraint, in: view) }
        }
        loader.connectOutlets(of: [(element, owner)] + earlier + made) { !connected.contains($0) }
        for (element, view) in loader.views {
            for connection in element.list("connections") { loader.connect(connection, of: view) }
        }
        for (_, view) in loader.views { view.awakeFromNib() }
    }

    private func enter(_ entries: [CustomObjects.Entry]) {
        for (element, object) in entries { objects[element["id"] ?? ""] = object }
    }

    private func connectOutlets(of sources: [CustomObjects.Entry], toDestinations isDue: (String) -> Bool) {
        for (element, source) in sources {
            for outlet in element.list("connections")
            where outlet.name == "outlet" && isDue(outlet["destination"] ?? "") {
                connect(outlet, of: source)
            }
        }
    }

    private func makeView(_ element: NibElement) -> UIView {
        guard let standard = Self.viewClasses[element.name],
            let view = element.resolvedClass(or: standard).init(coder: Coder { self.decode(element, into: $0) })
        else { fatalError("cannot decode <\(element.name)>") }
        objects[element["id"] ?? ""] = view
        views.append((element, view))
        return view
    }

    private func decode(_ element: NibElement, into view: UIView) {
        if let rect = element.child(forKey: "frame") {
            let numbers = ["x", "y", "width", "height"].map { rect.number($0) ?? 0 }
            view.frame = CGRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
        }
        if element.child(forKey: "backgroundColor")?["systemColor"] == "systemBackgroundColor" {
            view.backgroundColor = .systemBackground
        }
        let mask = element.child(forKey: "autoresizingMask")
        if mask?["widthSizable"] == "YES" { view.autoresizingMask.insert(.flexibleWidth) }
        if mask?["heightSizable"] == "YES" { view.autoresizingMask.insert(.flexibleHeight) }
        view.translatesAutoresizingMaskIntoConstraints = element["translatesAutoresizingMaskIntoConstraints"] != "NO"
        objects[element.child(forKey: "safeArea")?["id"] ?? ""] = view.safeAreaLayoutGuide
        (view as? UILabel)?.text = element["text"]
        (view as? UIButton)?.setTitle(element.child(forKey: "normal")?["title"], for: .normal)
        for prototype in element.list("prototypes") {
            let cellClass: UITableViewCell.Type = prototype.resolvedClass(or: UITableViewCell.self)
            (view as? UITableView)?.register(cellClass, forCellReuseIdentifier: prototype["reuseIdentifier"] ?? "")
            (view as? UITableView)?.prototypeIdentifiers.insert(prototype["reuseIdentifier"] ?? "")
        }
        for subview in element.list("subviews").map(makeView) {
            ((view as? UIStackView)?.addArrangedSubview ?? view.addSubview)(subview)
        }
    }

    private func activate(_ element: NibElement, in view: UIView) {
        func end(_ side: String) -> NSLayoutConstraint.End? {
            element[side + "Attribute"].map {
                .init(item: element[side + "Item"].flatMap { objects[$0] } ?? view, attribute: $0)
            }
        }
        guard let first = end("first") else { return }
        let constraint = NSLayoutConstraint(
            first, ["greaterThanOrEqual": ">=", "lessThanOrEqual": "<="][element["relation"] ?? ""] ?? "==",
            end("second"),
            multiplier: element.number("multiplier") ?? 1, constant: element.number("constant") ?? 0)
        constraint.isActive = true
        objects[element["id"] ?? ""] = constraint
    }

    private func connect(_ connection: NibElement, of source: AnyObject) {
        if connection.name == "segue" {
            let action = UIAction { [weak owner, weak source] _ in owner?.follow(connection, sender: source) }
            (source as? UIControl)?.addAction(action, for: .touchUpInside)
            return
        }
        guard let target = objects[connection["destination"] ?? ""] else { fatalError("a connection leads nowhere") }
        func adopter<Adopter>() -> Adopter? { Runtime.Arguments(values: [target])[0] as Adopter }
        switch (connection["property"], source) {
        case (nil, let control as UIControl):
            let events: [String?: UIControl.Event] = ["valueChanged": .valueChanged, "editingChanged": .editingChanged]
            control.addTarget(
                target, action: Selector(connection["selector"] ?? ""),
                for: events[connection["eventType"]] ?? .touchUpInside)
        case ("view", let controller as UIViewController): controller.view = adopter()
        case ("dataSource", let view as UITableView): view.dataSource = adopter()
        case ("dataSource", let view as UICollectionView): view.dataSource = adopter()
        case ("dataSource", let view as UIPickerView): view.dataSource = adopter()
        case ("delegate", let view as UIScrollView): view.delegate = adopter()
        case ("delegate", let view as UIPickerView): view.delegate = adopter()
        case ("delegate", let view as UITextField): view.delegate = adopter()
        case ("delegate", let view as UISearchBar): view.delegate = adopter()
        case (let property, _): Runtime.send(Selector("outlet \(property ?? "")"), to: source, with: target)
        }
    }
}

extension UIViewController {
    /// Loads the view from the controller's scene, or from a xib by its given name or its class's. False if there is none.
    func loadViewFromNib() -> Bool {
        if let scene = storyboardScene, let root = scene.child(forKey: "view") {
            NibLoader.load([root], for: self, at: scene)
            return true
        }
        let className = "\(type(of: self))"
        let names =
            nibName.map { [$0] } ?? [className, className.replacingOccurrences(of: "ViewController", with: "View")]
        guard
            let objects = names.compactMap({ NibElement.document(named: $0 + ".xib") }).first?.children.first?.list(
                "objects"),
            let owner = objects.first(where: { $0["id"] == "-1" })
        else { return false }
        NibLoader.load(objects, for: self, at: owner)
        precondition(isViewLoaded, "the xib does not set the view outlet")
        return true
    }
}
