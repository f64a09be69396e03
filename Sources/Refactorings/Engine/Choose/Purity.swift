import Controllers
import Syntax

extension Analysis {
    private static let valueConstructors: Set = [
        "Array", "Set", "Dictionary", "String", "Int", "Double", "Float", "CGFloat", "CGSize", "CGPoint", "CGRect",
        "IndexPath", "IndexSet", "UIEdgeInsets", "NSLocalizedString", "DateFormatter", "NumberFormatter",
        "ByteCountFormatter", "URL", "UIImage", "UIColor",
    ]

    /// Whether a stored property gets the same first value, with no effects, whenever its initializer runs.
    func hasTimelessInitialValue(_ property: Member) -> Bool {
        guard property.kind == .storedProperty, !property.isLazy, !property.isStatic else { return true }
        guard property.declaration.attributes.allSatisfy({ $0.name?.first?.isLowercase == true }) else { return false }
        return property.node.initialValue.map(isTimeless) ?? true
    }

    private func isTimeless(_ value: Node) -> Bool {
        switch value.kind {
        case .literal, .implicitMember, .binaryOperator, .cast: true
        case .arrayLiteral, .dictionaryLiteral, .tuple, .argument, .sequence, .ternary, .prefixOperation, .forceUnwrap,
            .interpolatedString:
            value.children.allSatisfy(isTimeless)
        case .memberAccess: isConstant(value)
        case .call: value.arguments.allSatisfy(isTimeless) && value.base.map(constructsPlainValue) == true
        default: false
        }
    }

    private func isConstant(_ access: Node) -> Bool {
        guard let owner = access.base?.qualifiedName.flatMap({ type(named: $0, at: access) }), let name = access.name
        else { return false }
        guard let member = owner.members(named: name).first else { return name == "allCases" }
        return member.kind == .enumCase
            || (member.isStatic && member.isConstant
                && member.node.initialValue.map {
                    $0.kind != .memberAccess && $0.kind != .call || $0.calleeName == "NSLocalizedString"
                } == true)
    }

    private func constructsPlainValue(_ callee: Node) -> Bool {
        if [.arrayLiteral, .dictionaryLiteral].contains(callee.kind) { return true }
        // `.name(…)` is taken for an enumeration's case unless it is an initializer.
        if callee.kind == .implicitMember { return callee.name != "init" }
        guard let name = callee.qualifiedName else { return false }
        guard let type = type(named: name, at: callee) else {
            return Self.valueConstructors.contains(name) || (callee.kind == .memberAccess && isConstant(callee))
        }
        return type.declaration.kind == .structDeclaration && type.members(named: "init").isEmpty
            && type.members.allSatisfy {
                $0.kind != .storedProperty || $0.isStatic
                    || $0.node.initialValue?.subtree.contains { $0.kind == .call || $0.kind == .memberAccess } != true
            }
    }
}
