import Controllers
import Semantics
import Syntax

/// The model's types as a new file beside the controller writes them. Each is nil if it is unknown or out of reach there.
package struct TypeSpeller {
    package let graph: MemberGraph
    private var model: Model { graph.analysis.model }

    /// The type of an expression. An alias of a function is spelled out, so that the text shows a function.
    package func type(of expression: Node) -> String? {
        model.type(of: expression).flatMap { spelling(of: $0.showingFunction, at: expression) }
    }

    /// The type of what an assignment sets.
    package func type(ofTarget target: Node) -> String? {
        model.type(ofTarget: target).flatMap { spelling(of: $0, at: target) }
    }

    /// The type of a property where it is declared: its annotation, if that is whole.
    package func type(ofProperty binding: Node) -> String? {
        guard let written = binding.annotatedType, model.type(written: written) != nil else {
            return model.type(declaredBy: binding).flatMap { spelling(of: $0, at: binding) }
        }
        return written.subtree.contains { $0.qualifiers.contains("some") } ? nil : written.text
    }

    /// The type of a property, for the file of `user`.
    package func type(ofProperty binding: Node, for user: Node) -> String? {
        model.type(declaredBy: binding).flatMap { spelling(of: $0.showingFunction, at: user) }
    }

    /// A written type, for the file of `user`.
    package func type(written: Node, for user: Node) -> String? {
        model.type(written: written).flatMap { spelling(of: $0.showingFunction, at: user) }
    }

    /// The type of a parameter that would take a local's value.
    package func type(ofLocal name: Node) -> String? {
        guard let owner = name.parent, name.kind == .boundName, !name.declaresWeakVariable, !owner.isAutoclosure,
            owner.annotatedType?.qualifiers.contains("inout") != true
        else { return nil }
        let isEscaping = owner.kind != .parameter || owner.annotatedType?.qualifiers.contains("escaping") != false
        return model.type(ofVariable: name).flatMap { parameterSpelling(of: $0, at: name, isEscaping: isEscaping) }
    }

    /// The type of a parameter that would take an expression's value.
    package func parameterType(of value: Node) -> String? {
        guard value.kind != .namedType else { return nil }
        if let local = model.local(readBy: value), local.parent?.annotatedType?.qualifiers.contains("inout") != true {
            return type(ofLocal: local)
        }
        return model.type(of: value).flatMap { parameterSpelling(of: $0, at: value) }
    }

    /// The type of a parameter that would take a value to where it stands now.
    package func type(expectedOf value: Node) -> String? {
        guard !value.isPassedInout, !model.isAutoclosure(value) else { return nil }
        return model.type(expectedOf: value).flatMap {
            parameterSpelling(of: $0.plain, at: value, isEscaping: value.receivingCall == nil || model.mayEscape(value))
        }
    }

    /// The one type of several values. A literal takes that of the others.
    package func commonType(of values: [Operation], at place: Node) -> String? {
        model.commonType(of: values, at: place).flatMap { spelling(of: $0.showingFunction, at: place) }
    }

    private func parameterSpelling(of type: SwiftType, at place: Node, isEscaping: Bool = true) -> String? {
        spelling(of: type, at: place).map { type.signature != nil && isEscaping ? "@escaping " + $0 : $0 }
    }

    private func spelling(of type: SwiftType, at place: Node) -> String? {
        model.spelling(of: type, at: place, spellsAny: graph.spellsAny)
    }
}

extension MemberGraph {
    package var speller: TypeSpeller { TypeSpeller(graph: self) }
}
