import Foundation

/// What a user can do. Each goes through UIKit, never through the app's own members, which an edit may move.
extension Screen {
    /// Taps the button, bar button or alert action with that title.
    func tap(_ title: String) {
        settle()
        let item = top.navigationItem
        let barButtons = (item.leftBarButtonItems ?? []) + (item.rightBarButtonItems ?? [])
        if let alert = top as? UIAlertController, let action = alert.actions.first(where: { $0.title == title }) {
            act("tap \(title)") {
                alert.dismiss(animated: true)
                action.handler?(action)
            }
        } else if let button = barButtons.first(where: { $0.title == title }) {
            act("tap \(title)") {
                guard button.isEnabled else { return }
                button.builtInAction?()
                guard let action = button.action else { return }
                TargetAction(button.target, action).send(from: button, at: top)
            }
        } else if let button = top.view.viewsInTree.first(where: { ($0 as? UIButton)?.currentTitle == title }) {
            tap(button)
        } else {
            fatalError("nothing is titled \(title)")
        }
    }

    /// Presses a button, flips a switch, or fires a view's tap recognizers.
    func tap(_ view: UIView) {
        act("tap \((view as? UIButton)?.currentTitle ?? view.tracedClass)") {
            let ancestors = sequence(first: view, next: \.superview)
            guard ancestors.allSatisfy({ $0.isUserInteractionEnabled && !$0.isHidden }) else { return }
            guard let control = view as? UIControl else {
                for recognizer in view.gestureRecognizers ?? [] where recognizer is UITapGestureRecognizer {
                    recognizer.recognize(as: .ended)
                }
                return
            }
            guard control.isEnabled else { return }
            (control as? UISwitch)?.isOn.toggle()
            control.sendActions(for: [control is UISwitch ? .valueChanged : .touchUpInside, .primaryActionTriggered])
        }
    }

    func choose(segment title: String) {
        let control = find(UISegmentedControl.self)
        guard let index = control.segmentTitles.firstIndex(of: title) else { fatalError("no segment is \(title)") }
        act("choose \(title)") {
            control.selectedSegmentIndex = index
            control.sendActions(for: .valueChanged)
        }
    }

    func select(row: Int, section: Int = 0, in list: ListView? = nil) {
        act("select \(section).\(row)") { (list ?? find(ListView.self)).selectAsUser([section, row]) }
    }

    func cell(row: Int, section: Int = 0, in list: ListView? = nil) -> UIView {
        guard let cell = (list ?? find(ListView.self)).loadedCell(at: [section, row]) else {
            fatalError("there is no cell at \(section).\(row)")
        }
        return cell
    }

    func delete(row: Int, section: Int = 0) {
        let (table, path) = (find(UITableView.self), IndexPath(row: row, section: section))
        act("delete \(section).\(row)") {
            guard Runtime.ask(table.dataSource, "tableView(_:canEditRowAt:)", table, path) ?? true else { return }
            Runtime.tell(
                table.dataSource, "tableView(_:commit:forRowAt:)", table, UITableViewCell.EditingStyle.delete, path)
        }
    }

    /// Swipes a row from its leading edge, and takes the first action.
    func swipe(row: Int, section: Int = 0) {
        let (table, path) = (find(UITableView.self), IndexPath(row: row, section: section))
        act("swipe \(section).\(row)") {
            let method = "tableView(_:leadingSwipeActionsConfigurationForRowAt:)"
            let configuration: UISwipeActionsConfiguration? = Runtime.ask(table.delegate, method, table, path)
            guard let action = configuration?.actions.first else { return trace("there is no action") }
            trace(line(of: [action.title, shown("background", action.backgroundColor)]))
            action.handler(action, cell(row: row, section: section)) { trace("performed: \($0)") }
        }
    }

    func pullToRefresh() {
        let control = find(UIRefreshControl.self)
        act("pull to refresh") {
            control.beginRefreshing()
            control.sendActions(for: .valueChanged)
        }
    }

    func move(_ source: IndexPath, to destination: IndexPath) {
        let table = find(UITableView.self)
        act("move \(source) to \(destination)") {
            Runtime.tell(table.dataSource, "tableView(_:moveRowAt:to:)", table, source, destination)
            table.reloadData()
        }
    }

    func scroll(to y: CGFloat, in view: UIScrollView? = nil) {
        let view = view ?? find(UIScrollView.self)
        act("scroll to \(y)") {
            Runtime.tell(view.delegate, "scrollViewWillBeginDragging(_:)", view)
            view.contentOffset.y = y
            Runtime.tell(view.delegate, "scrollViewDidEndDragging(_:willDecelerate:)", view, true)
            Runtime.tell(view.delegate, "scrollViewDidEndDecelerating(_:)", view)
        }
    }

    func type(_ text: String, into field: UITextField? = nil) {
        let field = field ?? find(UITextField.self)
        act("type \(text)") {
            guard field.becomeFirstResponder() else { return }
            for key in text.map(String.init) {
                let end = NSRange(location: field.text?.utf16.count ?? 0, length: 0)
                let method = "textField(_:shouldChangeCharactersIn:replacementString:)"
                guard Runtime.ask(field.delegate, method, field, end, key) ?? true else { continue }
                field.text = (field.text ?? "") + key
                field.sendActions(for: .editingChanged)
            }
        }
    }

    func pressReturn() {
        guard let field = UIResponder.currentFirstResponder as? UITextField else { return trace("no field has focus") }
        act("return") { Runtime.tell(field.delegate, "textFieldShouldReturn(_:)", field) }
    }

    func beginSearch() {
        act("begin search") {
            searchBar.becomeFirstResponder()
            Runtime.tell(searchBar.delegate, "searchBarTextDidBeginEditing(_:)", searchBar)
        }
    }

    func search(_ text: String) {
        let (controller, bar) = (top.navigationItem.searchController, searchBar)
        act("search \(text)") {
            bar.text = text
            Runtime.tell(bar.delegate, "searchBar(_:textDidChange:)", bar, text)
            controller?.isActive = true
            if let controller { controller.searchResultsUpdater?.updateSearchResults(for: controller) }
            Runtime.tell(bar.delegate, "searchBarSearchButtonClicked(_:)", bar)
        }
    }

    func cancelSearch() {
        act("cancel search") { Runtime.tell(searchBar.delegate, "searchBarCancelButtonClicked(_:)", searchBar) }
    }

    func goBack() {
        top.navigationController?.popViewController(animated: true)
        settle()
    }

    /// Sets an `@IBOutlet`, as loading a nib would.
    func connect(_ outlet: String, of owner: AnyObject, to object: Any) {
        Runtime.send(Selector("outlet \(outlet)"), to: owner, with: object)
    }

    private var searchBar: UISearchBar { top.navigationItem.searchController?.searchBar ?? find(UISearchBar.self) }

    private func act(_ description: String, _ action: () -> Void) {
        settle()
        trace("> \(description)")
        action()
        settle()
    }
}
