import Controllers
import Naming
import Semantics
import Syntax

/// An alert, a menu or the like, where a statement makes it. This only suggests what to move.
struct Product: Sendable {
    enum Kind: Sendable {
        case dialog, menu, button, layout
    }

    private static let systemClasses: [(name: String, kind: Kind, noun: String)] = [
        ("UIAlertController", .dialog, "Alert"), ("UIMenu", .menu, "Menu"), ("UIAction", .menu, "Action"),
        ("UISwipeActionsConfiguration", .menu, "SwipeActions"), ("UIContextualAction", .menu, "SwipeAction"),
        ("UIBarButtonItem", .button, "Button"), ("UICollectionViewLayout", .layout, "Layout"),
        ("NSCollectionLayoutSection", .layout, "Section"),
    ]

    let member: Member
    let statement: Node
    let creation: Node
    let kind: Kind
    /// What it is, as the last word of a name.
    let noun: String

    /// The bound name of the constant that holds it. Otherwise it is returned or assigned.
    var local: Node? { statement.kind == .variableDeclaration ? creation.localHolder : nil }

    /// Whether it is one action of a menu.
    var isPart: Bool { noun.hasSuffix("Action") }

    /// The outer ones first.
    static func all(in member: Member, analysis: Analysis) -> [Product] {
        guard member.kind == .method || member.isProperty else { return [] }
        return member.node.subtree.reversed().compactMap { call in
            guard call.kind == .call, let statement = call.deliveringStatement,
                call.calleeName?.isSpelledAsType == true || call.base?.base?.name?.hasSystemPrefix == true,
                let (kind, noun) = meaning(of: call, analysis: analysis)
            else { return nil }
            return Product(member: member, statement: statement, creation: call, kind: kind, noun: noun)
        }
    }

    private static func meaning(of call: Node, analysis: Analysis) -> (Kind, String)? {
        let type = analysis.model.outline(of: call)
        let lineage = analysis.model.lineage(of: type, at: call)
        if let system = systemClasses.first(where: { known in lineage.contains { $0.isSystem(known.name) } }) {
            return (
                system.kind,
                call.asCall?.value(labeled: "preferredStyle")?.name == "actionSheet" ? "Sheet" : system.noun
            )
        }
        // An app's own alert is known by the actions that it takes.
        guard let own = analysis.inferType(of: call)?.type,
            analysis.controller(own.symbol) == nil || own.symbol.simpleName.contains("Alert"),
            !analysis.members(named: "addAction", of: own).isEmpty
        else { return nil }
        return (.dialog, own.symbol.simpleName.screenStem.camelCaseWords.last ?? "Alert")
    }
}

extension Node {
    /// The statement that does nothing but to declare a local for this value, to return it or to assign it.
    var deliveringStatement: Node? {
        if let binding = initializedBinding {
            let declaration = binding.declaration
            return declaration.parent?.kind == .codeBlock && declaration.children(.patternBinding) == [binding.node]
                ? declaration : nil
        }
        let isAssigned = assignedTarget != nil && previousSibling?.text == "=" && nextSibling == nil
        if parent?.kind == .returnStatement || isAssigned { return parent?.parent?.kind == .codeBlock ? parent : nil }
        return parent?.soleStatement == self && parent?.parent?.annotatedType != nil ? self : nil
    }
}
