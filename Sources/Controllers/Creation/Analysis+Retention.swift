import Semantics
import Syntax
import Workspace

extension Analysis {
    /// Whether each instance of a class is stored strongly as it is made, by the app's or a scene's delegate, a
    /// static property, or an object that is itself retained so.
    package func isRetained(_ type: NominalType, assuming assumed: Set<Symbol> = []) -> Bool {
        if assumed.contains(type.symbol) || isLaunchDelegate(type) { return true }
        guard type.declaration.kind == .classDeclaration, assumed.count < 6 else { return false }
        let creations = creations(of: type)
        return !creations.isEmpty
            && creations.allSatisfy { creation in
                guard case .code(let value) = creation else { return false }
                return properties(storing: value).contains { property, owner in
                    property.holdsStrongly
                        && neverLetsGo(property, of: owner)
                        && (property.isStatic || isRetained(owner, assuming: assumed.union([type.symbol])))
                }
            }
    }

    private func isLaunchDelegate(_ type: NominalType) -> Bool {
        let roots = ["UIApplicationDelegate", "UIWindowSceneDelegate", "UISceneDelegate"]
        return allConformances(of: type).contains { roots.contains($0.name) }
    }

    /// Whether a property keeps all that it is ever given: it is set once, or is an array that only grows.
    private func neverLetsGo(_ property: Member, of owner: NominalType) -> Bool {
        let stores = assignments(to: property, of: [owner])
        let isSetOnce =
            stores.allSatisfy { store in
                let user = store.ancestors.first { $0.kind == .closure || ($0.kind.isDeclaration && !$0.isLocal) }
                return (user?.kind == .initializerDeclaration && !property.isStatic)
                    || user.map { runsOnceAtLaunch($0, in: owner) } == true
            } && !stores.contains { $0.parent?.lastChild?.text == "nil" }
        let related = lineage(of: owner) + subclasses(of: owner)
        return isSetOnce
            && !snapshot.nodes(spelling: property.name, near: snapshot.file(of: property.node)).contains { use in
                guard use.suffix != nil,
                    use.suffix.map({ $0.name == "append" && model.isOfSDK($0.enclosingCall ?? $0) }) != true,
                    model.local(readBy: use) == nil,
                    !stores.contains(use), model.mayChange(valueAt: use)
                else { return false }
                return receiver(of: use).map { receiver in
                    receiver.declaration.kind == .protocolDeclaration || related.contains { $0 === receiver }
                } ?? true
            }
    }

    /// Whether a method is the launch method, or a helper that nothing else calls.
    private func runsOnceAtLaunch(_ method: Node, in delegate: NominalType) -> Bool {
        guard method.kind == .functionDeclaration, isLaunchDelegate(delegate) else { return false }
        let launch = launchDelegate(delegate.symbol)?.launchMethod?.declaration
        guard method != launch else { return true }
        let calls = snapshot.nodes(spelling: method.name ?? "", near: snapshot.file(of: method)).filter {
            $0.kind != .name && receiver(of: $0).map { $0 === delegate } != false && !snapshot.isInTest($0)
        }
        // UIKit sends its own events with the app or the scene first.
        let sender = method.parameters.first?.annotatedType?.text
        let isEvent =
            method.parameters.first?.label == nil && ["UIApplication", "UIScene", "UIWindowScene"].contains(sender)
        return !isEvent && calls.count <= 1
            && calls.allSatisfy { launch?.contains($0) == true && !model.isInEscapingClosure($0) }
    }

    /// The places that may set a property on an instance of one of `types`.
    package func assignments(to property: Member, of types: [NominalType]) -> [Node] {
        let related = types.flatMap { lineage(of: $0) + subclasses(of: $0) }
        return snapshot.nodes(spelling: property.name, near: snapshot.file(of: property.node)).filter { name in
            guard name.withPostfixMarks.isAssignmentTarget || name.isPassedInout, model.local(readBy: name) == nil
            else {
                return false
            }
            return receiver(of: name).map { receiver in
                receiver.declaration.kind == .protocolDeclaration || related.contains { $0 === receiver }
            } ?? true
        }
    }

    /// The type of the workspace whose member a name reaches, if that is evident.
    package func receiver(of name: Node) -> NominalType? {
        guard let base = name.base, base.kind != .superExpression else { return type(around: name) }
        return inferType(of: base)?.type
    }

    /// The stored property of the enclosing type that an expression names, alone or after `self`.
    package func ownProperty(_ expression: Node) -> Member? {
        let node = expression.unwrapped
        guard node.kind == .identifier ? model.local(readBy: node) == nil : node.base?.text == "self",
            let name = node.name,
            let owner = type(around: node)
        else { return nil }
        return members(named: name, of: owner).first { $0.kind == .storedProperty }
    }

    /// The properties that get a new value at once, directly or as an element.
    private func properties(storing value: Node) -> [(property: Member, owner: NominalType)] {
        guard let owner = type(around: value) else { return [] }
        let block = value.enclosingStatement?.parent
        let copies = (value.localHolder.map(model.uses(ofLocal:)) ?? []).filter {
            $0.enclosingStatement?.parent == block
        }
        return ([value] + copies).compactMap { use in
            let list = use.receivingCall.flatMap {
                $0.calleeName == "append" && model.isOfSDK($0) ? $0.base?.base : nil
            }
            let target = use.assignedTarget ?? (list.flatMap(inferType(of:))?.name == "Array" ? list : nil)
            let property = target.flatMap(ownProperty) ?? owner.members.first { $0.node.initialValue == use }
            return property.map { ($0, owner) }
        }
    }
}
