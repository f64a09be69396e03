import Foundation

@preconcurrency @MainActor
protocol UIPickerViewDataSource: NSObjectProtocol, ObjectiveCProtocol {
    func numberOfComponents(in pickerView: UIPickerView) -> Int
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}

@preconcurrency @MainActor
protocol UIPickerViewDelegate: NSObjectProtocol, ObjectiveCProtocol {}

@preconcurrency @MainActor
class UIPickerView: UIView, ListView {
    weak var dataSource: UIPickerViewDataSource?
    weak var delegate: UIPickerViewDelegate?
    private var selectedRows: [Int: Int] = [:]

    func reloadAllComponents() {}
    func selectedRow(inComponent component: Int) -> Int { selectedRows[component] ?? 0 }
    func selectRow(_ row: Int, inComponent component: Int, animated: Bool) { selectedRows[component] = row }
    func loadedCell(at indexPath: IndexPath) -> UIView? { nil }

    func selectAsUser(_ indexPath: IndexPath) {
        selectedRows[indexPath.section] = indexPath.row
        Runtime.tell(delegate, "pickerView(_:didSelectRow:inComponent:)", self, indexPath.row, indexPath.section)
    }

    var tracedRows: [String] {
        guard let dataSource else { return [] }
        return (0..<dataSource.numberOfComponents(in: self)).map { component in
            let titles = (0..<dataSource.pickerView(self, numberOfRowsInComponent: component)).map { row -> String in
                Runtime.ask(delegate, "pickerView(_:titleForRow:forComponent:)", self, row, component) ?? "?"
            }
            return "component \(component) \(titles) selected=\(selectedRow(inComponent: component))"
        }
    }
}
