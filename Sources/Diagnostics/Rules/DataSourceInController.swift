import Controllers
import Naming

/// A controller is the data source of a table, collection, picker or pages, or provides a diffable source's cells.
enum DataSourceInController: Rule {
    static let code = "data-source-in-controller"
    static let summary = "A view controller is its own data source."
    static let cure = "extract-data-source"

    static func violations(in subject: Subject) -> [Violation] {
        subject.responsibilities.dataSources.map { role in
            let isDiffable = DataSourceKind.all.contains { $0.diffableClass == role.name }
            let measure =
                isDiffable
                ? "provides the cells of a `\(role.name)` in \(role.lines.counting("line"))"
                : "is its own `\(role.name)`: \(role.shares.count.counting("method")), \(role.lines.counting("line"))"
            return Violation(
                site: role.site, message: "\(subject.name) \(measure). A data source can be a class of its own.",
                notes: role.shares.map(\.note), size: role.lines, subject: role.name, cure: cure)
        }
    }
}
