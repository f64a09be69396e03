import Foundation

/// A value that is known only by how a trace shows it.
class NamedValue: NSObject, @unchecked Sendable {
    private let name: String

    init(describedAs name: String) { self.name = name }

    override var description: String { name }
    override var hash: Int { name.hashValue }
    override func isEqual(_ object: Any?) -> Bool { (object as? NamedValue)?.name == name }
}

final class UIColor: NamedValue, @unchecked Sendable {
    static let black = UIColor(describedAs: "black")
    static let white = UIColor(describedAs: "white")
    static let gray = UIColor(describedAs: "gray")
    static let lightGray = UIColor(describedAs: "lightGray")
    static let red = UIColor(describedAs: "red")
    static let green = UIColor(describedAs: "green")
    static let blue = UIColor(describedAs: "blue")
    static let clear = UIColor(describedAs: "clear")
    static let label = UIColor(describedAs: "label")
    static let secondaryLabel = UIColor(describedAs: "secondaryLabel")
    static let systemBackground = UIColor(describedAs: "systemBackground")
    static let secondarySystemBackground = UIColor(describedAs: "secondarySystemBackground")
    static let systemBlue = UIColor(describedAs: "systemBlue")
    static let systemGray = UIColor(describedAs: "systemGray")
    static let systemGreen = UIColor(describedAs: "systemGreen")
    static let systemOrange = UIColor(describedAs: "systemOrange")
    static let systemRed = UIColor(describedAs: "systemRed")

    convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(describedAs: "rgba(\(red), \(green), \(blue), \(alpha))")
    }

    var cgColor: UIColor { self }
    func withAlphaComponent(_ alpha: CGFloat) -> UIColor { UIColor(describedAs: "\(self)*\(alpha)") }
}

final class UIFont: NamedValue, @unchecked Sendable {
    enum Weight { case light, regular, medium, semibold, bold }
    enum TextStyle { case largeTitle, title1, title2, title3, headline, subheadline, body, footnote, caption1 }

    static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
        UIFont(describedAs: "\(weight)-\(size)")
    }
    static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .bold) }
    static func preferredFont(forTextStyle style: TextStyle) -> UIFont { UIFont(describedAs: "\(style)") }
}

final class UIImage: NamedValue, @unchecked Sendable {
    convenience init?(named name: String) { self.init(describedAs: name) }
    convenience init?(systemName name: String) { self.init(describedAs: name) }
}

enum NSTextAlignment { case left, center, right, justified, natural }

struct UIEdgeInsets: Equatable {
    static let zero = UIEdgeInsets()
    var top: CGFloat = 0
    var left: CGFloat = 0
    var bottom: CGFloat = 0
    var right: CGFloat = 0
}

extension IndexPath {
    init(row: Int, section: Int) { self.init(indexes: [section, row]) }
    init(item: Int, section: Int) { self.init(indexes: [section, item]) }

    var section: Int { self[0] }
    var row: Int { self[1] }
    var item: Int { self[1] }
}
