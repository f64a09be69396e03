import Syntax
import Workspace

/// Which members are there because a protocol asks for them.
extension Model {
    /// What the protocol of that name asks. `symbol` is its declaration if the workspace has it, and `place` names it.
    package func requirements(of name: String, declaredAs symbol: Symbol?, at place: Node) -> Requirements {
        if symbol == nil, isSystemName(name, at: place), let known = Requirements.system(name) { return known }
        let root = declarations(named: name, symbol: symbol, at: place)
        return knownRequirements.value(for: [symbol?.node ?? place: name]) {
            Requirements(of: root) { name, place in
                guard SDK.library.module(of: place) == nil else { return SDK.expanding(name) }
                return snapshot.expanding(name, at: place).flatMap {
                    declarations(named: $0.name, symbol: $0.symbol, at: place)
                }
            }
        }
    }

    /// The requirements that a member answers for certain.
    package func requirements(_ requirements: Requirements, answeredBy member: Member) -> [Member] {
        requirements.members(named: member.name).filter { answers(member, $0) == true }
    }

    /// Whether a type that has these requirements could need the member for them.
    package func mayRequire(_ requirements: Requirements, _ member: Member) -> Bool {
        (!requirements.unseen.isEmpty && !member.declaration.isFilePrivate)
            || requirements.members(named: member.name).contains { answers(member, $0) != false }
    }

    /// Whether a member has the signature of a requirement. Nil if that depends on a type which is not in sight.
    ///
    /// As in Swift, a parameter may differ in being optional, an override may take a superclass, and an `async` method
    /// answers Objective-C's form with a completion handler.
    package func answers(_ member: Member, _ requirement: Member) -> Bool? {
        guard member.name == requirement.name,
            !member.declaration.isFilePrivate || requirement.part.isFilePrivate
        else { return false }
        if requirement.declaration.kind == .associatedTypeDeclaration { return member.kind == .type }
        guard member.isStatic == requirement.isStatic else { return false }
        if requirement.isProperty { return member.isProperty }
        guard member.kind == requirement.kind else { return false }

        let own = member.declaration.parameters
        var asked = requirement.declaration.parameters
        if asked.count == own.count + 1, member.declaration.hasEffect(.async), requirement.part.hasAttribute("objc"),
            asked.last?.annotatedType?.subtree.contains(where: { $0.kind == .functionType }) == true
        {
            asked.removeLast()
        }
        guard own.map(\.label) == asked.map(\.label) else { return false }
        let verdicts = zip(own, asked).map { own, asked -> Bool? in
            guard let own = own.annotatedType, let asked = asked.annotatedType else { return nil }
            return parameter(
                ofType: outline(written: own), takes: outline(written: asked), orSubclass: member.isOverride, at: own)
        }
        return verdicts.contains(false) ? false : verdicts.contains(nil) ? nil : true
    }

    /// Nil if it may, since a name that nothing in sight declares can be an alias of any type.
    private func parameter(ofType own: SwiftType, takes asked: SwiftType, orSubclass: Bool, at place: Node) -> Bool? {
        let both = [own.nonOptional, asked.nonOptional]
        let isAny = both.map { $0 == .any || $0 == .anyObject }
        if both[0] == both[1] || !isAny.contains(false)
            || both.contains(where: { $0.parameter != nil || $0.isDependent })
        {
            return true
        }
        if isAny[0] { return orSubclass }
        if both.contains(where: { $0.isUnknown || ($0.declaration == nil && $0.name != nil && $0 != .anyObject) }) {
            return both[0].name != nil && both[0].name?.lastNameComponent == both[1].name?.lastNameComponent
                ? true : nil
        }
        guard both[0].parts.count == both[1].parts.count, both[0].declaration == both[1].declaration,
            (both[0].signature == nil) == (both[1].signature == nil)
        else { return orSubclass && lineage(of: both[1], at: place).contains(both[0]) }
        let verdicts = zip(both[0].parts, both[1].parts).map {
            parameter(ofType: $0, takes: $1, orSubclass: orSubclass, at: place)
        }
        return verdicts.contains(false) ? false : verdicts.contains(nil) ? nil : true
    }

    private func declarations(named name: String, symbol: Symbol?, at place: Node) -> [(
        name: String, declaration: Node?
    )] {
        let fetched = Inference(self).imported(snapshot.dependencies.index.types[name], at: place).first {
            $0.node.kind.isNominalType
        }
        return (symbol ?? fetched).map { [(name, $0.node)] }
            ?? (isSystemName(name, at: place) ? SDK.expanding(name) : [(name, nil)])
    }

    /// A library's protocol can have the name of one of Apple's, as ReactorKit's `View` has. Objective-C's cannot.
    private func isSystemName(_ name: String, at place: Node) -> Bool {
        let library = SDK.library
        guard let declaration = library.index.types[name]?.first?.node, let module = library.module(of: declaration)
        else { return false }
        if declaration.hasAttribute("objc") { return true }
        if let written = place.composedNames.first(where: { $0.hasSuffix("." + name) }) {
            return library.hasModule(named: String(written.dropLast(name.count + 1)))
        }
        let imports = ["Swift", "UIKit"] + snapshot.file(of: place).importedModules
        return library.modules(broughtBy: imports).contains(module)
    }
}
