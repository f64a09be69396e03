import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// A type that receives code, in which one of the code's values becomes `self`.
package struct ExtendedType: Sendable {
    /// Qualified.
    package let name: String
    /// The declaration, if it is in the workspace.
    package let declared: NominalType?
    private let graph: MemberGraph

    /// It fails for what is not a plain class, structure or enumeration that other files can extend.
    package init?(named written: String, at place: Node, in graph: MemberGraph) {
        guard written.split(separator: ".").allSatisfy({ isPlainIdentifier(String($0)) }), written.isSpelledAsType,
            place.genericBounds(of: written) == nil, case let meanings = graph.snapshot.expanding(written, at: place),
            meanings.count == 1
        else { return nil }
        self.graph = graph
        declared = meanings[0].symbol.map(graph.analysis.type)
        name = declared?.symbol.name ?? written
        if let declaration = declared?.declaration {
            guard [.classDeclaration, .structDeclaration, .enumDeclaration].contains(declaration.kind),
                !([declaration] + declaration.ancestors).contains(where: { $0.child(.genericParameterClause) != nil })
            else { return nil }
        } else {
            guard graph.snapshot.type(named: written, at: place) == nil,
                let system = SDK.lineage(ofTypeNamed: written).first,
                [.classDeclaration, .structDeclaration, .enumDeclaration].contains(system.kind),
                system.child(.genericParameterClause) == nil
            else { return nil }
        }
    }

    package var simpleName: String { name.lastNameComponent }

    package var isClass: Bool {
        declared.map { $0.declaration.kind == .classDeclaration } ?? SDK.isClass(named: name)
    }

    /// Whether its extensions are on the main actor by themselves.
    package var isIsolated: Bool {
        guard let declared else { return isClass && SDK.isOnMainActor(typeNamed: name) }
        return graph.analysis.lineage(of: declared).contains { $0.declaration.hasAttribute("MainActor") }
            || (isClass && declared.externalBase.map(SDK.isOnMainActor(typeNamed:)) == true)
    }

    /// A base class about which carve has no facts, so that any name may be one of its members.
    package var unknownBase: String? {
        guard isClass, let base = declared?.externalBase else { return nil }
        return SDK.lineage(ofTypeNamed: base).isEmpty ? base : nil
    }

    package var isController: Bool {
        declared.map { graph.analysis.controller($0.symbol) != nil } ?? systemNames.contains("UIViewController")
    }

    /// The first name in the code that a member of this type could take over.
    package func hiddenName(among references: [Reference]) -> String? {
        references.filter { if case .global = $0.target { true } else { false } }.map(\.name).first(where: mayHide)
    }

    /// Whether a member of that name exists, or calls that exist could be drawn to a new one.
    package func isTaken(_ member: String, labels: [String?]?, except ownUses: [Node] = []) -> Bool {
        let isDeclared = declarations(named: member).contains {
            labels == nil || $0.kind != .method || $0.declaration.parameters.map(\.label) == labels
        }
        return isDeclared || (labels?.isEmpty != false && hasSystemMember(named: member))
            || graph.snapshot.nodes(spelling: member, near: graph.home).contains { use in
                guard use.kind == .memberAccess || use.kind == .identifier, use.name == member, !ownUses.contains(use),
                    labels.map({ use.enclosingCall?.mayUse(labels: $0) == true }) ?? (use.enclosingCall == nil),
                    graph.analysis.model.local(readBy: use) == nil
                else { return false }
                return mayBeReceiver(of: use)
            }
    }

    /// The names of the type and its bases outside the workspace.
    private var systemNames: [String] {
        guard let base = declared.map(\.externalBase) ?? name else { return [] }
        return ([base] + SDK.lineage(ofTypeNamed: base).compactMap(\.name)).uniqued()
    }

    private func declarations(named member: String) -> [Member] {
        let added = systemNames.flatMap { graph.snapshot.index.extensions[$0] ?? [] }
        let own = declared.map { [$0] + graph.analysis.subclasses(of: $0) } ?? []
        return graph.snapshot.visible(added, from: graph.home).flatMap(\.node.members).filter { $0.name == member }
            + own.flatMap { graph.analysis.members(named: member, of: $0) }
    }

    private func hasSystemMember(named member: String) -> Bool {
        let protocols = declared.map { graph.analysis.allConformances(of: $0).map(\.name) } ?? []
        return member == "rawValue" || (systemNames + protocols).contains { SDK.type(named: $0, hasMember: member) }
    }

    private func mayBeReceiver(of use: Node) -> Bool {
        guard let base = use.base else {
            let around = graph.analysis.type(around: use)
            return use.enclosingTypeNames.last.map { isRelated(InferredType(name: $0, type: around)) } ?? false
        }
        if base.qualifiedName?.lastNameComponent.isSpelledAsType == true { return false }
        if let inferred = graph.analysis.inferType(of: base) { return isRelated(inferred) }
        // The workspace's own types have no member that is not declared in it.
        return declared == nil || systemNames.contains("NSObject")
    }

    private func isRelated(_ other: InferredType) -> Bool {
        guard let type = other.type else {
            let lineage = SDK.lineage(ofTypeNamed: other.name)
            return declared == nil && (lineage.isEmpty ? isClass : lineage.contains { $0.name == name })
        }
        if let declared { return graph.analysis.lineage(of: type).contains { $0 === declared } }
        return type.externalBase.map { isRelated(InferredType(name: $0, type: nil)) } == true
            && type.declaration.kind == .classDeclaration
    }

    private func mayHide(_ global: String) -> Bool {
        let outer = declared.map { sequence(first: $0) { graph.analysis.type(around: $0.declaration) }.dropFirst() }
        if !declarations(named: global).isEmpty
            || outer?.contains(where: { !$0.members(named: global).isEmpty }) == true
        {
            return true
        }
        guard !global.isSpelledAsType else {
            return systemNames.contains { SDK.library.index.types["\($0).\(global)"] != nil }
                || hasSystemMember(named: global)
        }
        return hasSystemMember(named: global)
    }
}

