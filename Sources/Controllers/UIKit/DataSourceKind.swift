import Syntax

/// A data-source protocol of UIKit.
package struct DataSourceKind: Sendable {
    /// A word for it in names, such as `table`.
    package let noun: String
    /// The class that asks it, such as `UITableView`.
    package let viewClass: String
    /// That class's element in storyboards and xibs.
    package let interfaceTag: String
    /// The controller class of UIKit that is its own data source from the start, and its property for the view.
    package let listController: (name: String, property: String)?
    private let methodNames: Set<String>

    package var protocolName: String { viewClass + "DataSource" }
    package var diffableClass: String { viewClass + "DiffableDataSource" }

    /// Whether `member` has the full signature of one of the protocol's methods.
    package func declares(_ member: Member) -> Bool {
        member.kind == .method && !member.isStatic && methodNames.contains(member.fullName)
            && member.declaration.parameters.first?.annotatedType?.qualifiedName?.hasSuffix(viewClass) == true
    }

    package static let all = [table, collection, picker, page]

    package static let table = DataSourceKind(
        noun: "table", viewClass: "UITableView", interfaceTag: "tableView",
        listController: ("UITableViewController", "tableView"),
        methodNames: [
            "numberOfSections(in:)", "sectionIndexTitles(for:)", "tableView(_:numberOfRowsInSection:)",
            "tableView(_:cellForRowAt:)", "tableView(_:titleForHeaderInSection:)",
            "tableView(_:titleForFooterInSection:)", "tableView(_:canEditRowAt:)", "tableView(_:canMoveRowAt:)",
            "tableView(_:sectionForSectionIndexTitle:at:)", "tableView(_:commit:forRowAt:)",
            "tableView(_:moveRowAt:to:)",
        ])

    package static let collection = DataSourceKind(
        noun: "collection", viewClass: "UICollectionView", interfaceTag: "collectionView",
        listController: ("UICollectionViewController", "collectionView"),
        methodNames: [
            "numberOfSections(in:)", "indexTitles(for:)", "collectionView(_:numberOfItemsInSection:)",
            "collectionView(_:cellForItemAt:)", "collectionView(_:viewForSupplementaryElementOfKind:at:)",
            "collectionView(_:canMoveItemAt:)", "collectionView(_:moveItemAt:to:)",
            "collectionView(_:indexPathForIndexTitle:at:)",
        ])

    package static let picker = DataSourceKind(
        noun: "picker", viewClass: "UIPickerView", interfaceTag: "pickerView", listController: nil,
        methodNames: ["numberOfComponents(in:)", "pickerView(_:numberOfRowsInComponent:)"])

    package static let page = DataSourceKind(
        noun: "page", viewClass: "UIPageViewController", interfaceTag: "pageViewController", listController: nil,
        methodNames: [
            "pageViewController(_:viewControllerBefore:)", "pageViewController(_:viewControllerAfter:)",
            "presentationCount(for:)", "presentationIndex(for:)",
        ])
}
