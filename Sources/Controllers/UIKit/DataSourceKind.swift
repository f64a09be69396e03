import Semantics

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

    package var protocolName: String { viewClass + "DataSource" }
    package var diffableClass: String { viewClass + "DiffableDataSource" }

    /// The protocol's methods that `member` answers.
    package func requirements(answeredBy member: Member, in analysis: Analysis) -> [Member] {
        Requirements.system(protocolName).map { analysis.model.requirements($0, answeredBy: member) } ?? []
    }

    package func declares(_ member: Member, in analysis: Analysis) -> Bool {
        !requirements(answeredBy: member, in: analysis).isEmpty
    }

    /// The kinds of which a controller has methods.
    package static func all(answeredBy controller: Controller, in analysis: Analysis) -> [DataSourceKind] {
        all.filter { kind in controller.type.members.contains { kind.declares($0, in: analysis) } }
    }

    package static let all = [table, collection, picker, page]

    static let table = DataSourceKind(
        noun: "table", viewClass: "UITableView", interfaceTag: "tableView",
        listController: ("UITableViewController", "tableView"))

    static let collection = DataSourceKind(
        noun: "collection", viewClass: "UICollectionView", interfaceTag: "collectionView",
        listController: ("UICollectionViewController", "collectionView"))

    static let picker = DataSourceKind(
        noun: "picker", viewClass: "UIPickerView", interfaceTag: "pickerView", listController: nil)

    package static let page = DataSourceKind(
        noun: "page", viewClass: "UIPageViewController", interfaceTag: "pageViewController", listController: nil)
}
