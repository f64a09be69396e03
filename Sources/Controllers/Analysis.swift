import Semantics
import SourceText
import Syntax
import Workspace

/// What is known about the controllers of one snapshot. It is cheap to make and remembers its answers.
package final class Analysis: Sendable {
    package let snapshot: Snapshot
    package let model: Model
    let knownTypes = Memo<Symbol, NominalType>()
    let knownReferences = Memo<ResolvedCode, [Reference]>()
    let knownInheritedMembers = Memo<Symbol, [[String: [Member]]]>()
    let knownValueTypes = Memo<Node, InferredType?>()
    let knownResponsibilities = Memo<Symbol, Responsibilities>()
    private let knownAnswers = Memo<Question, Bool>()

    private struct Question: Hashable {
        let text: String
        let node: Node
    }

    package init(of snapshot: Snapshot) {
        self.snapshot = snapshot
        model = Model(of: snapshot)
    }

    /// Answers a question about a node once. The search for the best edit asks the same ones often.
    func remembering(_ question: String, of node: Node, answer: () -> Bool) -> Bool {
        knownAnswers.value(for: Question(text: question, node: node), compute: answer)
    }

    /// The controllers and the app and scene delegates that a file declares or extends, each with that part, in the text's order.
    package func controllers(in file: SourceFile) -> [(controller: Controller, part: Node)] {
        let declared = file.types.map { ($0, $0.node) }
        let extended = file.extensions.compactMap { part in
            snapshot.types(named: part.name, from: file).first.map { ($0, part.node) }
        }
        return (declared + extended)
            .compactMap { symbol, part in (controller(symbol) ?? launchDelegate(symbol)).map { ($0, part) } }
            .sorted { $0.1.range.lowerBound < $1.1.range.lowerBound }
    }

    /// The names of those classes.
    package func controllerNames(in file: SourceFile) -> [(name: String, range: Range<Int>)] {
        controllers(in: file).map { ($0.controller.name, $0.part.headerName.range) }
    }

    /// The class as a controller, if it reaches `UIViewController` through any chain of base classes.
    package func controller(_ symbol: Symbol) -> Controller? {
        guard symbol.node.kind == .classDeclaration, let base = ancestry(of: symbol).externalBase,
            let frameworkClass = FrameworkClass.nearest(toControllerNamed: base),
            base.hasPrefix("UI") || !isForAppKit(snapshot.file(of: symbol.node))
        else { return nil }
        return Controller(type: type(symbol), frameworkClass: frameworkClass)
    }

    private func isForAppKit(_ file: SourceFile) -> Bool {
        let modules = file.imports.compactMap(\.name)
        return !modules.contains("UIKit") && (modules.contains("AppKit") || modules.contains("Cocoa"))
    }
}

extension Node {
    /// The name in the first line of a type's declaration or extension.
    package var headerName: Node { child(.name) ?? type ?? self }
}
