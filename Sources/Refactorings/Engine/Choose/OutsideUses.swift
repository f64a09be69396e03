import Controllers
import Syntax
import Workspace

/// Finds where code reaches a controller's member through a receiver other than `self`.
final class OutsideUses: Sendable {
    struct Result: Sendable {
        /// Member accesses whose receiver is the controller.
        var certain: [Node] = []
        /// A place that may be a use, or is one that cannot be rewritten.
        var doubtful: Node?
    }

    private let family: [NominalType]
    private let analysis: Analysis
    private let results = Memo<Member, Result>()
    private let files = Memo<Bool, [SourceFile]>()

    init(of family: [NominalType], in analysis: Analysis) {
        self.family = family
        self.analysis = analysis
    }

    /// The files that can hold the controller by its own type: those that name it, or a declaration of that type.
    var acquaintedFiles: [SourceFile] {
        files.value(for: true) {
            guard let home = family.first.map({ analysis.snapshot.file(of: $0.declaration) }) else { return [] }
            let names = family.map(\.symbol.simpleName)
            let naming = names.flatMap { analysis.snapshot.files(mentioning: $0, near: home) }
            let carriers = Set(
                naming.flatMap { file in names.flatMap(file.tree.nodes(spelling:)).flatMap(Self.carriers) })
            let found = naming + carriers.flatMap { analysis.snapshot.files(mentioning: $0, near: home) }
            let paths = Set(found.map(\.path) + family.flatMap(\.parts).map { analysis.snapshot.file(of: $0).path })
            return paths.sorted().compactMap(analysis.snapshot.sourceFile)
        }
    }

    func uses(of member: Member) -> Result {
        results.value(for: member) {
            let isHidden = member.declaration.isFilePrivate
            let files = isHidden ? [analysis.snapshot.file(of: member.node)] : acquaintedFiles
            var result = Result()
            for node in files.flatMap({ $0.tree.nodes(spelling: member.name) }) where node.name == member.name {
                switch isUse(node, of: member) {
                case true?: result.certain.append(node)
                case nil: result.doubtful = result.doubtful ?? node
                case false?: break
                }
            }
            return result
        }
    }

    /// Whether a value is the controller or one of its subclasses; nil if its type is not evident.
    func isController(_ expression: Node) -> Bool? {
        guard let inferred = analysis.inferType(of: expression) else { return nil }
        return family.contains { $0 === inferred.type }
    }

    private func isUse(_ node: Node, of member: Member) -> Bool? {
        let isInKeyPath = node.chainEnd.parent?.kind == .keyPath
        if node.kind == .implicitMember {
            return (member.isStatic ? member.kind != .type && mayBeOurStatic(node) : isInKeyPath) ? nil : false
        }
        guard node.kind == .memberAccess || node.kind == .memberType, let receiver = node.firstChild else {
            return false
        }
        if let arguments = node.enclosingCall?.arguments, member.kind == .method, !member.accepts(arguments) {
            return false
        }
        if isResolvedInFamily(node) { return false }
        if let name = receiver.qualifiedName, name.lastNameComponent.first?.isUppercase == true {
            return family.contains { $0.symbol.simpleName == name.lastNameComponent } ? nil : false
        }
        if receiver.calleeName == "type" { return member.isStatic ? nil : false }
        guard !member.isStatic else { return false }
        if receiver.kind == .superExpression {
            return family.contains { $0 === analysis.type(around: node) } ? nil : false
        }
        if receiver.unwrapped.name == "dataSource" || receiver.unwrapped.name == "delegate", member.kind == .method,
            node.suffix?.kind == .optionalChain || member.fullName.contains("View")
        {
            return isController(receiver) == true ? nil : false
        }
        guard let isController = isController(receiver) else { return nil }
        return isController && (isInKeyPath || (member.kind == .method && node.enclosingCall == nil))
            ? nil : isController
    }

    /// `.name` can mean a static member only if that has the controller's own type.
    private func mayBeOurStatic(_ node: Node) -> Bool {
        family.contains { type in
            type.members(named: node.name ?? "").contains { analysis.inferType(of: $0)?.type === type }
        }
    }

    /// Whether the access is one that the member graph knows already.
    private func isResolvedInFamily(_ access: Node) -> Bool {
        family.contains { type in
            type.members.contains { member in
                member.declaration.contains(access)
                    && analysis.references(in: member, of: type).contains { $0.node == access }
            }
        }
    }

    /// The names of the declaration whose type `mention` is part of, through which other files get the controller.
    private static func carriers(of mention: Node) -> [String] {
        for ancestor in mention.ancestors {
            if ancestor.kind == .memberBlock || ancestor.kind.isNominalType || ancestor.kind == .extensionDeclaration {
                return []
            }
            guard ancestor.kind.isDeclaration, !ancestor.isLocal else { continue }
            if ancestor.body?.contains(mention) == true || ancestor.isFilePrivate { return [] }
            return ancestor.declaredNames.filter { $0 != "init" }
        }
        return []
    }
}