extension Node {
    /// Whether this call could reach a method with these labels, if that has default values or takes a closure last.
    fileprivate func mayUse(labels: [String?]) -> Bool {
        arguments.count <= labels.count && children(.argument).allSatisfy { labels.contains($0.label) }
    }
}

extension EditBuilder {
    /// Makes a value `self`, which is left implicit before a member unless a local or one of `reserved` has its name.
    package mutating func replaceWithSelf(_ value: Node, reserved: Set<String>, within code: [Node], analysis: Analysis)
    {
        guard let access = value.suffix, access.kind == .memberAccess, let name = access.name,
            let range = access.nameRange,
            isImplicit(name, at: value, reserved: reserved, within: code, analysis: analysis),
            range.lowerBound == value.range.upperBound + 1, !analysis.model.looksUpMembersDynamically(value)
        else { return replace(value, with: "self") }
        replace(value.range.lowerBound..<range.lowerBound, near: value, with: "")
    }

    /// Whether a member can be named there without `self`.
    package func isImplicit(
        _ name: String, at place: Node, reserved: Set<String>, within code: [Node], analysis: Analysis
    )
        -> Bool
    {
        func isInCode(_ node: Node) -> Bool { code.contains { $0.contains(node) } }
        let local = analysis.model.scopes(around: place).declaration(of: name, at: place)
        let isInOwnDeclaration = place.ancestors.contains {
            $0.kind == .patternBinding && $0.name == name && isInCode($0)
        }
        return isPlainIdentifier(name) && !reserved.contains(name) && local.map(isInCode) != true && !isInOwnDeclaration
            && !Scopes.isImplicit(name, at: place)
            && !analysis.model.escapingClosures(around: place).contains(where: isInCode)
    }
}

extension MemberGraph {
    /// The file for what the controller adds to a type, without its extension.
    package func fileStem(extending type: ExtendedType) -> String {
        let stem = controllerStem.isEmpty ? controller.name : controllerStem
        return type.name.hasPrefix(controller.name + ".")
            ? "\(controller.name)+\(type.simpleName)"
            : "\(type.simpleName)+\(stem == type.simpleName ? "Screen" : stem)"
    }

}
