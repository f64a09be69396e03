import Naming
import Semantics
import Syntax
import Workspace
import XcodeFiles

/// A place where an instance of a class comes into being.
package enum Creation: Sendable {
    /// An expression whose value is the new instance: an initializer's call, a storyboard's, or a helper's.
    case code(Node)
    /// UIKit makes it: for a segue, as an initial scene that can be shown, to restore state, or as an object of a xib.
    case interface(Scene)
    /// Code that may make one in a way that cannot be followed, such as through a metatype. Objective-C has no node.
    case unknown(Node?)
}

extension Analysis {
    /// Every place that makes an instance of a class or of a subclass. A doubt is listed rather than left out.
    package func creations(of type: NominalType) -> [Creation] {
        CreationFinder(of: type, in: self).creations(insideHelpers: false)
    }

    /// The code that calls an initializer of a class or of a subclass, or may do so through its metatype.
    package func initializerCalls(of type: NominalType) -> [Node] {
        let names = ([type] + subclasses(of: type)).map(\.symbol.simpleName) + ["init", "Self"]
        return CreationFinder(of: type, in: self).creations(insideHelpers: true).flatMap { creation -> [Node] in
            switch creation {
            case .code(let call): names.contains(call.calleeName ?? "") ? [call] : []
            case .unknown(let node?) where node.name == "init": [node]
            case .unknown(let alias?) where alias.kind == .typeAliasDeclaration:
                snapshot.nodes(spelling: alias.name ?? "", near: snapshot.file(of: alias)).compactMap {
                    ($0.suffix?.name == "init" ? $0.suffix : $0)?.enclosingCall
                }
            case .unknown(let metatype?) where metatype.name == "self": metatypeCalls(near: metatype)
            default: []
            }
        }
    }

    /// The calls such as `screen.init()` in the file of a metatype, and in the functions that it is given to.
    private func metatypeCalls(near metatype: Node) -> [Node] {
        let callees = snapshot.functions(
            named: metatype.receivingCall?.calleeName ?? "", near: snapshot.file(of: metatype))
        return ([metatype.tree.root] + callees).flatMap(\.subtree).filter { call in
            guard let name = call.calleeName, call.arguments.isEmpty || call.arguments[0].label == "nibName" else {
                return false
            }
            guard name == "init" else { return call.base?.kind == .identifier && call.genericBounds(of: name) != nil }
            guard let base = call.asCall?.receiver, ![.selfExpression, .superExpression].contains(base.kind) else {
                return false
            }
            return base.name.map { !$0.isSpelledAsType || call.genericBounds(of: $0) != nil } ?? true
        }
    }
}

private struct CreationFinder {
    private let analysis: Analysis
    private let family: [NominalType]
    private let home: SourceFile
    private var snapshot: Snapshot { analysis.snapshot }

    init(of type: NominalType, in analysis: Analysis) {
        self.analysis = analysis
        family = [type] + analysis.subclasses(of: type)
        home = analysis.snapshot.file(of: type.declaration)
    }

    func creations(insideHelpers: Bool) -> [Creation] {
        let scenes = family.flatMap { snapshot.interfaceObjects(of: $0.symbol) }.filter { $0.owner.id != "-1" }
            .map { Scene(document: $0.document, controller: $0.owner) }
        let inCode = family.flatMap(byName) + unnamed + scenes.flatMap(byIdentifier)
        var seen: Set<Node> = []
        return scenes.filter { isMadeByUIKit($0) }.map(Creation.interface)
            + inCode.filter { creation in
                guard case .code(let value) = creation else { return true }
                return seen.insert(value).inserted && (insideHelpers || !isResultOfHelper(value))
            }
            + (family.contains { snapshot.objectiveCMentions($0.symbol.simpleName) } ? [.unknown(nil)] : [])
    }

    private func isInFamily(_ type: NominalType?) -> Bool { family.contains { $0 === type } }

    // MARK: Code that names the class

    private func byName(_ type: NominalType) -> [Creation] {
        let name = type.symbol.simpleName
        let lookups = snapshot.nodes(spelling: "NSClassFromString", near: home).compactMap(\.enclosingCall).filter {
            $0.text.words.contains(name)
        }
        return lookups.map(Creation.unknown)
            + snapshot.nodes(spelling: name, near: home).flatMap { use -> [Creation] in
                guard let written = use.qualifiedName, isInFamily(analysis.type(named: written, at: use)) else {
                    return []
                }
                return use.kind.isType ? byContext(of: use) : byExpression(startingWith: use)
            }
    }

