import Controllers
import Editing
import Moves
import Semantics
import SourceText
import Syntax
import XcodeFiles

/// The plan for one custom object.
struct SceneObjectExtraction: PlannedEdit {
    private let display: Display?
    private let scene: InterfaceRoot
    private let plan: MovePlan
    private let names: Names
    let cost: Cost

    var destination: String { names.type }
    var otherSources: [Node] { display?.type.parts ?? [] }

    init(of candidate: SceneObjectFinder.Candidate, in scene: InterfaceRoot, isChosen: Bool, name: String?)
        throws(Refusal)
    {
        let (group, isPresenter) = (candidate.group, candidate.role == .presenter)
        guard candidate.isLooselyTied, let first = group.members.first(where: { $0.kind == .method }) else {
            throw Refusal(
                isPresenter
                    ? "The code that shows the model needs more of the controller than a small `@objc` protocol can give."
                    : "The actions need more than \(HostProtocol.requirementLimit) of the controller's members, or can run before its view is loaded."
            )
        }
        try group.checkWorth(
            as: isPresenter ? "a presenter" : "an interactor", minimumLines: isChosen ? first.codeLines : 6)
        plan = try MovePlan(group.move, link: group.link)
        let suggested = group.names(endingIn: candidate.role.rawValue, isWhole: candidate.isWhole)
        names = try Names(
            for: plan, requested: name, suggestions: suggested.types, holders: suggested.holders,
            links: isPresenter ? ["view", "display"] : nil, hostSuffix: isPresenter ? "View" : "Delegate")
        cost = Cost(of: group, planned: plan, as: names)
        (display, self.scene) = (candidate.display, scene)
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        var object = CustomObject(className: names.type, holder: names.holder)
        let superseded = plan.move.values.filter(isLeftUnused)
        object.movedOutlets = (plan.move.members.filter(\.isOutlet) + superseded).flatMap(scene.connections(ofOutlet:))
        object.copiedOutlets = plan.move.values.filter { !superseded.contains($0) }.flatMap(
            scene.connections(ofOutlet:))
        object.actions = plan.move.members.filter(\.isAction).flatMap(scene.connections(ofAction:))
        object.link = rewriter.linkType.map { _ in names.link }
        rewriter.builder.add(scene.document.edits(adding: object, for: scene.owner), to: scene.document.path)

        var newClass = Rewriter.NewClass(supertypes: ["NSObject"])
        newClass.holder = "@IBOutlet \(rewriter.holderAccess(usedAt: []))var \(names.holder): \(names.type)!"
        newClass.superseded = superseded
        newClass.properties =
            plan.move.values.map(declaration(ofCopied:))
            + [rewriter.linkType].compactMap { $0.map { "@IBOutlet private weak var \(names.link): \($0.optional)" } }
        if let display {
            let header = plan.request.graph.isolationLines + "@objc protocol \(names.hostProtocol) {"
            newClass.preamble = [
                ([header] + display.requirements.map { "\t" + $0 } + ["}"]).joined(separator: "\n"),
                "extension \(display.type.symbol.name): \(names.hostProtocol) {}",
            ]
        }
        return try rewriter.moveMembers(to: newClass)
    }

    /// Whether the controller would keep an outlet that nothing reads, that keeps no view alive and that has no comment.
    private func isLeftUnused(_ outlet: Member) -> Bool {
        let (declaration, blockers) = (outlet.declaration, MemberBlockers(in: plan.request.graph))
        return declaration.hasModifier(.weak) && declaration.children(.patternBinding).count == 1
            && declaration.parent?.kind == .memberBlock && declaration.leadingComments.isEmpty
            && declaration.isOneLineWithoutComments
            && declaration.endWithTrailingComments == declaration.range.upperBound
            && !plan.move.isShared(outlet)
            && blockers.mayMove(outlet, allowing: ["IBOutlet"]) && plan.request.graph.isFreeOfOutsideTies(outlet)
    }

    /// The controller keeps the views alive as before, so a second outlet can be weak unless it is a collection.
    private func declaration(ofCopied outlet: Member) -> String {
        let written = outlet.node.annotatedType?.text ?? ""
        let type =
            outlet == display?.outlet
            ? String(plan.request.graph.existential(names.hostProtocol).optional.dropLast() + written.suffix(1))
            : written
        return "@IBOutlet private \(written.hasPrefix("[") ? "" : "weak ")var \(outlet.name): \(type)"
    }
}
