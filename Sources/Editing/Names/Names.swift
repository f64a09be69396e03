import Controllers
import Naming
import Semantics
import SourceText
import Syntax
import Workspace

/// The names that an extraction introduces. Each is free where it will stand.
package struct Names: Sendable {
    package let type: String
    /// The controller's property for the new object.
    package var holder: String
    /// The new object's property for the controller.
    package let link: String
    package let hostProtocol: String
    package let path: FilePath

    package init(type: String, holder: String, link: String, hostProtocol: String, path: FilePath) {
        (self.type, self.holder, self.link, self.hostProtocol, self.path) = (type, holder, link, hostProtocol, path)
    }

    /// The names for code that moves to no class, and calls the controller `link`.
    package init(link: String, holder: String, in graph: MemberGraph) {
        self.init(of: graph.controller.type, holder: holder, link: link, in: graph)
    }

    /// The names of an object that the controller has already.
    package init(of type: NominalType, holder: String, link: String, in graph: MemberGraph) {
        self.type = type.symbol.name
        self.holder = holder
        self.link = link
        hostProtocol = ""
        path = graph.snapshot.file(of: type.declaration).path
    }

    /// The user's name for a new top-level type if there is one, or else the first suggestion that is free.
    package static func typeName(requested: String?, suggestions: [String], in graph: MemberGraph) throws(Refusal)
        -> String
    {
        if let requested {
            guard isPlainIdentifier(requested) else {
                throw Refusal(
                    requested.isEmpty
                        ? "The new type needs a name." : "`\(requested)` is not a name that a Swift type can have.")
            }
            guard
                SDK.library.index.types[requested].map({
                    SDK.library.modules(broughtBy: ["Swift", "UIKit"]).isDisjoint(
                        with: $0.compactMap { SDK.library.module(of: $0.node) })
                }) ?? true, !SDK.library.hasModule(named: requested), requested != "AnyObject", requested != "_",
                !(requested.hasSystemPrefix && ["UI", "NS"].contains(requested.prefix { $0.isUppercase }.dropLast()))
            else {
                throw Refusal("`\(requested)` would hide a type of the system.")
            }
            guard requested.first(where: { $0 != "_" })?.isLowercase != true else {
                throw Refusal(
                    "A property could hide a type that is named `\(requested)`. Call it `\(requested.capitalizingFirst)`."
                )
            }
            if let conflict = graph.conflict(withTypeName: requested) {
                throw Refusal("The name `\(requested)` is taken: \(conflict).")
            }
        }
        return requested
            ?? Self.firstFree(of: suggestions.filter { !$0.isMechanical } + suggestions) {
                graph.conflict(withTypeName: $0) == nil
            }
    }

    /// The same for a new property of the controller.
    package static func propertyName(requested: String?, suggestions: [String], in graph: MemberGraph) throws(Refusal)
        -> String
    {
        guard let requested else {
            return firstFree(of: suggestions) { isPlainIdentifier($0) && graph.isFree(memberName: $0) }
        }
        guard isPlainIdentifier(requested), requested != "_" else {
            throw Refusal("`\(requested)` is not a name that a Swift property can have.")
        }
        guard graph.isFree(memberName: requested) else {
            throw Refusal("The name `\(requested)` is taken in `\(graph.controller.name)`.")
        }
        return requested
    }

    /// The first candidate that is free, or else the first with a number.
    package static func firstFree(of candidates: [String], isFree: (String) -> Bool) -> String {
        if let free = candidates.first(where: isFree) { return free }
        // No number mends a candidate that is no identifier, such as an emoji.
        for stem in candidates.prefix(1) + ["name"] {
            for number in 2...200 where isFree("\(stem)\(number)") { return "\(stem)\(number)" }
        }
        // This does not parse, so the edit is refused.
        return ""
    }
}
