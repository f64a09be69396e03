import Controllers
import Syntax
import Testing

struct ReferenceTests {
    /// What the names in a method's body mean, but for globals.
    private func meanings(_ body: String) throws -> [String] {
        let analysis = Analysis(
            """
            class Base: UITableViewController {
                var theme = 0
                func track(event: String) {}
            }
            extension UIViewController { func toast() {} }
            class Screen: Base {
                var items: [String] = []
                var item: String?
                var error: Error?
                @Published var query = ""
                static let limit = 3
                struct Row { var item = 0 }
                func load() {}
                func load(page: Int, force: Bool = false) {}
                func load(then: () -> Void) {}
                func tableView(_ view: UITableView, didSelectRowAt path: IndexPath) {}
                func subject(_ parameter: Int, theme shade: Int) {
                    \(body)
                }
            }
            """)
        let screen = try analysis.declared("Screen")
        let code = try #require(screen.member("subject").declaration.body)
        #expect(!code.containsError)
        return analysis.references(in: code, of: screen).compactMap { reference in
            switch reference.target {
            case .members(let members): members.map(\.fullName).joined(separator: "|")
            case .framework(let owner): "\(owner.name).\(reference.name)"
            case .unknownMember: "?\(reference.name)"
            case .selfValue: "self"
            case .selfAlias: "alias"
            case .selfType: "Self"
            case .superclass: "super"
            case .global: nil
            }
        }
    }

    @Test(arguments: [
        ("print(parameter, shade, theme)", ["theme"]),
        ("print(items); let items = 1; print(items, self.items)", ["items", "items"]),
        ("let items = items.sorted(); print(items)", ["items"]),
        ("do { let item = 1; print(item) }; print(item)", ["item"]),
        ("let (item, items) = pair; print(item, items)", []),
        ("for item in items where item.isEmpty { print(item) }; print(item)", ["items", "item"]),
        ("items.map { item in item + $0 }", ["items"]),
        ("switch state { case .some(let item): print(item)\ndefault: print(item) }", ["item"]),
        ("do { try run() } catch { print(error) }; print(error)", ["error"]),
        ("func load() {}; load()", []),
        (#"print("\(item) items", other.items, \Row.item, f(items: .item))"#, ["item", "Row"]),
    ])
    func localsHideMembers(body: String, expected: [String]) throws {
        #expect(try meanings(body) == expected)
    }

    @Test(arguments: [
        ("if let item = item, item.isEmpty { print(item) }", ["item"]),
        ("if let item = lookUp() { print(item) } else { print(item) }", ["item"]),
        ("if let item { print(item) }", ["item"]),
        ("guard let item = lookUp() else { return print(item) }; print(item)", ["item"]),
        ("guard let item else { return }; print(item)", ["item"]),
        ("while let item = lookUp() { print(item) }; print(item)", ["item"]),
        ("if case let .some(item) = lookUp() { print(item) }", []),
        ("run { [items] in print(items) }", ["items"]),
        ("run { [item = items.first] in print(item) }", ["items"]),
    ])
    func bindingsAndCapturesHaveTheirOwnScope(body: String, expected: [String]) throws {
        #expect(try meanings(body) == expected)
    }

    @Test(arguments: [
        ("cell.delegate = self", ["self"]),
        ("run { [weak self] in self?.load() }", ["alias", "load()"]),
        ("run { [weak self] in guard let self else { return }; load() }", ["alias", "alias", "load()"]),
        ("run { [weak self] in guard let `self` = self else { return }; self.load() }", ["alias", "alias", "load()"]),
        ("run { [weak self] in if let this = self { use(this, this.item) } }", ["alias", "alias", "self", "item"]),
        ("run { [unowned owner = self] in owner.items = [] }", ["alias", "items"]),
        ("weak var weakSelf = self; weakSelf?.load()", ["alias", "load()"]),
        ("super.viewDidLoad()", ["super"]),
    ])
    func followsAliasesOfSelf(body: String, expected: [String]) throws {
        #expect(try meanings(body) == expected)
    }

    @Test(arguments: [
        ("print(Self.limit, Screen.limit)", ["limit", "limit"]),
        ("let row: Row = Screen.Row()", ["Row", "Row"]),
        ("print(Self())", ["Self"]),
        ("struct Local { var items = limit; func show() { print(self.items, items) } }", ["limit"]),
        ("$query.sink {}", ["query"]),
    ])
    func findsStaticsAndNestedTypes(body: String, expected: [String]) throws {
        #expect(try meanings(body) == expected)
    }

    @Test(arguments: [
        ("load()", "load()"), ("load(page: 1)", "load(page:force:)"),
        ("load(page: 1, force: true)", "load(page:force:)"),
        ("load(then: {})", "load(then:)"), ("let next = load(then:)", "load(then:)"),
        ("tableView(list, didSelectRowAt: path)", "tableView(_:didSelectRowAt:)"),
    ])
    func choosesAnOverloadByItsLabels(body: String, expected: String) throws {
        #expect(try meanings(body) == [expected])
    }

    @Test(arguments: [
        ("tableView.reloadData()", "UITableViewController.tableView"), ("title = nil", "UIViewController.title"),
        ("self.becomeFirstResponder()", "UIResponder.becomeFirstResponder"), (#"track(event: "")"#, "track(event:)"),
        ("toast()", "toast()"), ("self.snp.top", "?snp"),
    ])
    func findsInheritedMembers(body: String, expected: String) throws {
        #expect(try meanings(body) == [expected])
    }
}
