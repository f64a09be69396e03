import Syntax

/// A call that builds a diffable data source with a cell provider.
package struct DiffableSource: Sendable {
    package let kind: DataSourceKind
    package let call: Node
    /// The class's name, without generic arguments.
    package let typeName: Node
    /// The argument that gives the view.
    package let view: Node
    /// The closure or the function that makes the cells.
    package let provider: Node

    package init?(builtBy call: Node, in analysis: Analysis) {
        guard call.kind == .call, let provider = call.lastChild?.firstChild,
            case let arguments = call.arguments, arguments.count == 2,
            arguments[1].kind == .trailingClosure || arguments[1].label == "cellProvider",
            let kind = DataSourceKind.all.first(where: { $0.interfaceTag == arguments[0].label }),
            let callee = call.base, let name = call.calleeName, name.isSpelledAsType,
            analysis.externalClass(createdBy: call, named: name) == kind.diffableClass
        else { return nil }
        self.kind = kind
        self.call = call
        self.provider = provider
        typeName = callee.kind == .specialization ? callee.firstChild ?? callee : callee
        view = arguments[0]
    }
}
