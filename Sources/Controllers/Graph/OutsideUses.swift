import Semantics
import Syntax
import Workspace

/// Finds where code reaches a controller's member through a receiver other than `self`.
package final class OutsideUses: Sendable {
    package struct Result: Sendable {
        /// Member accesses whose receiver is the controller.
        package var certain: [Node] = []
        /// A place that may be a use, or is one that cannot be rewritten.
        package var doubtful: Node? { doubts.first }
        package var doubts: [Node] = []
    }

    package let flow: ControllerFlow
    private let family: [NominalType]
    private let analysis: Analysis
    /// The references that go through `self` or the controller's name, in its own code.
    private let resolved: Set<Node>
    private let results = Memo<Member, Result>()

    init(of family: [NominalType], near home: SourceFile, in analysis: Analysis, resolved: Set<Node>) {
        self.family = family
        self.analysis = analysis
        self.resolved = resolved
        flow = ControllerFlow(of: family, near: home, in: analysis)
    }

    package func uses(of member: Member) -> Result {
        results.value(for: member) {
            let files =
                member.declaration.isFilePrivate ? [analysis.snapshot.file(of: member.node)] : flow.acquaintedFiles
            var result = Result()
            for node in files.flatMap({ $0.tree.nodes(spelling: member.name) }) where node.name == member.name {
                switch isUse(node, of: member) {
                case true? where lock(around: node) == nil: result.certain.append(node)
                case true?, nil: result.doubts.append(node)
                case false?: break
                }
            }
            return result
        }
    }

    /// Where a doubt is, and why it cannot be rewritten.
    package func description(ofDoubt node: Node) -> String {
        let cause = lock(around: node).map { "which is not changed, since \($0)" }
        return "\(analysis.snapshot.place(of: node)), " + (cause ?? "where the receiver's type is not evident")
    }

    private func lock(around node: Node) -> String? {
        analysis.snapshot.lock(of: analysis.snapshot.file(of: node).path)
    }

    private func isUse(_ node: Node, of member: Member) -> Bool? {
        let isInKeyPath = node.chainEnd.parent?.kind == .keyPath
        if node.kind == .implicitMember {
            // `.name` can mean a static member only if that has the controller's own type.
            let isPossible =
                member.isStatic
                ? family.contains { $0 === analysis.inferType(of: member)?.type } : isInKeyPath && member.isProperty
            return isPossible ? nil : false
        }
        if node.kind == .identifier || node.base?.kind == .selfExpression, flow.isBoundToController(node) { return nil }
        guard node.kind == .memberAccess || node.kind == .memberType, let receiver = node.firstChild,
            !resolved.contains(node), fitsLabels(node, of: member)
        else { return false }
        if let name = receiver.qualifiedName?.lastNameComponent, name.isSpelledAsType {
            return family.contains { $0.symbol.simpleName == name } ? nil : false
        }
        if receiver.calleeName == "type" { return member.isStatic ? nil : false }
        guard !member.isStatic else { return false }
        if receiver.kind == .superExpression {
            return family.dropFirst().contains { $0 === analysis.type(around: node) } ? nil : false
        }
        guard let isController = flow.isController(receiver) else { return nil }
        return isController && (isInKeyPath || (member.kind == .method && node.enclosingCall == nil))
            ? nil : isController
    }

    private func fitsLabels(_ access: Node, of member: Member) -> Bool {
        guard member.kind == .method else { return true }
        if let arguments = access.enclosingCall?.arguments { return member.accepts(arguments) }
        guard let suffix = access.withPostfixMarks.suffix else {
            // Without labels, a property of that name comes first.
            let controller = family.first.flatMap { analysis.controller($0.symbol) }
            let isProperty =
                controller?.frameworkClass.declarer(ofProperty: member.name) != nil
                || family.contains {
                    ($0.members(named: member.name) + analysis.inheritedMembers(named: member.name, of: $0)).contains(
                        where: \.isProperty)
                }
            return !isProperty && !access.isAssignmentTarget
        }
        return suffix.kind == .compoundName && suffix.compoundLabels == member.declaration.parameters.map(\.label)
    }
}
