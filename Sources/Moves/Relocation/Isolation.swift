import Controllers
import Naming
import Semantics
import Syntax
import Workspace

/// Whether code needs the main actor once it is outside the controller. In doubt it does.
extension MemberGraph {
    /// Whether a type that states its actor is checked more strictly than the controller, as it is before Swift 6.
    package var isStatedIsolationStricter: Bool {
        !isolation.isEmpty && (targets.isEmpty || targets.contains { $0.swiftVersion ?? 5 < 6 })
    }

    package func needsMainActor(_ move: Move) -> Bool {
        let code = move.nodes.flatMap(\.subtree).filter(move.contains)
        let leavesTheThread = code.contains { node in
            node.hasEffect(.async) || (node.kind == .effectExpression && node.firstToken.keyword == .await)
                || (node.kind == .closure && model.mayEscape(node)) || node.name == "MainActor"
        }
        let place = move.nodes.first ?? controller.type.declaration
        return leavesTheThread || move.request.repeatedTypes.contains { !isFree(written: $0, at: place) }
            || move.references.contains { !isFree($0, in: move) }
            || code.contains { [.memberAccess, .implicitMember].contains($0.kind) && mayReachMainActor($0) }
    }

    /// The same for statements that use no instance, and do not leave the controller.
    package func mayNeedMainActor(_ code: [Node]) -> Bool {
        needsMainActor(Move(MoveRequest(graph: self, regions: code), moving: []) { _ in false })
    }

    /// Whether what is asked of a constant, which moves along, may be on the main actor.
    func mayReachMainActor(through use: Reference) -> Bool {
        use.members.contains { member in
            speller.type(ofProperty: member.node).map { !isFree(written: $0, at: use.node) } ?? true
        }
    }

    private func isFree(_ reference: Reference, in move: Move) -> Bool {
        if !reference.members.isEmpty {
            return reference.members.allSatisfy {
                move.moves($0) || ($0.isStatic && $0.isConstant && $0.node.initialValue?.kind == .literal)
                    || ($0.kind == .type && isFree(written: reference.name, at: reference.node))
            }
        }
        if reference.name.isSpelledAsType || reference.node.kind.isType {
            return isFree(written: reference.name, at: reference.node)
                || (reference.node.suffix?.kind == .call && reference.name == "NSLocalizedString")
        }
        let globals = snapshot.visible(snapshot.index.globals[reference.name] ?? [], from: home)
        return !analysis.isUndeclared(reference)
            && !globals.contains { mayHandOutIsolation($0.node.child(.patternBinding) ?? $0.node) }
    }

    /// Whether any thread may use values of a type.
    private func isFree(written type: String, at place: Node) -> Bool {
        type.split { !$0.isLetter && !$0.isNumber && !"_.".contains($0) }.map(String.init).filter(\.isSpelledAsType)
            .allSatisfy { name in
                guard place.genericBounds(of: name) == nil else { return true }
                guard let symbol = snapshot.type(named: name, at: place) else {
                    let outer = String(name.prefix { $0 != "." })
                    return outer == "Self" || outer == "Swift" || SDK.holdsOnlyData(typeNamed: outer)
                }
                guard symbol.node.kind != .typeAliasDeclaration else {
                    return symbol.node.type?.text.words.allSatisfy(SDK.holdsOnlyData) == true
                }
                let declared = analysis.type(symbol)
                let hasUnknownBase =
                    symbol.node.kind == .classDeclaration
                    && declared.externalBase.map {
                        SDK.lineage(ofTypeNamed: $0).isEmpty
                    } == true
                return !isIsolated(declared) && !hasUnknownBase
            }
    }

    /// The code has no value of an isolated type unless something that it names gives one, so those types' members are left out.
    private func mayReachMainActor(_ access: Node) -> Bool {
        guard let name = access.name, name != "self" else { return false }
        if let qualified = access.qualifiedName, name.isSpelledAsType { return !isFree(written: qualified, at: access) }
        let owner = access.base.flatMap { base in
            analysis.inferType(of: base)?.type ?? base.qualifiedName.flatMap { analysis.type(named: $0, at: access) }
        }
        if let owner, owner.declaration.kind == .enumDeclaration, ["allCases", "rawValue"].contains(name),
            !isIsolated(owner)
        {
            return false
        }
        if let owner { return analysis.members(named: name, of: owner).contains { mayHandOutIsolation($0.node) } }
        let system = access.base.flatMap { speller.type(of: $0) }?.nonOptional
        return (snapshot.properties(named: name, near: home) + snapshot.functions(named: name, near: home)).contains {
            member in
            guard let container = member.enclosingTypeNames.last else { return false }
            let declared = analysis.type(around: member)
            if let system, SDK.holdsOnlyData(typeNamed: system), declared?.declaration.kind != .protocolDeclaration,
                container != system
            {
                return false
            }
            return !(declared.map(isIsolated) ?? SDK.isOnMainActor(typeNamed: container)) && mayHandOutIsolation(member)
        }
    }

    private func mayHandOutIsolation(_ declaration: Node) -> Bool {
        // A nested type does not inherit its container's isolation.
        let marked = [declaration, declaration.parent, declaration.enclosingType].compactMap(\.self)
        if marked.contains(where: { $0.hasAttribute("MainActor") }) { return true }
        guard
            let type = declaration.annotatedType?.text
                ?? declaration.initialValue.flatMap({ analysis.inferType(of: $0)?.name })
        else {
            return declaration.initialValue?.subtree.contains {
                $0.kind == .identifier && $0.text.isSpelledAsType && !isFree(written: $0.text, at: $0)
            } ?? false
        }
        return !isFree(written: type, at: declaration.lastChild ?? declaration)
    }
}
