import Controllers
import Moves
import Semantics
import Syntax

/// Grows one run, statement by statement, as long as nothing that can be seen changes its order.
struct RunBuilder {
    private(set) var statements: [ViewStatement] = []
    private var nodes: Set<Node> = []
    private var late: [LateStatement] = []
    /// The statements that stay, and will run before the call.
    private var early: [Node] = []
    private var footprint = Footprint()
    private var bodyFootprint = Footprint()
    private var evaluated: Set<Node> = []

    var isEmpty: Bool { statements.isEmpty }

    func declares(_ local: Node) -> Bool { local.isWithin(nodes) }

    /// `loading` is what loading the view does, if the statement may start that.
    func accepts(_ statement: ViewStatement, with own: Footprint, loading: Footprint?, context: ViewContext) -> Bool {
        var (span, body) = (footprint, bodyFootprint)
        for other in late {
            span.formUnion(other.footprint)
            body.formUnion(other.footprint)
        }
        if let loading, !statements.contains(where: \.loadsView), !span.isIndependent(of: loading) { return false }
        let areArgumentsTimely = statement.inputs.allSatisfy { input in
            guard input.runsCode, let property = input.property,
                !(property.isLazy && evaluated.contains(input.declaration))
            else { return true }
            return body.isIndependent(of: Footprint(of: [property], context: context))
        }
        let inputs = statement.inputs.filter { !declares($0.declaration) }
        return areArgumentsTimely
            && late.allSatisfy { $0.canFollow(statement.node, with: own, inputs: inputs, in: context.graph.model) }
    }

    /// `body` is the part of `own` that is not the evaluation of arguments.
    mutating func add(_ statement: ViewStatement, with own: Footprint, body: Footprint) {
        statements.append(statement)
        nodes.insert(statement.node)
        footprint.formUnion(own)
        bodyFootprint.formUnion(body)
        evaluated.formUnion(statement.inputs.map(\.declaration))
    }

    /// The declarations at its end. They serve the statements that follow.
    var lastDeclarations: [ViewStatement] {
        statements.indices.reversed().prefix { index in
            statements[index].node.kind == .variableDeclaration
                && (index + 1 == statements.count || statements[index].node.nextSibling == statements[index + 1].node)
        }.reversed().map { statements[$0] }
    }

    mutating func leave(_ statement: LateStatement) { late.append(statement) }

    /// Lets a declaration run before the statements so far, if that makes no difference.
    mutating func hoist(_ declaration: Node, with own: Footprint) -> Bool {
        guard late.isEmpty, own.isIndependent(of: footprint),
            own.changed.isEmpty || !statements.contains(where: \.loadsView)
        else { return false }
        early.append(declaration)
        return true
    }

    /// The run without the statements at its ends that are better left where they are.
    func run(in member: Member, trimming isLoose: (ViewStatement, _ rest: [ViewStatement]) -> Bool) -> ViewRun? {
        var kept = statements
        while let last = kept.last, isLoose(last, kept.dropLast()) { kept.removeLast() }
        while let first = kept.first, isLoose(first, Array(kept.dropFirst())) { kept.removeFirst() }
        guard let last = kept.last?.node else { return nil }
        let start = early.last { $0.range.lowerBound < last.range.lowerBound }?.range.upperBound ?? 0
        return ViewRun(
            member: member, statements: kept, anchor: kept.first { $0.node.range.lowerBound >= start }?.node ?? last)
    }
}
