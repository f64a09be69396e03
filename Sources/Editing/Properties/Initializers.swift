import Controllers
import Semantics
import Syntax

extension MemberGraph {
    /// The properties in which an initializer stores its parameters.
    package func properties(givenTo initializer: Member) -> [Member] {
        let names = initializer.declaration.parameters.compactMap(\.name)
        return references(in: initializer).filter { $0.node.isAssignmentTarget && names.contains($0.name) }.flatMap(
            \.members)
    }

    /// The one initializer that makes every instance, if a further parameter changes none of its callers.
    package func onlyInitializer(taking name: String) -> Member? {
        let type = controller.type
        let working = type.members.filter { member in
            member.kind == .initializer && !member.declaration.hasModifier(.convenience)
                && !(member.declaration.body?.firstChild?.calleeName == "fatalError"
                    && member.declaration.body?.firstChild == member.declaration.body?.lastChild)
        }
        guard working.count == 1, let only = working.first, case let declaration = only.declaration,
            declaration.modifiers.isEmpty, declaration.attributes.isEmpty, subclasses.isEmpty,
            !declaration.parameters.contains(where: { $0.name == name || $0.label == name }),
            declaration.parameters.last?.annotatedType.map({
                !$0.text.contains("->") && !$0.text.contains("@escaping") && !$0.text.hasSuffix("...")
            }) ?? true,
            !declaration.parameters.isEmpty || bases.isEmpty,
            !analysis.inheritedMembers(named: "init", of: type).contains(where: {
                $0.part.kind == .protocolDeclaration
            }),
            !snapshot.objectiveCMentions(controller.name)
        else { return nil }
        let isCalledPlainly = analysis.creations(of: type).allSatisfy {
            if case .code = $0 { true } else { false }
        }
        return isCalledPlainly ? only : nil
    }
}

extension EditBuilder {
    /// Makes an initializer store its parameter of that name, after the others that it stores.
    package mutating func insert(storing name: String, in initializer: Node) {
        guard let body = initializer.body else { return }
        let assignments = body.children.prefix {
            $0.firstChild?.isAssignmentTarget == true && $0.firstChild?.base?.kind == .selfExpression
                && $0.firstToken.startsLine
        }
        if let last = assignments.last {
            insert(statement: "self.\(name) = \(name)", after: last)
        } else {
            insert(statements: ["self.\(name) = \(name)"], atTopOf: body, separated: false)
        }
    }
}
