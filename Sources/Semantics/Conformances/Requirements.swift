import Syntax
import Workspace

/// What a protocol asks of a type that adopts it, with all that it refines.
package struct Requirements: Sendable {
    /// The protocol and those that it refines, nearest first. One that is declared nowhere in sight has no declaration.
    package private(set) var protocols: [(name: String, declaration: Node?)] = []
    /// The classes that a conforming type must inherit from.
    package private(set) var classes: [String] = []
    /// Whether only classes can adopt it.
    package private(set) var isClassBound = false
    package private(set) var members: [Member] = []
    private var membersByName: [String: [Member]] = [:]

    /// `resolve` gives the declarations that a name stands for at a node.
    init(
        of roots: [(name: String, declaration: Node?)], resolve: (String, Node) -> [(name: String, declaration: Node?)]
    ) {
        var pending = roots[...]
        while let (name, declaration) = pending.popFirst() {
            let isAnyObject = name == "AnyObject" || name == "class"
            isClassBound =
                isClassBound || isAnyObject
                || declaration.map { $0.kind == .classDeclaration || $0.hasAttribute("objc") } == true
            guard !isAnyObject, !classes.contains(name),
                !protocols.contains(where: { $0.name == name })
            else { continue }
            if let declaration, declaration.kind != .protocolDeclaration {
                classes.append(name)
                continue
            }
            protocols.append((name, declaration))
            // Every object answers these by inheritance, so they are no part of a delegate's job.
            guard let declaration, name != "NSObjectProtocol" else { continue }
            members += declaration.members
            let sides = declaration.child(.whereClause)?.children.filter(\.kind.isType) ?? []
            let bounds = stride(from: 1, to: sides.count, by: 2).filter { sides[$0 - 1].text == "Self" }.map {
                sides[$0]
            }
            for type in declaration.inheritedTypes + bounds {
                pending += type.composedNames.flatMap { resolve($0, type) }
            }
        }
        membersByName = Dictionary(grouping: members, by: \.name)
    }

    /// The names of the protocols that ask for something or could, so not of `Sendable` and the like.
    package var names: [String] { protocols.map(\.name).filter { !["NSObjectProtocol", "Sendable"].contains($0) } }

    /// The protocols that are declared nowhere in sight. Each may ask for any member that is not private.
    package var unseen: [String] { protocols.filter { $0.declaration == nil }.map(\.name) }

    package var isOnMainActor: Bool { protocols.contains { $0.declaration?.hasAttribute("MainActor") == true } }

    package func members(named name: String) -> [Member] { membersByName[name] ?? [] }
}

extension Requirements {
    private static let known = Memo<String, Requirements?>()

    /// Those of the SDK's protocol of that name.
    package static func system(_ name: String) -> Requirements? {
        known.value(for: name) {
            guard case let roots = SDK.expanding(name), roots.first?.declaration?.kind == .protocolDeclaration else {
                return nil
            }
            return Requirements(of: roots) { name, _ in SDK.expanding(name) }
        }
    }

    /// The SDK's protocols that directly refine the one of that name.
    package static func systemRefinements(of name: String) -> [String] {
        (SDK.library.index.heirs[name] ?? []).filter { $0.node.kind == .protocolDeclaration }.map(\.name)
    }
}

extension SDK {
    /// What a name stands for in the SDK, through its aliases.
    static func expanding(_ name: String) -> [(name: String, declaration: Node?)] {
        let declaration = library.index.types[name]?.first?.node
        guard let declaration, declaration.kind == .typeAliasDeclaration else { return [(name, declaration)] }
        return (declaration.type?.composedNames ?? []).flatMap(expanding)
    }
}
