import Controllers
import Editing
import Foundation
import Semantics
import SourceText
import Syntax

/// A method that uses no instance state, in the form that it takes outside the controller.
package struct MovedMethod: Sendable {
    /// The value that becomes `self`.
    package struct Receiver: Sendable {
        package let type: ExtendedType
        /// The parameters that go, each with the property that stands in for it, or nil for the value itself.
        package let parameters: [(parameter: Node, property: String?)]
        /// The expression that gives the value, by call.
        package let values: [Node: Node]

        package init(type: ExtendedType, parameters: [(parameter: Node, property: String?)], values: [Node: Node]) {
            (self.type, self.parameters, self.values) = (type, parameters, values)
        }
    }

    package let calls: MethodCalls
    package let name: String
    package var receiver: Receiver?
    package var state: [PassedState]
    package var isProperty: Bool
    package var isIsolated: Bool

    package init(
        calls: MethodCalls, name: String, receiver: Receiver? = nil, state: [PassedState] = [],
        isProperty: Bool = false, isIsolated: Bool = false
    ) {
        self.calls = calls
        self.name = name
        self.receiver = receiver
        self.state = state
        self.isProperty = isProperty
        self.isIsolated = isIsolated
    }

    package var method: Member { calls.method }
    private var declaration: Node { method.declaration }

    /// Whether a parameter could be `self` or one of its properties, as far as the method itself shows.
    package static func canGiveUp(_ parameter: Node, analysis: Analysis) -> Bool {
        guard let clause = parameter.parent, let name = parameter.child(.boundName), parameter.initialValue == nil,
            parameter.attributes.isEmpty, parameter.annotatedType?.kind != .qualifiedType,
            !clause.hasInnerComment
        else { return false }
        let uses = analysis.model.uses(ofLocal: name)
        return !uses.isEmpty
            && uses.allSatisfy {
                $0.kind == .identifier && $0.enclosingType == parameter.enclosingType
                    && $0.parent?.parent?.kind != .capture
            }
    }

    /// Whether an argument can stand before a dot and keep its type, and the arguments before it have no effects.
    package static func canLead(_ value: Node, in call: Node) -> Bool {
        let isChain = sequence(first: value, next: \.base).allSatisfy {
            [.identifier, .memberAccess, .forceUnwrap, .subscriptCall].contains($0.kind)
                || ($0.kind == .selfExpression && $0 != value)
        }
        let earlier = call.arguments.prefix { !$0.contains(value) }
        return isChain && !earlier.contains { $0.subtree.contains { $0.kind == .call || $0.isPassedInout } }
            && call.tokenIndices.dropFirst().prefix {
                $0 <= call.children(.argument).last?.tokenIndices.upperBound ?? 0
            }
            .allSatisfy { call.tree.comments(beforeToken: $0).isEmpty }
    }

    /// Rewrites the declaration in place.
    func rewriteDeclaration(into builder: inout EditBuilder, graph: MemberGraph, indentation: String) throws(Refusal) {
        let dropped: [Keyword] = [.private, .fileprivate, .internal, .static, .class, .final]
        for modifier in declaration.modifiers where dropped.contains(modifier.firstToken.keyword) {
            builder.remove(modifier: modifier)
        }
        if isIsolated, !declaration.hasAttribute("MainActor") {
            for attribute in graph.isolation {
                builder.insertFirst(attribute + "\n" + indentation, before: declaration)
            }
        }
        guard let clause = declaration.child(.parameterClause) else { return }
        for (parameter, _) in receiver?.parameters ?? [] { _ = try builder.take(parameter.range, near: parameter) }
        if isProperty, let result = declaration.annotatedType {
            builder.replace(
                declaration.introducer.range.lowerBound..<result.range.lowerBound, near: declaration,
                with: "var \(name): ")
        } else {
            if name != method.name { builder.replace(method.nameRange, near: declaration, with: name) }
            builder.remove(
                receiver?.parameters.map(\.parameter) ?? [], from: clause.children(.parameter), in: clause.range,
                appending: state.map { "\($0.name): \($0.type)" })
        }
        for value in state {
            for use in value.uses where use.text != value.name { builder.replace(use, with: value.name) }
        }
        guard let receiver else { return }
        let kept = Set(
            declaration.parameters.filter { own in !receiver.parameters.contains { $0.parameter == own } }.compactMap(
                \.name) + state.map(\.name))
        let code = [declaration.body].compactMap(\.self)
        for (parameter, property) in receiver.parameters {
            for use in parameter.child(.boundName).map(graph.analysis.model.uses(ofLocal:)) ?? [] {
                guard let property else {
                    builder.replaceWithSelf(use, reserved: kept, within: code, analysis: graph.analysis)
                    continue
                }
                let isImplicit = builder.isImplicit(
                    property, at: use, reserved: kept, within: code, analysis: graph.analysis)
                if !isImplicit || property != use.text {
                    builder.replace(use, with: (isImplicit ? "" : "self.") + property)
                }
            }
        }
    }

    /// The moved text with its parameters under the first again, if that is how they stood.
    func aligningParameters(in text: String) -> String {
        let source = declaration.tree.text
        func column(of node: Node) -> Int {
            node.range.lowerBound - source.start(ofLine: source.line(at: node.range.lowerBound))
        }
        var lines = text.components(separatedBy: "\n")
        guard let first = declaration.parameters.first, !first.firstToken.startsLine,
            let head = lines.firstIndex(where: { $0.contains("func \(name)(") }),
            let opening = lines[head].range(of: "func \(name)(")
        else { return text }
        let aligned = declaration.parameters.filter { $0.firstToken.startsLine && column(of: $0) == column(of: first) }
        let padding = String(lines[head][..<opening.upperBound].map { $0 == "\t" ? $0 : " " })
        for index in lines.indices.dropFirst(head + 1).prefix(aligned.count) {
            let content = lines[index].drop { $0 == " " || $0 == "\t" }
            guard aligned.contains(where: { content.hasPrefix($0.text.prefix { $0 != ":" } + ":") }) else { break }
            lines[index] = padding + content
        }
        return lines.joined(separator: "\n")
    }

    /// Rewrites one use. Those in its arguments must be done already.
    package func rewrite(use: Node, into builder: inout EditBuilder) throws(Refusal) {
        guard let receiver, let call = use.suffix, let value = receiver.values[call] else {
            if use.text != name { builder.replace(use, with: name) }
            return
        }
        let target = try builder.take(value.range, near: value)
        let matched = declaration.parameters(matching: call.arguments) ?? []
        let gone = zip(call.arguments, matched).filter { _, own in receiver.parameters.contains { $0.parameter == own }
        }.map(\.0)
        for argument in gone { _ = try builder.take(argument.range, near: argument) }
        guard !isProperty else { return builder.replace(call, with: "\(target).\(name)") }
        builder.replace(use, with: "\(target).\(name)")
        let listed = call.children(.argument)
        let end =
            listed.last.map { call.tree.tokens[$0.tokenIndices.upperBound].range.upperBound } ?? use.range.upperBound
        let owner = use.base.map { $0.text + "." } ?? ""
        builder.remove(
            gone, from: listed, in: use.range.upperBound..<end,
            appending: state.map { "\($0.name): \(owner)\($0.name)" })
    }
}
