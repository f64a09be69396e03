import Controllers
import Editing
import Moves
import Syntax
import XcodeFiles

/// Puts the new view in the old one's place.
extension ViewWriter {
    /// What UIKit gives a root view that it makes, beside its frame.
    static func rootSettings(background: String?) -> [String] {
        ["autoresizingMask = [.flexibleWidth, .flexibleHeight]"]
            + [background].compactMap { $0.map { "backgroundColor = .\($0)" } }
    }

    /// It returns the text for members that leave and give their place.
    mutating func install(departure: Departure) -> [Node: String] {
        switch view.root.installation {
        case .code(_, _) where view.isInitializer:
            guard let viewDidLoad = view.methods.first?.run else { return [:] }
            let text = loadView([
                "super.loadView()", "view = " + construction(adding: ["frame: view.frame"], at: viewDidLoad.anchor),
            ])
            rewriter.insert(member: text, before: viewDidLoad.member.declaration)
            return [:]
        case .code(let statement, let background):
            let statements = installation(replacing: statement, background: background)
            let access = rewriter.holderAccess(usedAt: places + [statement].compactMap { $0 })
            if let statement { rewriter.builder.replace(statement, with: lines(statements, at: statement)) }
            if let point = view.delegationPoint {
                for delegation in delegations { rewriter.builder.insert(statement: delegation, after: point) }
            }
            var methods = statement == nil ? [loadView(statements)] : []
            let type = graph.controller.type
            if let next = type.viewDidLoad?.declaration, next.parent?.parent == type.declaration,
                next.firstToken.startsLine, let method = methods.popLast()
            {
                rewriter.insert(member: method, before: next)
            }
            return rewriter.addToClassBody(
                holder: (rewriter.givens.isEmpty
                    ? "\(access)\(view.ownSetup == nil ? "let" : "lazy var") \(holder) = \(view.names.type)()"
                    : rewriter.holder(usedAt: places)) + shortcut, methods: methods, departure: departure)
        case .interface(let interface):
            reconnect(interface)
            return rewriter.addToClassBody(
                holder: "@IBOutlet \(rewriter.holderAccess(usedAt: places))var \(holder): \(view.names.type)!",
                methods: [], departure: departure)
        case .subtree(let binding, _):
            guard let value = binding.construction, let callee = value.base else { return [:] }
            for type in binding.writtenTypes { rewriter.builder.replace(type, with: view.names.type) }
            if view.isInitializer {
                rewriter.builder.replace(
                    value, with: lines([construction(adding: value.arguments.map(\.text), at: binding)], at: binding))
            } else {
                rewriter.builder.replace(callee, with: view.names.type)
            }
            return [:]
        case .existing: return [:]
        }
    }

    /// Where the refactoring itself writes the holder's name.
    private var places: [Node] {
        view.methods.filter { $0.run.call == nil }.map(\.run.member.node) + view.facades.flatMap(\.uses)
    }

    /// The controller's property for the list that it drives, on a line of its own.
    private var shortcut: String {
        guard let (list, type) = view.drivenList else { return "" }
        let access =
            list.declaration.isFilePrivate ? (list.declaration.hasModifier(.private) ? "private " : "fileprivate ") : ""
        return "\n\(access)var \(list.name): \(type) { \(holder).\(list.name) }"
    }

    private func loadView(_ statements: [String]) -> String {
        let body = statements.joined(separator: "\n").split(separator: "\n").map { "\t\($0)\n" }.joined()
        return "\(graph.overrideAccess)override func loadView() {\n\(body)}"
    }

    private var delegations: [String] { view.lateDelegates.map { "\(holder).\($0.name) = self" } }

    private func installation(replacing statement: Node?, background: String?) -> [String] {
        let wiring = (view.delegationPoint == nil ? delegations : []) + wiring(of: view.callbacks.map(\.method))
        guard let statement, statement.kind == .sequence else {
            // Only UIKit knows the frame, which is the window's and not the screen's.
            let settings = ["frame = view.frame"] + Self.rootSettings(background: background)
            return ["super.loadView()"] + settings.map { "\(holder).\($0)" } + wiring + ["view = \(holder)"]
        }
        let frame = statement.lastChild?.arguments.compactMap(\.firstChild?.text).filter { $0 != ".zero" } ?? []
        return frame.map { "\(holder).frame = \($0)" } + wiring + [
            "\(statement.firstChild?.text ?? "view") = \(holder)"
        ]
    }

    /// The call of the view's initializer. One closure trails.
    private func construction(adding leading: [String], at place: Node) -> String {
        let values = leading + arguments(view.methods.flatMap(\.parameters), at: place)
        guard view.callbacks.count == 1, let method = view.callbacks.first?.method else {
            return argumentList(
                values + view.callbacks.map { "\($0.name): \($0.method.relayClosure)" }, after: view.names.type)
        }
        return (values.isEmpty ? view.names.type : argumentList(values, after: view.names.type)) + " "
            + method.relayClosure
    }

    private mutating func reconnect(_ interface: InterfaceRoot) {
        let (document, owner) = (interface.document, interface.owner)
        let outlets = view.members.map(\.member).filter { $0.isOutlet }.map(\.name).sorted()
            .flatMap { interface.movableConnections(ofOutlet: $0) ?? [] }
        let edits =
            document.edits(settingClassOf: interface.view, to: view.names.type, like: owner)
            + [document.edit(addingOutlet: holder, from: owner, to: interface.view)]
            + document.edits(moving: outlets, to: interface.view)
        rewriter.builder.add(edits, to: document.path)
    }
}
