import SourceText
import Syntax
import Workspace

/// A view controller whole: its class and its extensions in all files. An app or scene delegate is held as one too.
package struct Controller: Sendable {
    package enum Role: Sendable {
        case screen, appDelegate, sceneDelegate
    }

    package let type: NominalType
    /// The nearest UIKit class that it is known to inherit from.
    package let frameworkClass: FrameworkClass
    package var role = Role.screen

    package var name: String { type.symbol.simpleName }

    /// The base class that is neither in the workspace nor a known one of UIKit, so that its members are unknown.
    package var libraryBase: String? { type.externalBase == frameworkClass.name ? nil : type.externalBase }

    /// The lines that are neither blank nor comment, without extensions that hold only nested types and constants.
    package var codeLines: Int {
        type.knownLines.value(for: true) { type.parts.filter(type.countsLines).codeLines }
    }
}

extension NominalType {
    /// Whether a part is the declaration, or an extension with more than nested types and constants.
    package func countsLines(of part: Node) -> Bool {
        part.kind != .extensionDeclaration || membersByPart[part]?.contains { !$0.isTypeOrConstant } == true
    }
}
