import Controllers
import SourceText
import Syntax

extension MemberGraph {
    /// The files that an extraction from this controller reads or changes.
    package var sources: [FilePath] {
        let code = (family + analysis.lineage(of: controller.type)).flatMap(\.parts).map { snapshot.file(of: $0).path }
        return Set(code + interfaceOwners.map(\.document.path) + snapshot.memberships(of: home.path).map(\.project))
            .sorted()
    }

    /// Refuses where carve cannot see all that an edit would depend on.
    package func checkThatSourcesAreSound() throws(Refusal) {
        for file in family.flatMap(\.parts).map(\.tree.root).uniqued().map(snapshot.file) {
            if let error = file.tree.errors.first {
                let place = snapshot.place(of: error)
                throw Refusal(
                    file.tree.exceedsLimits
                        ? "The code at \(place) is nested or chained further than carve reads."
                        : "There is a syntax error at \(place). Finish that code first.")
            }
        }
        let symbol = controller.type.symbol
        if let twin = snapshot.types(named: symbol.name, from: home).first(where: { $0 != symbol }) {
            throw Refusal("`\(symbol.name)` is declared again at \(snapshot.place(of: twin.node)).")
        }
        try checkThatNoUnreadFileMatters()
    }
}

extension MemberGraph {
    /// Refuses code that is about to stand in a function of another name, if it uses that name.
    package func checkThatNoFunctionNameChanges(in code: [Node]) throws(Refusal) {
        guard let use = model.useOfFunctionName(in: code) else { return }
        let subject = use.calleeName.map { "The `#function` that `\($0)` takes" } ?? "`#function`"
        throw Refusal("\(subject) at \(snapshot.place(of: use)) would have another value.")
    }
}
