import Controllers
import Moves
import Semantics
import Syntax

/// Finds the containers that can get a class of their own where the root view cannot.
extension ViewRoot {
    /// The containers that get subviews in `code`, each with the members that may set it up.
    static func subtrees(in members: [Member], graph: MemberGraph) -> [(root: ViewRoot, members: [Member])] {
        var seen: Set<Node> = []
        return members.flatMap { member in
            member.node.subtree.filter(\.addsSubviews).compactMap { call -> (ViewRoot, [Member])? in
                guard let receiver = call.asCall?.receiver else { return nil }
                let property = graph.references(in: member).first { $0.node == receiver }?.members.first
                let local =
                    receiver.kind == .identifier
                    ? graph.analysis.model.scopes(around: receiver).declaration(of: receiver.name ?? "", at: receiver)
                    : nil
                guard let binding = property?.node ?? local?.parent, seen.insert(binding).inserted,
                    let root = ViewRoot(subtreeOf: binding, property: property, in: member, graph: graph)
                else { return nil }
                return (root, property == nil ? [member] : members)
            }
        }
    }

    private init?(subtreeOf binding: Node, property: Member?, in member: Member, graph: MemberGraph) {
        guard binding.kind == .patternBinding, let declaration = binding.parent, declaration.attributes.isEmpty,
            declaration.children(.patternBinding).count == 1, binding.child(.accessorBlock) == nil,
            let value = binding.construction, let name = value.base?.qualifiedName,
            binding.writtenTypes.allSatisfy({ $0.text == name }),
            let base = ViewClass(named: name, at: value, in: graph.analysis), base.canBeSubclassed(in: graph)
        else { return nil }
        var uses = member.node.subtree.filter { use in
            use.isVariableUse
                && graph.analysis.model.scopes(around: use).declaration(of: use.name ?? "", at: use)?.parent == binding
        }
        if let property {
            let outside = graph.outside.uses(of: property)
            guard graph.controller.type.owns(property), !property.isOverride,
                !graph.mayBeWitness(property),
                ![.public, .open].contains(declaration.accessModifier?.firstToken.keyword), !property.isStatic,
                outside.doubtful == nil
            else { return nil }
            uses = graph.uses(of: property).map(\.reference.node) + outside.certain
        }
        guard !uses.contains(where: { $0.isAssignmentTarget || $0.isPassedInout || $0.decidesTypeOfVariable }) else {
            return nil
        }
        self.init(
            installation: .subtree(binding: binding, property: property), base: base,
            isMadeFromController: property.map(graph.references(in:))?.contains(where: \.usesSelf) == true)
    }
}

extension Node {
    /// The initializer call that makes this binding's value, directly or as the local that its closure returns.
    var construction: Node? {
        guard let value = initialValue, value.kind == .call else { return nil }
        return value.base?.kind == .closure ? returnedBinding?.construction : value
    }

    /// The annotations that name this binding's class, those in its closure too.
    var writtenTypes: [Node] {
        [annotatedType, initialValue?.base?.annotatedType].compactMap { $0 } + (returnedBinding?.writtenTypes ?? [])
    }

    private var returnedBinding: Node? {
        guard let body = initialValue?.base?.body, let result = body.lastChild?.firstChild, result.kind == .identifier,
            body.subtree.filter({ $0.kind == .returnStatement }) == [result.parent].compactMap({ $0 })
        else { return nil }
        return body.children.filter { $0.kind == .variableDeclaration && $0.introducer.keyword == .let }
            .flatMap { $0.children(.patternBinding) }.first { $0.name == result.name }
    }

    /// Whether a `var` takes its type from this value, and so could no longer hold other views.
    fileprivate var decidesTypeOfVariable: Bool {
        let outer = ancestors.first {
            ![.arrayLiteral, .dictionaryLiteral, .sequence, .ternary, .tuple, .argument].contains($0.kind)
        }
        guard outer?.kind == .initializerClause, let binding = outer?.parent else { return false }
        return binding.annotatedType == nil && binding.parent?.introducer.keyword == .var
    }
}
