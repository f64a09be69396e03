import Controllers
import Editing
import Moves
import Semantics
import SourceText
import Syntax

/// Turns the plan for a view into edits.
struct ViewWriter {
    let view: ViewExtraction
    var rewriter: Rewriter

    var graph: MemberGraph { view.graph }
    var style: TextStyle { rewriter.style }
    var holder: String { view.names.holder }

    init(for view: ViewExtraction) {
        self.view = view
        rewriter = Rewriter(plan: view.plan, names: view.names)
    }

    mutating func write() throws(Refusal) -> WorkspaceEdit {
        if view.root.isMadeOnFirstUse { rewriter.givens = view.givens.map(\.dependency) }
        rewriteMovedCode()
        for facade in view.facades { facade.redirectUses(to: holder, into: &rewriter.builder) }
        let departure = rewriter.departure(dropping: []) { _ in false }
        var replacements: [Node: String] = [:]
        var methods: [String] = []
        for (run, name, parameters) in view.methods {
            if run.call != nil {
                passArguments(parameters, toHelperOf: run)
                continue
            }
            let body = try rewriter.carry(
                statements: run.nodes, in: departure, at: style.indentation + style.indentation)
            if view.isInitializer {
                methods += initializers(parameters: parameters, body: body)
            } else if run.anchor == view.ownSetup {
                methods.insert(method("private func \(name)() {", body: body), at: 0)
                if run.loadsView { replacements[run.anchor] = "loadViewIfNeeded()" }
            } else {
                methods.append(
                    method(argumentList(parameters.map(declaration), after: "func \(name)") + " {", body: body))
                replacements[run.anchor] = lines(
                    preparation(for: run, at: run.anchor) + [
                        argumentList(arguments(parameters, at: run.anchor), after: "\(holder).\(name)")
                    ], at: run.anchor)
            }
        }
        let carried = try rewriter.carryMembers(in: departure)
        let companions = try rewriter.carryCompanions(in: departure)
        replacements.merge(install(departure: departure)) { call, _ in call }
        departure.remove(into: &rewriter.builder, replacements: replacements)

        let delegates = view.lateDelegates.map { "weak var \($0.name): \($0.type.optional)" }
        let properties =
            [(delegates + view.callbacks.map(property(for:))).joined(separator: "\n")] + view.facades.map(\.declaration)
        let opening = properties.filter { !$0.isEmpty }.map { style.format($0, at: style.indentation) }
        let actions = view.callbacks.map { $0.method.relayAction(calling: $0.name + (view.isInitializer ? "" : "?")) }
        if case .existing(let property, let type) = view.root.installation {
            return try rewriter.finish(
                adding: carried, opening: opening,
                methods: methods + actions.map { style.format($0, at: style.indentation) },
                companions: companions.map(\.text), to: type, heldBy: property)
        }
        let header =
            graph.controller.type.declaration.availability + [
                style.format("final class \(view.names.type): \(view.root.base.name) {")
            ]
        let setup = view.methods.first { $0.run.anchor == view.ownSetup }.map { "\n\t\($0.name)()" } ?? ""
        var initializers =
            rewriter.givens.isEmpty && !setup.isEmpty
            ? ["override init(frame: CGRect) {\n\tsuper.init(frame: frame)\(setup)\n}"] : []
        if !rewriter.givens.isEmpty || !setup.isEmpty { initializers.append(rewriter.unavailableCoderInitializer()) }
        let body = rewriter.classBody(
            carried: carried, generated: actions,
            opening: initializers.map { style.format($0, at: style.indentation) } + methods,
            properties: properties.filter { !$0.isEmpty }, superCall: "super.init(frame: .zero)" + setup)
        return try rewriter.finish(
            declaration: (departure.strays + header + [body, "}"]).joined(separator: "\n"), companions: companions)
    }

    // MARK: Methods

    func declaration(of parameter: ViewRun.Parameter) -> String {
        "\(parameter.hasLabel ? "" : "_ ")\(parameter.name): \(rewriter.respelling(parameter.type))"
    }

