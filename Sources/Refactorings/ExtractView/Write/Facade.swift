import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// A property of the view that sets one value of a subview, so that the subview can be private.
struct Facade: Sendable {
    let subview: Member
    let value: String
    let name: String
    private let type: String
    /// The controller's uses of the subview, each followed by the value's name.
    let uses: [Node]

    /// The facades of a subview to which the controller only assigns one or two values.
    static func all(for subview: Member, usedAt uses: [Node], in graph: MemberGraph, isFree: (String) -> Bool)
        -> [Facade]
    {
        let byValue = Dictionary(grouping: uses) { $0.suffix?.isAssignmentTarget == true ? $0.suffix?.name ?? "" : "" }
        guard subview.isProperty, byValue.count <= 2 else { return [] }
        let stem = ["ImageView", "Label", "View"].first { subview.name.hasSuffix($0) }.map {
            subview.name.dropLast($0.count)
        }
        let facades = byValue.sorted { $0.key < $1.key }.compactMap { value, uses -> Facade? in
            guard Vocabulary.shownValues.contains(value),
                let type = uses.first?.suffix.flatMap(graph.speller.type(ofTarget:))
            else {
                return nil
            }
            let name =
                value.hasPrefix("is")
                ? "is\(subview.name.capitalizingFirst)\(value.dropFirst(2))"
                : String(stem ?? subview.name[...]).joined(with: value.capitalizingFirst)
            return !name.isMechanical && isFree(name)
                ? Facade(subview: subview, value: value, name: name, type: type.plainlyOptional, uses: uses) : nil
        }
        return facades.count == byValue.count ? facades : []
    }

    /// With a tab for each level.
    var declaration: String {
        let access = "\(subview.name).\(value)"
        return
            "var \(name): \(type) {\n\tget { \(access) }\n\tset { \(access) = newValue }\n}"
    }

    func redirectUses(to holder: String, into builder: inout EditBuilder) {
        for use in uses {
            guard let start = use.nameRange?.lowerBound, let access = use.suffix else { continue }
            builder.replace(start..<access.range.upperBound, near: use, with: "\(holder).\(name)")
        }
    }
}
