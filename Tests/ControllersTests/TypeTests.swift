import Controllers
import Syntax
import Testing

struct TypeTests {
    /// The analysis, and the binding of a controller's property `subject`.
    private func sample(_ declaration: String) throws -> (analysis: Analysis, binding: Node) {
        let analysis = Analysis(
            """
            class Store {
                static let shared = Store()
                var owner: Account?
                func account(at index: Int) -> Account { Account() }
            }
            struct Account {}
            struct Code { init?(text: String) {} }
            struct Box<Value> {}
            enum Mode: Int, CaseIterable { case list, grid }
            typealias Storage = Store
            class Screen: UITableViewController {
                var store: Storage!
                var loop = loop
                \(declaration)
            }
            """)
        return (analysis, try analysis.declared("Screen").member("subject").node)
    }

    @Test(arguments: [
        ("store", "Store"), ("self.store?.owner", "Account"), ("Store.shared.account(at: 0)", "Account"),
        ("Account.init()", "Account"), ("UILabel()", "UILabel"), ("value as? Account", "Account"), ("self", "Screen"),
        ("tableView", "UITableView"), ("[1]", "Array"), ("{ let store = Account(); return store }()", "Account"),
        ("unknown()", nil), ("store.missing", nil), ("loop", nil), ("flag ? store : other", nil),
        ("store == other as Store", nil),
    ])
    func infersTheTypeOfAValue(value: String, expected: String?) throws {
        let (analysis, binding) = try sample("lazy var subject = \(value)")
        #expect(analysis.inferType(of: try #require(binding.initialValue))?.name == expected)
    }

    @Test(arguments: [
        ("var subject: [String: Int]? = nil", "[String: Int]?"), ("var subject = 0", "Int"),
        ("var subject = -1.5", "Double"), ("var subject = true", "Bool"), (#"var subject = "a\(1)""#, "String"),
        (#"var subject = ["a", "b"]"#, "[String]"), ("var subject = [Account]()", "[Account]"),
        ("var subject = Set<Int>()", "Set<Int>"), ("var subject = Account()", "Account"),
        ("var subject = Store.shared", "Store"), ("var subject = Mode.list", "Mode"),
        ("var subject = Mode.allCases", "[Mode]"), ("weak var subject = Store.shared", "Store?"),
        ("var subject = 1 as CGFloat", "CGFloat"), ("var subject = UILabel()", "UILabel"),
    ])
    func spellsAnEvidentType(declaration: String, expected: String) throws {
        let (analysis, binding) = try sample(declaration)
        #expect(analysis.evidentType(of: binding) == expected)
    }

    @Test(arguments: [
        "= load()", #"= Code(text: "")"#, "= Mode(rawValue: 1)", #"= URL(string: "")"#, "= Box()", "= [1, 2.5]",
        "= value as? Account", "= 1e3", "= loop", ": some View = Text()",
    ])
    func neverGuessesAType(rest: String) throws {
        let (analysis, binding) = try sample("var subject \(rest)")
        #expect(analysis.evidentType(of: binding) == nil)
    }
}
