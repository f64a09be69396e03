import Controllers
import Editing
import Syntax
import XcodeFiles

extension SupportType {
    /// The protocol whose `instantiate()` takes a controller from that storyboard by its class's name.
    static func storyboarded(for document: InterfaceDocument, in graph: MemberGraph) -> SupportType {
        SupportType(named: ["Storyboarded", "StoryboardInstantiable", "MainStoryboarded"], in: graph) { type in
            let method = type.members(named: "instantiate").first {
                $0.part.kind == .extensionDeclaration && $0.isStatic
            }?.declaration
            guard let method, let body = method.body, method.parameters.isEmpty, method.annotatedType?.text == "Self",
                type.declaration.kind == .protocolDeclaration,
                type.declaration.members.allSatisfy({ $0.name == "instantiate" })
            else { return false }
            let texts = body.subtree.filter { $0.kind == .literal && $0.text != "nil" }.map(\.text)
            return texts == [document.path.stem.asSwiftLiteral] && body.text.contains("String(describing: self)")
        }
    }

    static func storyboardedCode(named name: String, for document: InterfaceDocument, in graph: MemberGraph) -> String {
        """
        /// A controller whose scene in the main storyboard has its class's name as the identifier.
        \(graph.isolationLines)protocol \(name): UIViewController {}

        extension \(name) {
        \tstatic func instantiate() -> Self {
        \t\tlet storyboard = UIStoryboard(name: \(document.path.stem.asSwiftLiteral), bundle: nil)
        \t\treturn storyboard.instantiateViewController(withIdentifier: String(describing: self)) as! Self
        \t}
        }
        """
    }
}

extension String {
    /// This text in quotes, with what Swift would read otherwise escaped.
    var asSwiftLiteral: String { debugDescription }
}
