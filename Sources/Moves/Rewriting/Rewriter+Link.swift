import Controllers
import Editing
import Foundation
import Naming
import SourceText
import Syntax

/// The generated code that ties the new object to the controller.
extension Rewriter {
    /// Something that the new object is given when it is made.
    package struct Dependency {
        package let name: String
        /// The modifiers and keyword of its property, such as `private unowned let`.
        let storage: String
        package let type: String
        /// What the controller passes.
        package let argument: String

        package init(name: String, storage: String = "private let", type: String, argument: String) {
            self.name = name
            self.storage = storage
            self.type = type
            self.argument = argument
        }

        /// The controller as one of its protocols, which it is handed on as at `uses`.
        package init(name: String, adopting protocolName: String, at uses: [Node], in graph: MemberGraph) {
            let isOptional = uses.allSatisfy { graph.model.type(expectedOf: $0)?.wrapped != nil }
            self.init(
                name: name, storage: isOptional ? "private weak var" : "private unowned let",
                type: graph.existential(
                    graph.isClassProtocol(protocolName) ? protocolName : "AnyObject & " + protocolName),
                argument: "self")
        }

        package var property: String { "\(storage) \(name): \(storage.contains("weak") ? type.optional : type)" }
        package var parameter: String { "\(name): \(type.escapingIfFunction)" }

        /// A closure that holds the controller as `weak` or `unowned`. A body of several lines starts with a line break.
        package static func closure(holding hold: String, taking parameters: [String], body: String) -> String {
            let head = "{ [\(hold) self] \(parameters.isEmpty ? "" : parameters.joined(separator: ", ") + " ")in"
            return body.hasPrefix("\n") ? head + body + "\n}" : "\(head) \(body) }"
        }
    }

    package var dependencies: [Dependency] {
        guard plan.request.links != .outlet else { return [] }
        let values = move.values.map { value in
            let name = value.node.tree.text[value.nameRange]
            return Dependency(
                name: name,
                type: graph.speller.type(ofProperty: value.node).map(resolvingFunctionAlias).map(respelling)
                    ?? "",
                argument: name)
        }
        let callbacks = plan.link.callbacks.map { method in
            let parameters = method.declaration.parameters
            let names = parameters.enumerated().map { index, parameter in
                parameter.name.flatMap { isPlainIdentifier($0) ? $0 : nil } ?? "argument\(index + 1)"
            }
            let arguments = zip(parameters, names).map { parameter, name in
                (parameter.label.map { "\($0): " } ?? "") + name
            }

            return Dependency(
                name: method.name,
                type: respelling("(\(parameters.compactMap(\.annotatedType?.text).joined(separator: ", "))) -> Void"),
                argument: Dependency.closure(
                    holding: "weak", taking: names, body: "self?.\(method.name)(\(arguments.joined(separator: ", ")))"))
        }
        let link = linkType.map { type in
            Dependency(
                name: names.link, storage: plan.link.isWeak ? "private weak var" : "private unowned let", type: type,
                argument: "self")
        }
        let delegations = plan.link.delegations.map {
            Dependency(name: $0.name, adopting: respelling($0.protocolName), at: $0.uses, in: graph)
        }
        let questions = plan.link.questions.map { question in
            let arguments = question.parameters.map { ($0.label.map { "\($0): " } ?? "") + $0.name }
            return Dependency(
                name: question.name,
                type: respelling("(\(question.parameters.map(\.type).joined(separator: ", "))) -> \(question.result)"),
                argument: Dependency.closure(
                    holding: "unowned", taking: question.parameters.map(\.name),
                    body: "self." + question.name + (question.isCall ? "(\(arguments.joined(separator: ", ")))" : "")))
        }
        return values + delegations + questions + callbacks + givens + [link].compactMap { $0 }
    }

    /// The name of the protocol that is generated, if one is.
    var generatedProtocolName: String? {
        plan.link.generatesProtocol ? names.hostProtocol : nil
    }

