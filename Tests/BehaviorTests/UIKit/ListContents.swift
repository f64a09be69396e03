import Foundation

/// What a table or a collection has learned from its data source. It goes stale until the next reload, as on a device.
@MainActor
struct ListContents<Cell: UIView> {
    private(set) var counts: [Int]
    var cells: [IndexPath: Cell] = [:]

    var indexPaths: [IndexPath] {
        counts.enumerated().flatMap { section, count in (0..<count).map { IndexPath(row: $0, section: section) } }
    }

    /// Traps, as UIKit does, if the data source does not agree with an animated change.
    func checkUpdate(by change: Int, at indexPaths: [IndexPath], gives actual: [Int]) {
        var expected = counts
        for indexPath in indexPaths { expected[indexPath.section] += change }
        precondition(expected == actual, "invalid update: the data source has \(actual) rows, not \(expected)")
    }
}

/// A view whose cells a driver can read and select.
@MainActor
protocol ListView: UIView {
    var tracedRows: [String] { get }
    func loadedCell(at indexPath: IndexPath) -> UIView?
    func selectAsUser(_ indexPath: IndexPath)
}
