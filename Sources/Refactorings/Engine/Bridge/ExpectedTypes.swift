import Controllers
import Syntax
import Workspace

extension MemberGraph {
    /// The types that `self` must have as a value: none if any object will do, nil if that is not evident.
    func expectedTypes(ofSelf value: Node) -> [String]? {
        if value.targetActionCall != nil || value.parent?.parent?.kind == .interpolatedString { return [] }
        if let next = value.nextSibling, next.kind == .cast, next.text.hasPrefix("as ") {
            return next.type.flatMap(names)
        }
        if let target = value.assignedTarget { return expectedTypes(ofAssignmentTo: target) }
        if let call = value.receivingCall, let argument = value.parent { return expectedTypes(of: argument, in: call) }
        let neighbors = value.parent?.kind == .sequence ? [value.previousSibling, value.nextSibling] : []
        return neighbors.contains { $0?.text == "===" || $0?.text == "!==" } ? [] : nil
    }

    private func expectedTypes(ofAssignmentTo target: Node) -> [String]? {
        guard let name = target.name, let receiver = target.base else { return nil }
        guard let type = analysis.inferType(of: receiver) else { return nil }
        if let property = type.type.flatMap({ analysis.members(named: name, of: $0).first(where: \.isProperty) }) {
            return property.node.annotatedType.flatMap(names)
        }
        // The system and its imitators name these protocols after the class.
        guard name == "delegate" || name == "dataSource", let external = analysis.externalClass(of: type) else {
            return nil
        }
        let expected = external + name.capitalizingFirst
        return analysis.allConformances(of: controller.type).contains { $0.name.hasPrefix(expected) } ? [expected] : nil
    }

    private func expectedTypes(of argument: Node, in call: Node) -> [String]? {
        guard let name = call.calleeName, let position = call.arguments.firstIndex(of: argument) else { return nil }
        let functions =
            call.base?.qualifiedName.flatMap { analysis.type(named: $0, at: call) }
            .map { analysis.lineage(of: $0).flatMap { $0.members(named: "init") }.map(\.declaration) }
            ?? snapshot.functions(named: name, near: home)
        let types = functions.compactMap { $0.parameters(matching: call.arguments)?[position] }.map {
            $0.annotatedType.flatMap(names)
        }
        return types.allSatisfy { $0 == types.first } ? types.first ?? nil : nil
    }

    private func names(in written: Node) -> [String]? {
        if [.optionalType, .unwrappedType].contains(written.kind) { return written.firstChild.flatMap(names) }
        let names = written.composedNames
        guard !names.isEmpty,
            names.count > 1 || analysis.inferType(written: written) != nil
                || snapshot.type(named: names[0], at: written) != nil
        else { return nil }
        return names.flatMap { snapshot.expanding($0, at: written) }.map(\.name).filter {
            $0 != "Any" && $0 != "AnyObject"
        }
    }
}
