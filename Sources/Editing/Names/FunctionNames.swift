import Controllers
import Naming
import Semantics
import Syntax
import Workspace

extension MemberGraph {
    /// The file for the controller's free functions, without its extension.
    package var functionsFileStem: String { (controllerStem.isEmpty ? controller.name : controllerStem) + "Functions" }

    /// The user's name for a free function if there is one, or else the first candidate that is free.
    ///
    /// `leaving` are the members that give up their names, and `places` will call the function.
    package func globalName(requested: String?, candidates: [String], leaving: [Member] = [], places: [Node])
        throws(Refusal)
        -> String
    {
        guard let requested else {
            return Names.firstFree(of: candidates) {
                conflict(withFunctionName: $0, leaving: leaving, places: places) == nil
            }
        }
        try Self.check(functionName: requested)
        if let conflict = conflict(withFunctionName: requested, leaving: leaving, places: places) {
            throw Refusal("The name `\(requested)` is taken: \(conflict).")
        }
        return requested
    }

    package static func check(functionName name: String) throws(Refusal) {
        guard !isPlainIdentifier(name) || name == "_" else { return }
        throw Refusal(
            name.isEmpty ? "The new function needs a name." : "`\(name)` is not a name that a Swift function can have.")
    }

    /// A name with the screen's in it: `makeHomeTitle` for `makeTitle`, and `homeTitle` for `title`.
    package func screenSpecific(_ name: String) -> String {
        let (stem, words) = (controllerStem.isEmpty ? "Screen" : controllerStem, name.camelCaseWords)
        guard let first = words.first, first.isVerb else { return stem.lowercasingFirst + name.capitalizingFirst }
        return first + stem + words.dropFirst().joined()
    }

    private func conflict(withFunctionName name: String, leaving: [Member], places: [Node]) -> String? {
        guard isPlainIdentifier(name), !controller.frameworkClass.hasMember(named: name),
            SDK.library.index.globals[name] == nil
        else { return "the system uses it" }
        // A member hides a free function whatever its labels.
        let callers = places.compactMap(analysis.type(around:)) + family
        let members = callers.flatMap { $0.members(named: name) + analysis.inheritedMembers(named: name, of: $0) }
        let rival =
            members.first { !leaving.contains($0) }?.node
            ?? places.lazy.compactMap { self.analysis.model.scopes(around: $0).declaration(of: name, at: $0) }.first
            ?? snapshot.visible(snapshot.index.globals[name] ?? [], from: home).first?.node
            ?? snapshot.nodes(spelling: name, near: home).first { use in
                use.kind == .identifier && analysis.model.local(readBy: use) == nil
                    && analysis.type(around: use).map { analysis.members(named: name, of: $0).isEmpty } != false
            }
        return rival.map { "it occurs at \(snapshot.place(of: $0))" }
    }
}
