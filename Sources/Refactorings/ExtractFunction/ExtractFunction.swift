import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// Makes a method of selected statements or of an expression, or makes a method that only reads state static.
///
/// Before:
///
///     guard let text = field.text, !text.isEmpty else { return }
///     let query = text.lowercased()
///     search(for: query)
///
/// After, for the first two lines:
///
///     guard let query = makeQuery() else { return }
///     search(for: query)
enum ExtractFunction: Refactoring {
    static let id = "extract-function"
    static let kind = "refactor.extract.function"
    static let refusesQuietly = true

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard !site.isOnName else { return serviceActions(for: request, at: site) }
        if let method = site.function(at: request) {
            guard method.hasResult, !method.isStatic, !method.isOverride else { return [] }
            return [
                action(variant: "static", title: "Make `\(method.fullName)` static", at: site) { () throws(Refusal) in
                    try StaticMethod(method, in: site.graph)
                }
            ].filter { $0.refusal == nil || request.refactoring != nil }
        }
        guard site.members(chosenBy: request).isEmpty,
            let selection = FunctionBody(in: request.range, among: site.members(touchedBy: request))
        else { return [] }
        let method = action(variant: "selection", title: "Extract function", at: site) { () throws(Refusal) in
            try FunctionExtraction(of: selection, in: site.graph, name: request.name)
        }
        guard case let finder = ServiceFinder(in: site.graph), finder.isServiceWork(selection.nodes) else {
            return [method]
        }
        let service = action(variant: "service", title: "Extract the work", at: site) { () throws(Refusal) in
            try ServiceExtraction(of: finder.run(of: selection), in: site.graph, functionName: request.name)
        }
        return [method] + (service.refusal == nil || request.refactoring != nil ? [service] : [])
    }

    /// One for each service that the controller's statements work with.
    private static func serviceActions(for request: ActionRequest, at site: Site) -> [Action] {
        guard site.controller.hasFeatures, site.beginPlanning() else { return [] }
        return ServiceFinder(in: site.graph).groups.prefix(3).map { runs in
            let title = "Extract the work with `\(runs[0].subject)`"
            return action(variant: "service-" + runs[0].subject, title: title, at: site) { () throws(Refusal) in
                try ServiceExtraction(of: runs, in: site.graph, typeName: request.name)
            }
        }
    }
}

extension FunctionBody {
    /// What is selected.
    init?(in range: Range<Int>, among members: [Member]) {
        guard !range.isEmpty, let member = members.first(where: { $0.declaration.range.overlaps(range) }) else {
            return nil
        }
        let bytes = member.node.tree.text.bytes[range].drop { $0.isBlank || $0.isNewline }
        let end = bytes.lastIndex { !$0.isBlank && !$0.isNewline }.map { $0 + 1 } ?? bytes.startIndex
        let kinds: [NodeKind] = [
            .call, .sequence, .subscriptCall, .memberAccess, .arrayLiteral, .dictionaryLiteral, .interpolatedString,
            .tuple, .effectExpression, .prefixOperation,
        ]
        let value = member.node.subtree.first { $0.range == bytes.startIndex..<end && kinds.contains($0.kind) }
        if let value, value.parent?.kind != .codeBlock || value.mayBeResultOfItsBlock {
            self.init(expression: value, in: member)
        } else if let (_, statements) = selectedStatements(in: range, among: [member]) {
            self.init(statements: statements, in: member)
        } else {
            return nil
        }
    }
}

extension Node {
    /// Whether this is all that a function with a result, or a property, says.
    fileprivate var mayBeResultOfItsBlock: Bool {
        guard let owner = parent?.parent, parent?.soleStatement == self else { return false }
        return owner.kind == .accessorBlock || (owner.kind == .functionDeclaration && owner.annotatedType != nil)
    }
}
