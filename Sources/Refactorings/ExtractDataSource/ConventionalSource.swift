import Controllers
import Foundation
import Syntax
import Workspace

/// The extraction of a data source whose methods the controller implements.
struct ConventionalSource: PlannedEdit {
    /// Methods that make a list view ask its data source.
    private static let queries: Set = [
        "reloadData", "reloadRows", "reloadItems", "reloadSections", "reloadAllComponents", "reloadComponent",
        "insertRows",
        "insertItems", "insertSections", "deleteRows", "deleteItems", "deleteSections", "endUpdates",
        "performBatchUpdates",
        "layoutIfNeeded", "numberOfRows", "numberOfItems", "numberOfSections", "visibleCells",
        "indexPathsForVisibleRows",
        "cellForRow", "scrollToRow", "scrollToItem", "selectRow", "setContentOffset", "setEditing",
    ]

    let plan: ExtractionPlan
    let names: Names
    private let kind: DataSourceKind
    private let adoption: Adoption
    private let wiring: Wiring

    init(_ kind: DataSourceKind, in graph: MemberGraph, name: String?, isOneOfSeveral: Bool) throws(Refusal) {
        self.kind = kind
        let seeds = graph.controller.type.members.filter(kind.declares)
        adoption = try Adoption(of: kind, by: graph, seeds: seeds)
        wiring = try Wiring(of: kind, in: graph)
        var extraction = Extraction(graph: graph, seeds: seeds, handovers: Set(wiring.handovers.map(\.node)))
        extraction.needsController = !adoption.inheritedMethods.isEmpty || adoption.forwardsToLibrary
        extraction.isReachableFromDeinit = graph.membersReachedByDeinit.contains(where: Self.queriesList)
        if extraction.needsController, extraction.isReachableFromDeinit {
            throw Refusal(
                "`deinit` makes the view ask its data source, part of which is a base class of the controller.")
        }
        plan = try ExtractionPlan(extraction)
        if let method = adoption.missingMethod {
            throw Refusal(
                "`\(graph.controller.name)` does not implement `\(method.fullName)`, so its rows come from "
                    + "elsewhere, as static cells do."
            )
        }
        if extraction.needsController, plan.bridge.isWeak {
            throw Refusal(
                "A closure would keep the data source alive, part of which is a base class of the controller.")
        }
        names = try Names(forDataSource: plan, noun: kind.noun, requested: name, isOneOfSeveral: isOneOfSeveral)
    }

    /// Whether a member's own code makes a list view ask its data source.
    static func queriesList(_ member: Member) -> Bool {
        member.kind != .type
            && member.declaration.subtree.contains { $0.kind == .memberAccess && queries.contains($0.name ?? "") }
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        let wired = wiring.rewire(with: &rewriter)
        let newClass = Rewriter.NewClass(
            supertypes: ["NSObject", kind.protocolName], conformance: adoption.conformance,
            generatedMembers: forwarders,
            controllerMembers: wired.newMembers, usesOfHolder: wired.usesOfHolder
        ) { heading in
            let words = heading.lowercased().filter(\.isLetter)
            return words.contains("datasource") && !words.contains("delegate")
        }
        return try rewriter.moveMembers(to: newClass)
    }

    /// The methods that pass on what a base class answers.
    private var forwarders: [String] {
        let inherited = adoption.inheritedMethods.compactMap { method in
            let arguments = method.parameters.map { parameter in
                (parameter.label.map { "\($0): " } ?? "") + (parameter.child(.boundName)?.text ?? "")
            }
            let call = "\(names.link).\(method.name ?? "")(\(arguments.joined(separator: ", ")))"
            return method.signatureWithoutDefaults.map { "\($0) {\n\t\(call)\n}" }
        }
        guard adoption.forwardsToLibrary, let base = plan.extraction.controller.libraryBase else { return inherited }
        return inherited + [
            """
            // \(base) can answer more of \(kind.protocolName), so the other methods go to the controller.
            override func responds(to selector: Selector!) -> Bool {
            \tsuper.responds(to: selector) || \(names.link).responds(to: selector)
            }
            """,
            "override func forwardingTarget(for selector: Selector!) -> Any? {\n\t\(names.link)\n}",
        ]
    }
}