    package var hostProtocol: String? {
        guard case .protocol(let host) = plan.link.kind, let name = generatedProtocolName else { return nil }
        let requirements = host.requirements.map { "\t" + qualifyingNestedTypes(in: $0.text) }
        let refined = ((host.refinesAnyObject ? [] : ["AnyObject"]) + host.inherited).joined(separator: ", ")
        let header = plan.request.links == .outlet ? "@objc protocol \(name)" : "protocol \(name): \(refined)"
        let body =
            requirements.isEmpty
            ? "{}"
            : "{\n\(requirements.sorted { $0.hasPrefix("\tvar") && !$1.hasPrefix("\tvar") }.joined(separator: "\n"))\n}"
        let isolation = isolation(isLenient: move.ties.map(\.node).contains(where: graph.model.mayRunOnOtherThread))
        return style.format(
            (availability + isolation + ["\(header) \(body)"]).joined(separator: "\n"))
    }

    /// The new class's first line, with the controller's availability and generic parameters.
    package func classHeader(supertypes: [String], inheritsIsolation: Bool) -> String {
        let isolation = inheritsIsolation ? [] : isolation(isLenient: plan.isUsedOffMainActor)
        let home = graph.controller.type.declaration
        let generics = home.child(.genericParameterClause)?.text ?? ""

        let inheritance = supertypes.isEmpty ? "" : ": " + supertypes.joined(separator: ", ")
        let bounds = home.child(.whereClause).map { " " + $0.text } ?? ""
        let header = "final class \(names.type)\(generics)\(inheritance)\(bounds) {"
        return style.format((availability + isolation + [header]).joined(separator: "\n"))
    }

    /// A type or a signature from the controller, spelled for use outside it.
    package func qualifyingNestedTypes(in code: String) -> String {
        code.replacingTypeNames { word in
            graph.nestedType(named: word).map { "\(graph.qualifier(of: $0)).\(word)" }
                ?? plan.exposure.renamed[word]?.name
        }
    }

    /// A type from the controller, spelled for use in the new class, which has aliases for nested types.
    package func respelling(_ type: String) -> String {
        placingMovedTypes(in: type, after: "").replacingTypeNames { plan.exposure.renamed[$0]?.name }
    }

    /// A type with `qualifier` in place of the controller's name before each nested type that moves.
    func placingMovedTypes(in type: String, after qualifier: String) -> String {
        let moved = Set(move.members.filter { $0.kind == .type }.map(\.name))
        let bare = moved.reduce(type) { type, name in
            type.replacingOccurrences(
                of: #"\b"# + NSRegularExpression.escapedPattern(for: graph.controllerType + "." + name) + #"\b"#,
                with: NSRegularExpression.escapedTemplate(for: name), options: .regularExpression)
        }
        return bare.replacingTypeNames { moved.contains($0) ? qualifier + $0 : nil }
    }

    package var typeAliases: [String] { moved.typeAliases.map { "typealias \($0.name) = \($0.target)" }.uniqued() }

    package var isolation: [String] { graph.isolation }

    /// Swift 5 mode lets code on any thread touch a controller. A lenient type lets it too.
    private func isolation(isLenient: Bool) -> [String] { isolation.map { isLenient ? "@preconcurrency " + $0 : $0 } }

    /// The controller's `@available` attributes, and those of the types around it.
    package var availability: [String] {
        plan.request.context.map { Array($0.availability.prefix(1)) }.flatMap { $0.isEmpty ? nil : $0 }
            ?? graph.controller.type.declaration.availability
    }

    package var linkType: String? {
        switch plan.link.kind {
        case .none, .callbacks: return nil
        case .controller: return graph.controllerType
        case .protocol(let host):
            let name = host.existingName ?? names.hostProtocol
            let isExistential = host.existingName == nil || (!host.isClassBound && name != "AnyObject")
            return isExistential ? graph.existential(name) : name
        }
    }

    /// A parameter of function type must say that it escapes, which an alias would hide.
    private func resolvingFunctionAlias(_ type: String) -> String {
        let alias = graph.snapshot.type(
            named: type,
            at: graph.controller.type.declaration.lastChild?.firstChild ?? graph.controller.type.declaration)?.node
        return alias?.kind == .typeAliasDeclaration && alias?.type?.isFunctionType == true
            ? alias?.type?.text ?? type : type
    }
}
