import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax

/// The statements that take the place of one call of `performSegue`. The reason of a refusal completes "the segue …".
struct SegueCode {
    private let call: Node
    private let sender: Node
    private let segue: Segue
    private let path: Preparation?
    private let substitution: SegueSubstitution?
    private let graph: MemberGraph
    private let style: TextStyle
    /// What the call names the controller, if anything.
    private let receiver: String?
    /// The references in the branch.
    private let references: [Reference]
    private let comments: [Comment]
    private var names: [SegueFacts.Value: String] = [:]

    /// The one constant that `text` declared for a sender that has no effects.
    private(set) var senderName: String?

    private var work: [Node] { path?.work ?? [] }
    private var isWeak: Bool { call.asCall?.receiver?.kind == .optionalChain }

    init(replacing call: Node, segue: Segue, path: Preparation?, comments: [Comment], in graph: MemberGraph)
        throws(Refusal)
    {
        let place = graph.snapshot.place(of: call)
        guard call.enclosingStatement == call, call.arguments.count == 2, let sender = call.lastChild?.firstChild,
            call.asCall?.receiver?.kind != .forceUnwrap,
            !call.ancestors.contains(where: { $0.fullName == "prepare(for:sender:)" })
        else { throw Refusal("is performed at \(place) as a part of something more") }
        guard graph.allUses.contains(where: { $0.reference.node == call.base && $0.reference.usesSelf }) else {
            throw Refusal("belongs to another controller")
        }
        (self.call, self.sender, self.segue, self.path, self.comments) = (call, sender, segue, path, comments)
        self.graph = graph
        style = TextStyle(of: call.tree.text)
        receiver = call.asCall?.receiver?.unwrapped.text
        substitution = path.map(SegueSubstitution.init)
        references = graph.allUses.map(\.reference).filter { reference in
            path?.work.contains { $0.contains(reference.node) } == true
        }
        if let code = substitution?.obstacle ?? hidingDeclaration { throw Refusal.inseparable(code, in: graph) }
        // Another file has other imports, and other private names.
        if work.contains(where: { $0.tree !== call.tree }) {
            throw Refusal("is prepared in another file than \(place)")
        }
    }

    mutating func text(making instantiation: SceneInstantiation, transition: SegueTransition) throws(Refusal) -> String
    {
        if let code = work.flatMap(\.subtree).first(where: { use in
            use.kind == .memberAccess && transition.settings.contains { $0.property == use.name }
        }) {
            throw Refusal("sets a style that \(graph.snapshot.place(of: code)) uses too")
        }
        let (prologue, senderArgument) = try bindSender(handedOn: transition.takesSender)
        // The caller evaluates the controller's values, so a weak `self` must be unwrapped first.
        let unwraps = isWeak && (references.contains(where: \.usesSelf) || instantiation.otherStoryboard != nil)
        let prefix = receiver.map { $0 + (isWeak && !unwraps ? "?." : ".") }
        func member(_ name: String) -> String { (prefix ?? (isLocalAtCall(name) ? "self." : "")) + name }
        guard call.firstToken.startsLine || (prologue.isEmpty && !unwraps) else {
            throw Refusal("needs more than one statement at \(graph.snapshot.place(of: call)), in the middle of a line")
        }

        let stem = segue.screenName.lowercasingFirst
        let screen = name(.destination, suggesting: segue.root == nil ? [stem, "screen"] : ["navigation"])
        let destination = instantiation.destination
        let isCast =
            destination.name != "UIViewController"
            && (instantiation.otherStoryboard != nil || substitution?.needs(.destination) == true
                || substitution?.needs(.root) == true)
        let storyboard = instantiation.otherStoryboard ?? member("storyboard") + "?"
        var conditions = [
            "let \(screen) = \(storyboard).\(instantiation.call)\(isCast ? " as? \(destination.name)" : "")"
        ]
        if substitution?.needs(.root) == true, let root = segue.root {
            let cast = root.name == "UIViewController" ? "" : " as? \(root.name)"
            conditions.append("let \(name(.root, suggesting: [stem, "screen"])) = \(screen).topViewController\(cast)")
        }
        var writer = BranchWriter(edits: try renamings(), comments: comments, style: style, graph: graph)

        let outer = call.indentation + (unwraps ? style.indentation : "")
        let inner = outer + style.indentation
        var lines = [
            "\(outer)if \(conditions.joined(separator: ",\n" + inner))\(conditions.count > 1 ? "\n" + outer : " "){"
        ]
        lines += transition.settings.map { "\(inner)\(screen).\($0.property) = .\($0.value)" }
        lines += try writer.lines(for: path?.steps ?? [], at: inner) + writer.commentLines(before: .max, at: inner)
        lines += [inner + transition.call(showing: screen, sender: senderArgument, member: member), outer + "}"]
        if unwraps, let receiver {
            lines = ["\(call.indentation)if let \(receiver) = \(receiver) {"] + lines + [call.indentation + "}"]
        }
        let text = (prologue.map { call.indentation + $0 } + lines).joined(separator: "\n")
        return String(text.dropFirst(call.indentation.count))
    }

    // MARK: Names

    /// A local of the branch that would hide another name, now that the blocks around it are gone.
    private var hidingDeclaration: Node? {
        work.flatMap(\.subtree).first { local in
            guard local.kind == .boundName || local.kind == .name, let name = local.name,
                let statement = local.enclosingStatement, statement.kind != .ifExpression, let block = statement.parent,
                !work.contains(where: { $0.contains(block) }), !local.ancestors.contains(where: { $0.kind == .closure })
            else { return false }
            return namesOfCall.contains(name)
                || work.contains { !block.contains($0) && $0.spells(variable: name) }
        }
    }

