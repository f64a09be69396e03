import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax

/// The function for one product, and whether a maintainer would want it.
struct Builder: Sendable {
    let product: Product
    let function: DetachedFunction
    /// The best first. There are none if the code does not say what it is for.
    let names: [String]
    let savedLines: Int
    /// What is wrong with it, whatever its size.
    private(set) var cost = Cost()

    /// Whether it is worth a function on its own. A smaller one only goes with its siblings.
    var isLarge: Bool {
        let count = function.function.parameters.count
        return savedLines >= 2 + function.values.count / 2
            && function.ownLines >= (product.isPart ? 8 : 3 + (count + 1) / 2)
    }

    /// `isAlone` tells that its member makes no other of its kind.
    init(of product: Product, isAlone: Bool, in graph: MemberGraph) throws(Refusal) {
        self.product = product
        function = try BuilderFinder(product: product, graph: graph).function()
        let (values, handlers, nodes) = (function.values, function.handlerNames, function.body.nodes)
        names = product.functionNames(isAlone: isAlone, handlers: handlers, in: graph)
        savedLines = function.savedLines(calling: "\(graph.screenName)Dialogs.\(names.first ?? "")")
        cost.add("has no evident name", if: names.isEmpty || handlers.contains { $0.hasPrefix("handler") })
        cost.add("takes \(values.count) values at once", if: values.count > 4)
        cost.add("takes \(handlers.count) handlers at once", if: handlers.count > 6)
        let shapes = function.handlerClosures.filter { $0.codeLines > 3 }.map(\.shape)
        cost.add(
            "takes a handler for each case of one choice",
            if: shapes.contains { shape in shapes.count { $0 == shape } > 2 })
        cost.add(
            "is handed what it is made of",
            if: values.contains { value in
                value.type.words.contains { $0.hasSuffix("Action") || $0.hasSuffix("Configuration") || $0 == "UIMenu" }
            })
        let callingBack = function.function.parameters.filter { $0.type.split(separator: "->").count > 2 }
        cost.add(
            "takes the shell and leaves the content",
            if: !callingBack.isEmpty && function.handlerClosures.codeLines > max(12, function.ownLines))
        cost.add("is handed a whole view model", if: values.contains { $0.type.nonOptional.hasSuffix("ViewModel") })
        cost.add("needs the controller's own declarations", if: function.borrowsFromController)
        cost.add(
            "leaves a method that only forwards",
            if: handlers.isEmpty
                && product.member.declaration.asFunction?.statements
                    == (function.body.isExpression ? [product.statement] : nodes)
                && values.allSatisfy { graph.model.local(readBy: $0.uses[0]) != nil })
        cost.expectGood(handlers + values.map(\.name))
    }
}

extension Node {
    /// The calls in a closure, which are the same in those that differ only in a value.
    fileprivate var shape: [String] { subtree.compactMap(\.calleeName) }
}
