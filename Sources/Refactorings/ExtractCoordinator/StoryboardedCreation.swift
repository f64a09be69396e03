import Controllers
import Editing
import Naming
import Syntax
import XcodeFiles

/// A statement that takes a screen from the controller's storyboard, where a coordinator can say `X.instantiate()`.
struct StoryboardedCreation: Sendable {
    let statement: Node
    /// What the statement evaluates, which the coordinator no longer needs the controller for.
    let value: Node
    let screen: Controller
    private let local: String

    init?(in site: NavigationSite, graph: MemberGraph) {
        guard let statement = site.run.statements.first,
            let binding = statement.child(.optionalBinding) ?? statement.child(.patternBinding),
            let value = binding.initialValue, let call = value.firstChild, let cast = value.lastChild,
            cast.kind == .cast, let local = binding.name,
            ["storyboard", "self.storyboard"].contains(call.asCall?.receiver?.unwrapped.text),
            call.calleeName == "instantiateViewController",
            graph.references(near: [call]).contains(where: {
                $0.name == "storyboard" && $0.members.isEmpty && $0.usesSelf && call.contains($0.node)
            }),
            let name = cast.type?.text, call.arguments.count == 1,
            call.arguments[0].firstChild.flatMap({ graph.analysis.constantString($0) }) == name,
            statement.kind == .guardStatement
                ? binding.nextSibling?.text.words == ["return"]
                : statement.kind == .variableDeclaration && cast.castMarker == .forced,
            !statement.hasInnerComment,
            graph.interfaceOwners.count == 1, let document = graph.interfaceOwners.first?.document,
            document.controller(identifiedBy: name)?.customClass == name,
            let screen = graph.analysis.type(named: name, at: cast).flatMap({ graph.analysis.controller($0.symbol) }),
            let storyboarded = SupportType.storyboarded(for: document, in: graph).existing,
            graph.analysis.members(named: "instantiate", of: screen.type).contains(where: storyboarded.owns),
            screen.type.members(named: "instantiate").isEmpty
        else { return nil }
        // A controller that is made in code has no storyboard, and never got here.
        let isFromStoryboard = graph.analysis.creations(of: graph.controller.type).allSatisfy {
            if case .code(let value) = $0 {
                graph.model.isMarked(value, .instantiates)
                    || value.base.map(graph.model.declarations(of:))?.contains {
                        storyboarded.parts.contains(where: $0.ancestors.contains)
                    } == true
            } else {
                false
            }
        }
        guard isFromStoryboard else { return nil }
        (self.statement, self.value, self.screen, self.local) = (statement, value, screen, local)
    }

    /// `handsOn` gives the screen the coordinator, in a method whose statements are at `indentation`.
    func rewrite(handsOn: Bool, indentation: String, into builder: inout EditBuilder) {
        builder.replace(statement, with: "let \(local) = \(screen.name).instantiate()")
        if handsOn {
            builder.insert(
                "\n\(indentation)\(local).coordinator = self", at: statement.endWithTrailingComments, near: statement)
        }
    }
}

extension Analysis {
    /// Whether a screen has navigation of its own to give to a coordinator, and no member of that name yet.
    func canTakeCoordinator(_ screen: Controller) -> Bool {
        !responsibilities(of: screen).navigation.isEmpty && isFree(memberName: "coordinator", in: screen.type)
    }
}
