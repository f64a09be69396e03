import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// A property of the view that sets one value of a subview, so that the subview can be private.
struct Facade: Sendable {
    private static let controls = [
        "UIButton", "UIControl", "UISegmentedControl", "UISlider", "UISwitch", "UITextField",
    ]
    /// The type of each value, and the classes that have it. None stands for every view.
    private static let values: [String: (type: String, classes: [String])] = [
        "text": ("String?", ["UILabel", "UITextField"]),
        "attributedText": ("NSAttributedString?", ["UILabel", "UITextField"]),
        "image": ("UIImage?", ["UIImageView"]), "progress": ("Float", ["UIProgressView"]),
        "isOn": ("Bool", ["UISwitch"]),
        "isEnabled": ("Bool", controls), "isHidden": ("Bool", []),
    ]

    let subview: Member
    let value: String
    let name: String
    /// The controller's uses of the subview, each followed by the value's name.
    let uses: [Node]

    /// The facades of a subview to which the controller only assigns one or two values.
    static func all(for subview: Member, usedAt uses: [Node], in analysis: Analysis, isFree: (String) -> Bool)
        -> [Facade]
    {
        let byValue = Dictionary(grouping: uses) { $0.suffix?.isAssignmentTarget == true ? $0.suffix?.name ?? "" : "" }
        guard subview.isProperty, byValue.count <= 2, let type = analysis.inferType(of: subview),
            let external = analysis.externalClass(of: type), external.hasPrefix("UI")
        else { return [] }
        let stem = ["ImageView", "Label", "View"].first { subview.name.hasSuffix($0) }.map {
            subview.name.dropLast($0.count)
        }
        let facades = byValue.sorted { $0.key < $1.key }.compactMap { value, uses -> Facade? in
            guard let classes = values[value]?.classes, classes.isEmpty || classes.contains(external) else {
                return nil
            }
            let name =
                value.hasPrefix("is")
                ? "is\(subview.name.capitalizingFirst)\(value.dropFirst(2))"
                : "\(stem ?? subview.name[...])\(value.capitalizingFirst)"
            return isFree(name) ? Facade(subview: subview, value: value, name: name, uses: uses) : nil
        }
        return facades.count == byValue.count ? facades : []
    }

    /// With a tab for each level.
    var declaration: String {
        let access = "\(subview.name).\(value)"
        return
            "var \(name): \(Self.values[value]?.type ?? "") {\n\tget { \(access) }\n\tset { \(access) = newValue }\n}"
    }

    func redirectUses(to holder: String, into builder: inout EditBuilder) {
        for use in uses {
            guard let start = use.nameRange?.lowerBound, let access = use.suffix else { continue }
            builder.replace(start..<access.range.upperBound, near: use, with: "\(holder).\(name)")
        }
    }
}
