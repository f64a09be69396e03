import Editing
import Syntax
import Testing

struct ImportsTests {
    @Test(arguments: [
        ("let count = 1", "Foundation"), ("let day = Date()", "Foundation"), ("let label = UILabel()", "UIKit"),
        ("func row(of path: IndexPath) -> Int { path.row }", "UIKit"),
        ("let spot = CLLocationCoordinate2D()", "MapKit"),
        ("let price = Price()", "MapKit PriceKit UIKit"), ("let menu = UIUnheardOf()", "MapKit PriceKit UIKit"),
        ("let both = 1 <+> 2", "PriceKit"),
        (#"let line = "-" * 3"#, "PriceKit"), ("let words = 1.spelledOut", "PriceKit"),
        ("let price = PriceKit.Price()", "Foundation PriceKit"), ("let item = Item().name + \"!\"", "Foundation"),
    ])
    func keepsWhatTheCodeNeeds(code: String, expected: String) throws {
        let offered = ["Foundation", "MapKit", "PriceKit", "UIKit"]
        let edit = try EditedCode(
            of: ["Screen.swift": "struct Item { var name = \"\" }"], replacing: [],
            new: offered.map { "import \($0)\n" }.joined() + code)
        let spare = Imports.spare(in: edit)
        let kept = offered.filter { !spare.map(\.name).contains($0) }
        #expect(kept.joined(separator: " ") == expected)
    }
}
