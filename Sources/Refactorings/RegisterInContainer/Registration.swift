import Controllers
import Editing
import Moves
import Semantics
import SourceText
import Syntax
import Workspace

/// Writes a controller's installer, lists it in the container, and makes the callers use its factory.
struct Registration: PlannedEdit {
    let destination: String
    private let construction: Construction
    private let container: SupportType
    private let factory: String
    private let graph: MemberGraph

    var otherSources: [Node] { container.sources + construction.calls.flatMap { [$0.node, $0.owner.declaration] } }

    init(of construction: Construction, in graph: MemberGraph, name: String?) throws(Refusal) {
        let stem = graph.controllerStem.isEmpty ? "Screen" : graph.controllerStem
        if let call = construction.calls.map(\.node).first(where: graph.model.mayRunOnOtherThread) {
            throw Refusal(
                "`\(graph.controller.name)` is made on another thread at \(graph.snapshot.place(of: call)), and a container is for the main thread. Make it there first."
            )
        }
        container = .container(in: graph)
        destination = try Names.typeName(
            requested: name, suggestions: [stem + "Installer", graph.controller.name + "Installer"], in: graph)
        guard destination != container.name else { throw Refusal("The name `\(destination)` is the container's.") }
        factory = Names.firstFree(of: ["make" + stem, "make\(stem)Screen"]) { name in
            construction.calls.allSatisfy { graph.analysis.isFree(memberName: name, in: $0.owner) }
        }
        (self.construction, self.graph) = (construction, graph)
    }

    var cost: Cost { Cost("adds a container for one screen", if: container.existing == nil) }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        let style = TextStyle(of: graph.home.text)
        let setup = try builder.take(statements: construction.setup, at: String(repeating: style.indentation, count: 3))
        if let first = construction.setup.first, let last = construction.setup.last {
            builder.replace(
                Departure.lines(around: first.range.lowerBound..<last.endWithTrailingComments, in: first.tree.text),
                near: first, with: "")
        }
        redirectCalls(into: &builder)
        let origins = [graph.home] + construction.setup.prefix(1).map(graph.snapshot.file).filter { $0 !== graph.home }
        let hasSingleton = construction.inputs.count < construction.arguments.count
        let file = NewFile(
            graph: graph,
            origins: hasSingleton
                ? (origins + construction.calls.prefix(1).map { graph.snapshot.file(of: $0.node) }) : origins)
        let path = graph.home.path.parent.appending(destination + ".swift")
        builder.create(
            path,
            text: file.text(named: path.name, declarations: [installer(setup: setup, style: style)], conditions: []),
            beside: graph.home.path)
        container.addInstaller(destination, in: graph, into: &builder)
        return try builder.finish()
    }

    private func redirectCalls(into builder: inout EditBuilder) {
        builder.replace(
            construction.calls.compactMap { call in call.node.base.map { ($0, call.reach) } }, withProperty: factory)
        for call in construction.calls.map(\.node) {
            let gone = zip(call.arguments, construction.arguments).filter {
                if case .singleton = $1.source { true } else { false }
            }.map(\.0)
            for argument in call.arguments where !gone.contains(argument) { builder.removeLabel(of: argument) }
            builder.remove(
                gone, from: call.arguments, in: (call.base?.range.upperBound ?? 0)..<call.range.upperBound,
                appending: [])
        }
        var seen: Set<Symbol> = []
        for owner in construction.calls.map(\.owner) where seen.insert(owner.symbol).inserted {
            // A subclass inherits the factory.
            guard !construction.calls.contains(where: { owner.baseClasses.contains($0.owner.symbol) }) else { continue }
            builder.insert(property: "var \(factory) = \(destination).\(factory)", into: owner)
        }
    }

    /// Swift 6 would pass a protocol's value as its concrete type, for which no factory is registered.
    private func unopened(_ input: (name: String, type: String)) -> String {
        let declaration = graph.analysis.type(named: input.type, at: graph.controller.type.declaration)?.declaration
        let isConcrete =
            declaration.map { $0.kind != .protocolDeclaration }
            ?? (input.type.hasSuffix("?") || input.type.hasPrefix("[")
                || SDK.lineage(ofTypeNamed: input.type).first.map { $0.kind != .protocolDeclaration } == true)
        return isConcrete ? input.name : "\(input.name) as \(input.type)"
    }

    private func installer(setup: String, style: TextStyle) -> String {
        let (type, inputs) = (graph.controller.name, construction.inputs)
        var singletons: [String] = []
        let arguments = construction.arguments.map { label, source in
            let value: String
            switch source {
            case .input(let name, _): value = inputs.count > 1 ? "input.\(name)" : name
            case .singleton(let text, let type):
                singletons.append("\t\tcontainer.register(\(type).self, lifetime: .singleton) { _ in \(text) }\n")
                value = "container.resolve(\(type).self)"
            }
            return (label.map { $0 + ": " } ?? "") + value
        }
        let typed = inputs.map { "\($0.name): \($0.type)" }
        let resolver = singletons.isEmpty ? "_" : "container"
        let head =
            inputs.isEmpty
            ? resolver : "(\(resolver), \(inputs.count > 1 ? "input: (\(typed.joined(separator: ", ")))" : typed[0]))"
        let given =
            inputs.count > 1
            ? "(\(inputs.map { "\($0.name): \($0.name)" }.joined(separator: ", ")))" : inputs.first.map(unopened)
        let local = setup.isEmpty ? nil : construction.calls[0].node.localHolder?.text
        let inner = String(repeating: style.indentation, count: 3)
        let body =
            [style.format(argumentList(arguments, after: (local.map { "let \($0) = " } ?? "") + type), at: inner)]
            + (local.map { [setup, "\(inner)return \($0)"] } ?? [])
        let opening = """
            \(graph.lenientIsolationLines)enum \(destination) {
            \tstatic func install(in container: \(container.name)) {
            \(singletons.uniqued().joined())\t\tcontainer.register(\(type).self) { \(head) in
            """
        let closing = """
            \t\t}
            \t}

            \tstatic func \(factory)(\(typed.joined(separator: ", "))) -> \(type) {
            \t\t\(container.name).app.resolve(\(type).self\(given.map { ", with: " + $0 } ?? ""))
            \t}
            }
            """
        return ([style.format(opening)] + body + [style.format(closing)]).joined(separator: "\n")
    }
}

extension MemberGraph {
    /// The main actor as UIKit has it: before Swift 6, code that is not on it may go on making controllers.
    fileprivate var lenientIsolationLines: String {
        isStatedIsolationStricter ? "@preconcurrency " + isolationLines : isolationLines
    }
}