    func arguments(_ parameters: [ViewRun.Parameter], at place: Node) -> [String] {
        parameters.map { parameter in
            let label = parameter.hasLabel ? parameter.name + ": " : ""
            switch parameter.argument {
            case .controller: return label + "self"
            case .local(let name): return label + name.quotedIfKeyword
            case .property(let name):
                let isHidden = graph.analysis.model.hasLocal(named: name, at: place)
                return label + (isHidden ? "self." : "") + name.quotedIfKeyword
            }
        }
    }

    /// `head` has a tab for each level, and `body` is laid out already.
    func method(_ head: String, body: String) -> String {
        [style.format(head, at: style.indentation), body, style.indentation + "}"].joined(separator: "\n")
    }

    /// Statements, with a tab for each level, that start where `node` does.
    func lines(_ statements: [String], at node: Node) -> String {
        String(
            TextStyle(of: node.tree.text).format(statements.joined(separator: "\n"), at: node.indentation).dropFirst(
                node.indentation.count))
    }

    /// What the controller does before it calls a run's method.
    private func preparation(for run: ViewRun, at place: Node) -> [String] {
        (run.loadsView ? ["loadViewIfNeeded()"] : [])
            + (view.root.isInstalledInCode ? [] : wiring(of: run.relays.map(\.method)))
    }

    private mutating func passArguments(_ parameters: [ViewRun.Parameter], toHelperOf run: ViewRun) {
        guard let call = run.call, let clause = run.member.declaration.child(.parameterClause), let callee = call.base
        else { return }
        let prefix = String(repeating: " ", count: callee.text.count + holder.count + 5)
        func list(_ elements: [String], at node: Node) -> String {
            String(lines([argumentList(elements, after: prefix)], at: node).dropFirst(prefix.count))
        }
        rewriter.builder.replace(clause, with: list(parameters.map(declaration), at: run.member.declaration))
        rewriter.builder.replace(
            callee.range.upperBound..<call.range.upperBound, near: call,
            with: list(arguments(parameters, at: call), at: call))
        if case let before = preparation(for: run, at: call), !before.isEmpty {
            rewriter.builder.insertFirst(
                TextStyle(of: call.tree.text).endingLines(of: lines(before, at: call) + "\n" + call.indentation),
                before: call)
        }
    }

    // MARK: Actions

    private func property(for callback: (method: Member, name: String)) -> String {
        let type = callback.method.relayType
        return view.isInitializer ? "private let \(callback.name): \(type)" : "var \(callback.name): \(type.optional)"
    }

    /// The statements that give the view its closures for these methods.
    func wiring(of methods: [Member]) -> [String] {
        view.callbacks.filter { methods.contains($0.method) }.map {
            "\(holder).\($0.name) = \($0.method.relayClosure)"
        }
    }

    // MARK: The initializer

    var takesFrame: Bool {
        view.isInitializer
            && (view.root.isInstalledInCode || view.root.local?.binding?.value?.arguments.isEmpty == false)
    }

    private func initializers(parameters: [ViewRun.Parameter], body: String) -> [String] {
        let list =
            (takesFrame ? ["frame: CGRect"] : []) + parameters.map(declaration)
            + view.callbacks.map { "\($0.name): @escaping \($0.method.relayType)" }
        var opening = view.callbacks.map { "self.\($0.name) = \($0.name)" }
        if case .code(_, let background) = view.root.installation {
            opening +=
                ["super.init(frame: frame)"]
                + Self.rootSettings(background: background).map { setting in
                    parameters.contains { setting.hasPrefix($0.name + " ") } ? "self." + setting : setting
                }
        } else {
            opening.append("super.init(frame: \(takesFrame ? "frame" : ".zero"))")
        }
        let head = argumentList(list, after: list == ["frame: CGRect"] ? "override init" : "init") + " {"
        return [
            method(([head] + opening.map { "\t" + $0 } + [""]).joined(separator: "\n"), body: body),
            style.format(
                rewriter.unavailableCoderInitializer(isFailable: !view.root.base.isStack), at: style.indentation),
        ]
    }
}

extension String {
    fileprivate var quotedIfKeyword: String { isPlainIdentifier(self) ? self : "`\(self)`" }
}
