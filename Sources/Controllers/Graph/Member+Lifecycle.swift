import Semantics
import Syntax

extension Member {
    /// Whether code in this initializer can run before `super.init` or `self.init` has.
    package func precedesDelegation(_ code: Node) -> Bool {
        let delegation = declaration.subtree.last {
            $0.kind == .memberAccess && $0.name == "init"
                && [.superExpression, .selfExpression].contains($0.base?.kind)
        }
        return delegation.map { $0.chainEnd.range.upperBound > code.range.lowerBound } ?? true
    }
}

extension NominalType {
    package var viewDidLoad: Member? {
        members(named: "viewDidLoad").first { $0.kind == .method && $0.declaration.parameters.isEmpty }
    }
}

extension Member {
    /// The statement that calls the overridden method, if it is one of the body's own.
    package var superCall: Node? {
        declaration.body?.children.first { $0.calleeName == name && $0.base?.base?.kind == .superExpression }
    }
}
