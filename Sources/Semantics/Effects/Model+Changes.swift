import Syntax
import Workspace

/// Which code can change a variable.
extension Model {
    /// Whether a closure or a local function has a local, other than one in `code`.
    package func isCaptured(_ local: Node, outside code: [Node] = []) -> Bool {
        uses(ofLocal: local).contains { use in
            !code.contains { $0.contains(use) } && use.ancestors.contains { $0.kind.givesValue && !$0.contains(local) }
        }
    }

    /// Whether a call that is not in sight could change a location, which it can do only through the app's own code.
    func mayChangeElsewhere(_ location: Effects.Location) -> Bool {
        guard case .variable(let name) = location, let binding = name.parent else { return true }
        let isOutlet = binding.wholeDeclaration.hasAttribute("IBOutlet")
        guard !name.declaresWeakVariable || isOutlet else { return true }
        if name.isLocal || binding.kind == .parameter {
            return uses(ofLocal: name).contains { use in
                use.ancestors.contains { $0.kind.givesValue && !$0.contains(name) } && mayChange(valueAt: use)
            }
        }
        return knownChanges.value(for: binding) { isChangedAfterInitialization(binding, isOutlet: isOutlet) }
    }

    private func isChangedAfterInitialization(_ binding: Node, isOutlet: Bool) -> Bool {
        let declaration = binding.wholeDeclaration
        // Objective-C, a wrapper and another module can change it unseen.
        let isOpen =
            !declaration.attributes.isEmpty || declaration.isExported
            || declaration.hasModifier(.override)
            || (binding.enclosingType?.hasAttribute("objcMembers") == true && !declaration.isFilePrivate)
        guard isOutlet || !isOpen, let text = binding.name else { return true }
        let uses =
            declaration.isFilePrivate
            ? binding.tree.nodes(spelling: text) : snapshot.nodes(spelling: text, near: snapshot.file(of: binding))
        return uses.contains { use in
            guard use.kind != .boundName,
                use.ancestors.first(where: \.kind.givesValue)?.kind != .initializerDeclaration
                    || use.base.map({ $0.name != "self" }) == true
            else { return false }
            guard use.chainEnd.parent?.kind != .keyPath else { return !isOutlet }
            guard use.isAssignmentTarget || !isOutlet, case let meant = declarations(of: use),
                meant.isEmpty
                    || meant.contains(where: {
                        $0 == binding || $0.enclosingType?.kind == .protocolDeclaration
                            || $0.wholeDeclaration.hasModifier(.override)
                    })
            else { return false }
            return mayChange(valueAt: use)
        }
    }

    /// Whether the chain that starts at `value` could change the value itself, and not just an object that it refers to.
    package func mayChange(valueAt value: Node) -> Bool {
        let inference = Inference(self)
        for link in sequence(first: value, next: \.suffix) {
            if link.withPostfixMarks.isAssignmentTarget || link.isPassedInout { return true }
            guard let next = link.suffix else { return false }
            guard next.kind != .call else { return false }
            if holdsObject(link, inference: inference) { return false }
            guard next.kind == .memberAccess else { continue }
            if let call = next.enclosingCall {
                let overloads = inference.resolve(call)
                return overloads.isEmpty || overloads.contains { $0.declaration?.hasModifier(.mutating) == true }
            }
            if inference.candidates(for: next).contains(where: { $0.node.wholeDeclaration.hasModifier(.lazy) }) {
                return true
            }
        }
        return false
    }

    private func holdsObject(_ value: Node, inference: Inference) -> Bool {
        let type = inference.unchainedType(of: value)
        if let isObject = isReference(type.nonOptional, at: value) { return isObject }
        // Whatever its type is, only an object can be weak or an outlet.
        let variable = inference.variable(among: inference.candidates(for: value.unwrapped))?.node
        let name = variable?.child(.boundName) ?? variable
        return name?.declaresWeakVariable == true || variable?.wholeDeclaration.hasAttribute("IBOutlet") == true
    }
}
