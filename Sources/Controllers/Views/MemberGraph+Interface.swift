import Foundation
import Naming
import Semantics
import Syntax

extension MemberGraph {
    /// Whether a type, or one that it is made of, is a view, a controller or the like.
    package func namesUserInterface(_ type: String) -> Bool {
        type.replacingOccurrences(of: controllerType + ".", with: "").words.contains { word in
            guard word.isSpelledAsType else { return false }
            guard
                let declared = nestedType(named: word).flatMap({ analysis.type(named: word, at: $0.node) })
                    ?? analysis.type(named: word, at: controller.type.declaration)
            else { return Self.isOutsideInterfaceType(word) }
            let inherited = analysis.allConformances(of: declared).filter { $0.symbol == nil }.map(\.name)
            return (inherited + [declared.externalBase].compactMap(\.self)).contains(where: Self.isOutsideInterfaceType)
                || Vocabulary.screenSuffixes.contains(where: word.hasSuffix)
        }
    }

    /// Whether a class outside the workspace is a view, a controller or the like. Of a library's, only its name tells.
    package static func isOfUserInterface(_ name: String) -> Bool {
        SDK.lineage(ofTypeNamed: name).isEmpty ? name.namesInterfaceClass : SDK.isOnMainActor(typeNamed: name)
    }

    private static func isOutsideInterfaceType(_ name: String) -> Bool {
        isOfUserInterface(name) || ViewVocabulary.isView(named: name) || name.hasPrefix("NSDiffable")
            || Vocabulary.interfaceSuffixes.contains(where: name.hasSuffix)
            || (name.hasPrefix("CA") && name.hasSystemPrefix)
    }
}