    /// The names that the code around the branch uses.
    private var namesOfCall: [String?] {
        ["storyboard", "show", "showDetailViewController", "present", "navigationController", receiver]
    }

    private var isSenderBound: Bool {
        substitution?.needs(.typedSender) == true || substitution?.needs(.sender) == true
    }

    private func isLocalAtCall(_ name: String) -> Bool { graph.analysis.model.hasLocal(named: name, at: call) }

    /// Whether a new constant of that name would be what the branch means by it, and hide nothing from it.
    private func isFreeInBranch(_ name: String) -> Bool {
        isPlainIdentifier(name) && !names.values.contains(name)
            && !namesOfCall.contains(name)
            && !work.flatMap(\.subtree).contains { node in
                [.identifier, .boundName].contains(node.kind) && node.name == name
                    && substitution?.uses.contains { $0.range.contains(node.range.lowerBound) } != true
            }
    }

    /// Keeps the branch's own name for a value where it can.
    private mutating func name(_ value: SegueFacts.Value, suggesting suggestions: [String]) -> String {
        let written = (path?.facts.names ?? [:]).filter { $0.value == value }.keys
            .sorted { $0.range.lowerBound > $1.range.lowerBound }.compactMap(\.name)
        let member = call.ancestors.first { $0.kind.isDeclaration && !$0.isLocal }
        let name = Names.firstFree(of: written + suggestions) { name in
            // A screen's name lives in its own `if`; the sender's stays in the caller.
            isFreeInBranch(name)
                && (value.isScreen ? !sender.spells(variable: name) : member?.spells(variable: name) != true)
        }
        names[value] = name
        return name
    }

    /// The statements that evaluate the sender where the call did, and what `show` is given.
    private mutating func bindSender(handedOn: Bool) throws(Refusal) -> (prologue: [String], argument: String) {
        let isConstant =
            graph.analysis.model.local(readBy: sender).map { name in
                !graph.analysis.model.uses(ofLocal: name).contains {
                    $0.isAssignmentTarget || graph.analysis.model.mayChange(valueAt: $0)
                }
            } == true
        let isUsed = isSenderBound
        let isPlain = sender.text == "nil" || sender.text == "self"
        // A constant that nothing reads any more would be a warning.
        let isOnlyUse = sender.subtree.compactMap(graph.analysis.model.local(readBy:)).contains { name in
            name.parent?.kind != .parameter && name.name != "self"
                && graph.analysis.model.uses(ofLocal: name).allSatisfy(sender.contains)
        }
        // `show` reads a sender after the branch, which must not have changed or hidden it.
        let isStable =
            isPlain || (isConstant && isFreeInBranch(sender.text) && graph.speller.type(of: sender) != nil)
        guard
            isUsed || handedOn ? graph.model.onlyReads(sender) || !isWeak : graph.model.onlyReads(sender) && !isOnlyUse
        else {
            throw Refusal("is given a sender at \(graph.snapshot.place(of: sender)) that code would not evaluate alike")
        }
        var prologue: [String] = []
        var value = sender.text
        if substitution?.needs(.typedSender) == true {
            if isConstant, isFreeInBranch(value) {
                names[.typedSender] = value
            } else {
                let type = graph.speller.type(of: sender)?.nonOptional.lastNameComponent ?? ""
                value = name(.typedSender, suggesting: [type.lowercasingFirst, "value"].filter(isPlainIdentifier))
                prologue.append("let \(value) = \(sender.text)")
            }
        }
        let holdsSender = handedOn && !isPlain && names[.typedSender] == nil && (isUsed || !isStable)
        if substitution?.needs(.sender) == true || holdsSender {
            let bound = name(.sender, suggesting: (isUsed ? [] : ["sender"]) + ["segueSender"])
            prologue.append("let \(bound): Any? = \(value)")
            if holdsSender { value = bound }
        }
        if prologue.count == 1, graph.model.onlyReads(sender) { senderName = names[.sender] ?? value }
        return (prologue, value)
    }

    /// Makes each name of the branch mean at the call what it meant in `prepare`.
    private func renamings() throws(Refusal) -> [TextEdit] {
        var edits = (substitution?.uses ?? []).map { TextEdit(replacing: $0.range, with: names[$0.value] ?? "") }
        let controller = receiver ?? "self"
        for reference in references {
            let node = reference.node
            let isHidden = node.base == nil && node.name != "self" && isLocalAtCall(reference.name)
            let isInClosure = node.ancestors.contains { $0.kind == .closure }
            guard reference.usesSelf ? controller == "self" || !isInClosure : !isHidden else {
                throw Refusal.inseparable(node, in: graph)
            }
            guard reference.usesSelf else { continue }
            if case .implicit = reference.receiver, reference.isMember {
                guard isHidden || receiver != nil else { continue }
                edits.append(
                    node.kind == .boundName
                        ? TextEdit(inserting: " = \(controller).\(node.text)", at: node.range.upperBound)
                        : TextEdit(inserting: controller + ".", at: node.range.lowerBound))
            } else if controller != "self", node.chainRoot.kind == .selfExpression {
                edits.append(TextEdit(replacing: node.chainRoot.range, with: controller))
            }
        }
        return edits
    }
}