    /// `name` stands for the class, as `Self` does too.
    private func byExpression(startingWith name: Node) -> [Creation] {
        let type = name.suffix?.kind == .specialization ? name.suffix ?? name : name
        guard let next = type.suffix else { return [] }
        if next.kind == .call { return [.code(next)] }
        if next.name == "self" {
            guard let call = next.receivingCall else { return [.unknown(next)] }
            if analysis.model.isMarked(call, .pure) { return [] }
            return [isInFamily(analysis.inferType(of: call)?.type) ? .code(call) : .unknown(next)]
        }
        guard let member = next.name, next.chainEnd.parent?.parent?.kind != .macroExpansion, makesInstance(member)
        else { return [] }
        return [next.enclosingCall.map(Creation.code) ?? .unknown(next)]
    }

    /// Whether a member of the class itself can give an instance. One that a library declares can.
    private func makesInstance(_ name: String) -> Bool {
        let members = family.flatMap { analysis.members(named: name, of: $0) }
        return name == "init" || members.isEmpty || members.contains { isHelper($0.node) }
    }

    /// Whether this declares a static method or computed property whose result is an instance.
    private func isHelper(_ node: Node) -> Bool {
        let declaration = node.kind == .patternBinding ? node.parent ?? node : node
        guard declaration.hasModifier(.static) || declaration.hasModifier(.class), let result = node.annotatedType,
            node.kind == .functionDeclaration || node.child(.accessorBlock) != nil
        else { return false }
        return result.text.nonOptional == "Self" || isInFamily(analysis.inferType(written: result)?.type)
            || result.genericBounds(of: result.text.nonOptional) != nil
    }

    /// A written type can tell an expression that does not name the class what to make.
    private func byContext(of type: Node) -> [Creation] {
        guard type.parent?.kind != .memberType || type.parent?.firstChild != type,
            let owner = type.ancestors.first(where: { !$0.kind.isType })
        else { return [] }
        switch owner.kind {
        case .cast:
            guard let value = owner.previousSibling, value.unwrapped.kind == .call,
                analysis.model.isMarked(value.unwrapped, .instantiates)
                    || value.unwrapped.base.map(analysis.model.declarations(of:))?.contains(where: \.isInSDK) != true
            else { return [] }
            return [.code(value.unwrapped)]
        case .typeAnnotation, .returnClause:
            guard let declaration = owner.parent else { return [] }
            let uses = declaration.name.map { snapshot.file(of: type).tree.nodes(spelling: $0) } ?? []
            let assigned = uses.filter(\.isAssignmentTarget).compactMap(\.nextSibling?.nextSibling)
            let values = [declaration.initialValue].compactMap { $0 } + assigned + declaration.results
            let inferred = values.map(\.unwrapped).filter {
                $0.kind == .call && ($0.chainRoot.kind == .implicitMember || analysis.inferType(of: $0) == nil)
            }
            // An argument can be written `.init()` wherever the function is called.
            let passed =
                declaration.kind == .parameter
                ? snapshot.nodes(spelling: "init", near: home).filter { name in
                    name.kind == .implicitMember && name.enclosingCall?.receivingCall != nil
                        && name.enclosingCall?.parent?.label == declaration.label
                        && name.enclosingCall?.receivingCall?.calleeName.map {
                            $0 == declaration.parent?.parent?.name || $0 == type.enclosingTypeNames.last
                        } == true
                }.compactMap(\.enclosingCall) : []
            return (inferred + passed).map(Creation.code)
        case .typeAliasDeclaration: return [.unknown(owner)]
        default:
            // A generic class can make its argument.
            return owner.kind == .specialization || type.parent?.kind == .namedType || type.parent?.name == "Type"
                ? [.unknown(type)] : []
        }
    }

    // MARK: The class's own code

