import Controllers
import Editing
import Moves
import Naming
import Syntax

extension Names {
    /// Names a data source after its controller or, where that has no name of its own, after what it lists.
    init(forDataSource plan: MovePlan, noun: String, requested: String?, isOneOfSeveral: Bool) throws(Refusal) {
        let graph = plan.request.graph
        let name = graph.controller.name
        // Another data source may have been extracted already.
        let isOneOfSeveral =
            isOneOfSeveral
            || graph.controller.type.members.contains { member in
                member.node.initialValue?.calleeName?.hasSuffix("DataSource") == true
                    && !plan.request.fragments.contains(where: member.node.contains)
            }
        let stem = graph.controllerStem
        let listed = (plan.move.members + plan.move.references.flatMap(\.members)).first(
            where: plan.move.isCollection
        ).map { property in
            let element = graph.speller.type(ofProperty: property.node)?.arrayElementType
            let isModel =
                element.map { graph.snapshot.type(named: $0, at: property.node) != nil && isPlainIdentifier($0) }
                ?? false
            return isModel ? element ?? "" : (property.name.singular ?? property.name).capitalizingFirst
        }
        let subject = stem.isEmpty ? listed ?? "" : stem
        let specific = subject + (subject.hasSuffix(noun.capitalizingFirst) ? "" : noun.capitalizingFirst)
        let stems = (isOneOfSeveral || subject.isEmpty ? [] : [subject]) + [specific, subject + "List", name]
        try self.init(
            for: plan, requested: requested,
            suggestions: stems.map { $0.joined(with: "DataSource") }
                + subject.withoutLeadingWords.map { $0 + "DataSource" },
            holders: (isOneOfSeveral ? [] : ["dataSource"]) + ["\(noun)DataSource", "\(noun)ViewDataSource"])
    }
}
