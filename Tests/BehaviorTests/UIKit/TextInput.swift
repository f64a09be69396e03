import Foundation

@preconcurrency @MainActor
protocol UITextFieldDelegate: NSObjectProtocol, ObjectiveCProtocol {}

@preconcurrency @MainActor
class UITextField: UIControl {
    enum BorderStyle { case none, line, bezel, roundedRect }

    weak var delegate: UITextFieldDelegate?
    var text: String? = ""
    var placeholder: String?
    var borderStyle = BorderStyle.none
    var isSecureTextEntry = false

    @discardableResult override func becomeFirstResponder() -> Bool {
        guard !isFirstResponder else { return true }
        guard Runtime.ask(delegate, "textFieldShouldBeginEditing(_:)", self) ?? true, super.becomeFirstResponder()
        else { return false }
        Runtime.tell(delegate, "textFieldDidBeginEditing(_:)", self)
        return true
    }

    @discardableResult override func resignFirstResponder() -> Bool {
        guard isFirstResponder else { return true }
        guard Runtime.ask(delegate, "textFieldShouldEndEditing(_:)", self) ?? true else { return false }
        super.resignFirstResponder()
        Runtime.tell(delegate, "textFieldDidEndEditing(_:)", self)
        return true
    }

    override var tracedProperties: [String?] {
        [
            text?.debugDescription, shown("placeholder", placeholder), shown("style", borderStyle, unless: .none),
            shown("secure", if: isSecureTextEntry),
        ] + super.tracedProperties
    }
}

@preconcurrency @MainActor
protocol UISearchBarDelegate: NSObjectProtocol, ObjectiveCProtocol {}

@preconcurrency @MainActor
class UISearchBar: UIView {
    weak var delegate: UISearchBarDelegate?
    var text: String? = ""
    var placeholder: String?

    override var tracedProperties: [String?] {
        [text?.debugDescription, shown("placeholder", placeholder)] + super.tracedProperties
    }
}

@preconcurrency @MainActor
protocol UISearchResultsUpdating: NSObjectProtocol {
    func updateSearchResults(for searchController: UISearchController)
}

@preconcurrency @MainActor
class UISearchController: UIViewController {
    weak var searchResultsUpdater: UISearchResultsUpdating?
    var isActive = false
    var obscuresBackgroundDuringPresentation = true
    let searchBar = UISearchBar()

    convenience init(searchResultsController: UIViewController?) { self.init(nibName: nil, bundle: nil) }
}
