import Controllers
import Editing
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

        package var property: String { "\(storage) \(name): \(storage.contains("weak") ? type.optional : type)" }
        package var parameter: String { "\(name): \(type.escapingIfFunction)" }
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
            let signature = names.isEmpty ? "" : names.joined(separator: ", ") + " "
            return Dependency(
                name: method.name,
                type: respelling("(\(parameters.compactMap(\.annotatedType?.text).joined(separator: ", "))) -> Void"),
                argument: "{ [weak self] \(signature)in self?.\(method.name)(\(arguments.joined(separator: ", "))) }")
        }
        let link = linkType.map { type in
            Dependency(
                name: names.link, storage: plan.link.isWeak ? "private weak var" : "private unowned let", type: type,
                argument: "self")
        }
        return values + callbacks + leftoverCallbacks + [link].compactMap { $0 }
    }

    /// The name of the protocol that is generated, if one is.
    var generatedProtocolName: String? {
        if case .protocol(let host) = plan.link.kind, host.existingName == nil { names.hostProtocol } else { nil }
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
        return style.format(
            (availability + isolation + ["\(header) \(body)"]).joined(separator: "\n"))
    }

    /// The new class's first line, with the controller's availability and generic parameters.
    package func classHeader(supertypes: [String], inheritsIsolation: Bool) -> String {
        let home = graph.controller.type.declaration
        let generics = home.child(.genericParameterClause)?.text ?? ""

        let inheritance = supertypes.isEmpty ? "" : ": " + supertypes.joined(separator: ", ")
        let bounds = home.child(.whereClause).map { " " + $0.text } ?? ""
        return
            (availability + (inheritsIsolation ? [] : isolation) + [
                "final class \(names.type)\(generics)\(inheritance)\(bounds) {"
            ])
            .joined(separator: "\n")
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
        type.replacingTypeNames { plan.exposure.renamed[$0]?.name }
    }

    package var typeAliases: [String] { moved.typeAliases.map { "typealias \($0.name) = \($0.target)" }.uniqued() }

    package var isolation: [String] { graph.isolation }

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