    /// `Self()`, `type(of: self).init()`, and in static members `self.init()` and a helper's bare name.
    private var unnamed: [Creation] {
        let adopted = family.flatMap(analysis.allConformances).compactMap(\.symbol).map(analysis.type)
        let members = (family.flatMap(analysis.lineage) + adopted).flatMap(\.members).uniqued()
        return members.filter { $0.kind != .type }.flatMap { member in
            member.node.subtree.flatMap { node -> [Creation] in
                let isClass =
                    node.kind == .call
                    ? node.base?.text == "type" && node.lastChild?.firstChild?.text == "self"
                    : (node.kind == .identifier && node.name == "Self")
                        || (node.kind == .selfExpression && member.isStatic)
                if isClass { return byExpression(startingWith: node) }
                guard member.isStatic, node.kind == .call, node.base?.kind == .identifier, let name = node.calleeName,
                    members.contains(where: { $0.name == name && isHelper($0.node) })
                else { return [] }
                return [.code(node)]
            }
        }
    }

    /// Whether a helper of the class only sets the value up and returns it, so that its callers count instead.
    private func isResultOfHelper(_ value: Node) -> Bool {
        guard let helper = value.ancestors.first(where: { $0.kind == .functionDeclaration }), isHelper(helper),
            family.contains(where: { type in
                analysis.members(named: helper.name ?? "", of: type).contains { $0.node == helper }
            })
        else { return false }
        let results = helper.results
        if results.contains(value.withCasts) { return true }
        guard let local = value.localHolder else { return false }
        return analysis.model.uses(ofLocal: local).allSatisfy { results.contains($0) || $0.isReceiverOfAssignment }
    }

    // MARK: Storyboards

    private func isMadeByUIKit(_ scene: Scene, depth: Int = 0) -> Bool {
        let controller = scene.controller
        let isDestination = scene.document.connections(to: controller.id).contains { segue in
            guard segue.isRelationship, depth < 6, let container = scene.document.object(withID: segue.sourceID) else {
                return segue.kind == .segue
            }
            return container.storyboardIdentifier != nil
                || isMadeByUIKit(Scene(document: scene.document, controller: container), depth: depth + 1)
        }
        return controller.sceneID == nil
            || (scene.isInitial && analysis.canShowInitialScene(of: scene.document, near: home))
            || controller.attribute("restorationIdentifier") != nil
            || controller.attribute("useStoryboardIdentifierAsRestorationIdentifier") == "YES"
            || isDestination
            || snapshot.interfaces.contains { document in
                document.objects.contains {
                    $0.isStoryboardReference && controller.storyboardIdentifier != nil
                        && $0.attribute("referencedIdentifier") == controller.storyboardIdentifier
                }
            }
    }

    private func byIdentifier(_ scene: Scene) -> [Creation] {
        guard let identifier = scene.controller.storyboardIdentifier else { return [] }
        return snapshot.nodes(spelling: "instantiateViewController", near: home).compactMap(\.enclosingCall)
            .compactMap { call in
                if let asked = call.arguments.first?.firstChild.flatMap({ analysis.constantString($0) }) {
                    return asked == identifier ? .code(call) : nil
                }
                guard call.withCasts != call, let cast = call.withCasts.lastChild?.type else { return .unknown(call) }
                // Whoever calls a generic helper names the class.
                guard cast.text != "Self", cast.genericBounds(of: cast.text) == nil else { return nil }
                guard let type = analysis.inferType(written: cast)?.type else { return .unknown(call) }
                if isInFamily(type) { return .code(call) }
                let isOther =
                    type.declaration.kind == .classDeclaration
                    && !family.contains { $0.baseClasses.contains(type.symbol) }
                return isOther ? nil : .unknown(call)
            }
    }
}

extension Node {
    /// The expressions that a function, a closure or a computed property returns.
    fileprivate var results: [Node] {
        guard let code = body ?? child(.accessorBlock) else { return [] }
        let blocks = code.subtree.filter { $0.kind == .codeBlock && ($0 == code || $0.parent?.kind != .closure) }
        return blocks.flatMap { block in
            block.children.compactMap { statement in
                if statement.kind == .returnStatement { return statement.firstChild }
                let isWholeBody = block == code || block.parent == code || block.parent?.kind == .accessor
                return isWholeBody && block.firstChild == block.lastChild ? statement : nil
            }
        }
    }
}

extension Creation {
    /// Such as "at Feed.swift:12", for a message.
    package func place(in snapshot: Snapshot) -> String {
        switch self {
        case .code(let node), .unknown(let node?): "at \(snapshot.place(of: node))"
        case .interface(let scene): "by \(scene.document.path.name)"
        case .unknown(nil): "in Objective-C"
        }
    }
}
