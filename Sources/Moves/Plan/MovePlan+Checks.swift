import Controllers
import Editing
import SourceText
import Syntax
import Workspace

extension MovePlan {
    /// Private declarations that go to a file which exists must not meet others of their names there.
    package func checkThatPrivateNamesFit(in destination: SyntaxTree) throws(Refusal) {
        let declarations = exposure.companions.flatMap { $0.kind == .extensionDeclaration ? $0.items : [$0] }
        for name in (declarations + exposure.copies.filter { !$0.hasTwin(in: destination) }).flatMap(\.declaredNames) {
            guard let rival = destination.nodes(spelling: name).first else { continue }
            throw Refusal(
                "The private `\(name)` would clash with the one at \(request.graph.snapshot.place(of: rival)). Rename one of them."
            )
        }
    }

    /// The new file joins the targets of the controller's file, so all that moves must be built with that file.
    func checkThatTargetsAgree() throws(Refusal) {
        let graph = request.graph
        for member in move.members {
            let path = graph.snapshot.file(of: member.node).path
            guard graph.snapshot.isBuilt(path, wherever: graph.home.path) else {
                throw Refusal(
                    "`\(member.fullName)` is in \(path.name), which is not in every target that "
                        + "\(graph.home.path.name) is in."
                )
            }
        }
    }
}
