import Foundation
import TestSupport

/// Rewrites an app so that it needs no Objective-C runtime: what that would expose is entered in the double's `Runtime`.
///
/// It goes by indentation rather than by carve's parser, so that a fault in the parser cannot hide itself.
struct Lowering {
    private(set) var files: [String: String] = [:]
    /// The statements that fill the runtime's tables.
    private(set) var registration = ""
    /// The top-level classes that have a supertype.
    private(set) var classes: Set<String> = []
    private var optionalMethods: Set<String>

    private static let modifiers = #"(?:(?:@?\w+(?:\([\w:]+\))?) +|@\w+\n *)*?"#
    private static let method = #"func (\w+)(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))"#

    init(files originals: [String: String]) throws {
        optionalMethods = try UIKitDouble.optionalMethods.get()
        for groups in try originals.values.joined().groups(matching: #"\boptional \#(Self.method)"#) {
            optionalMethods.insert(try Signature(name: groups[1], parameters: groups[2]).description)
        }
        for (index, (path, original)) in originals.sorted(by: { $0.key < $1.key }).enumerated() {
            let declared = try original.groups(matching: #"^\#(Self.modifiers)class (\w+) *:"#).map { $0[1] }
            classes.formUnion(declared)
            var calls = declared.map { "Runtime.classes[\"\($0)\"] = \($0).self" }
            let text = try exposingMembers(in: hoistingOverrides(in: original), of: [], file: index, calls: &calls)
            files[path] =
                try lowerExpressions(in: lowerDeclarations(in: text))
                + "\n@testable import UIKit\n@MainActor func _expose\(index)() { \(calls.joined(separator: "; ")) }\n"
            registration += "_expose\(index)()\n"
        }
    }

    func lowerExpressions(in text: String) throws -> String {
        let names = Set(optionalMethods.map { $0.prefix { $0 != "(" } }).joined(separator: "|")
        return try text.replacing(pattern: #"#selector\((?:[\w?]+\.)*(\w+(?:\([\w:]*\))?)\)"#) {
            "Selector(\"\($0[1])\")"
        }
        .replacing(pattern: #"\.(\#(names))\?\("#) { ".optionalMethod(\"\($0[1])\")(" }
    }

    private func lowerDeclarations(in text: String) throws -> String {
        try text.replacing(pattern: #"^import (?:UIKit|Foundation|Combine|SafariServices)$"#) { _ in
            "@testable import UIKit"
        }
        .replacing(pattern: #"^@main$"#) { _ in "" }
        .replacing(pattern: #"^ *(?:@objc\s+)?optional \#(Self.method).*"#) { _ in "" }
        .replacing(pattern: #"(@objc\s+\#(Self.modifiers)protocol \w+)(:?)"#) {
            $0[1] + ": ObjectiveCProtocol" + ($0[2].isEmpty ? "" : ",")
        }
        .replacing(pattern: #"class \w+: \w*Cell\b.*\{\n(?:(?: .*)?\n)*"#) {
            // Only a required initializer can be called on a class that is registered by its type.
            try $0[0].replacing(pattern: #"^    override (init\((?:style|frame):)"#) { "    required " + $0[1] }
        }
        .replacing(pattern: #"@(?:objc|IBAction|IBOutlet|IBInspectable|IBDesignable)\b(?:\([\w:]+\))? ?"#) { _ in ""
        }
    }

    /// Only Objective-C lets an extension override, so the members of one that does join their class in the same file.
    private func hoistingOverrides(in text: String) throws -> String {
        var text = text
        for groups in try text.groups(matching: #"^(extension (\w+).*\{\n)((?:(?: .*)?\n)*?)\}"#)
        where groups[3].contains("override ") {
            let declaration = #"^(\#(Self.modifiers)class \#(groups[2])\b.*\{\n(?:(?: .*)?\n)*?)\}"#
            guard try !text.groups(matching: declaration).isEmpty else { continue }
            text = try text.replacingOccurrences(of: groups[0], with: groups[1] + "}")
                .replacing(pattern: declaration) { $0[1] + groups[3] + "}" }
        }
        return text
    }

    /// Gives each type and extension a method that registers its members, since only there are private ones in reach.
    private func exposingMembers(in text: String, of outer: [String], file: Int, calls: inout [String]) throws -> String
    {
        let indent = String(repeating: "    ", count: outer.count)
        let header = #"\#(indent)\#(Self.modifiers)(?:class|extension|struct|enum) ([A-Z][\w.]*).*\{\n"#
        return try text.replacing(pattern: #"^(\#(header))((?:(?:\#(indent) .*|#.*)?\n)*?)\#(indent)\}"#) { groups in
            let path = outer + [groups[2]]
            let type = path.joined(separator: ".")
            let entries = try entries(in: groups[3], of: type, indent: indent + "    ")
            let body = try exposingMembers(in: groups[3], of: path, file: file, calls: &calls)
            guard !entries.isEmpty else { return groups[1] + body + indent + "}" }
            let name = "_expose\(file)_\(calls.count)"
            calls.append("\(type).\(name)()")
            return groups[1] + body
                + "\(indent)@MainActor static func \(name)() { \(entries.joined(separator: "; ")) } }"
        }
    }

    private func entries(in body: String, of type: String, indent: String) throws -> [String] {
        let methods = try body.groups(matching: #"^\#(indent)(\#(Self.modifiers))\#(Self.method)"#).compactMap {
            groups in
            let (modifiers, signature) = (groups[1], try Signature(name: groups[2], parameters: groups[3]))
            let isMarked = modifiers.contains("@objc") || modifiers.contains("@IBAction")
            let isWitness = optionalMethods.contains(signature.description) && !modifiers.contains("private")
            guard isMarked || isWitness, !modifiers.contains("static "), !modifiers.contains("class ") else {
                return String?.none
            }
            return
                "Runtime.expose(\"\(signature)\", of: \(type).self) { target, arguments in target.\(signature.call) }"
        }
        let outlets = try body.groups(matching: #"^\#(indent)@IBOutlet\s+\#(Self.modifiers)var (\w+)"#).map {
            "Runtime.expose(\"outlet \($0[1])\", of: \(type).self) { target, arguments in target.\($0[1]) = arguments[0] }"
        }
        return methods + outlets
    }
}

/// A method's name and argument labels.
private struct Signature: CustomStringConvertible {
    let name: String
    let labels: [String]

    init(name: String, parameters: String) throws {
        self.name = name
        let flat = try String(parameters.dropFirst().dropLast())
            .replacing(pattern: #"\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]"#) { _ in "" }
        labels = try flat.groups(matching: #"(?:\A|,)\s*(\w+)(?: \w+)?:"#).map { $0[1] }
    }

    var description: String { "\(name)(\(labels.map { $0 + ":" }.joined()))" }

    var call: String {
        let arguments = labels.enumerated().map { ($1 == "_" ? "" : $1 + ": ") + "arguments[\($0)]" }
        return "\(name)(\(arguments.joined(separator: ", ")))"
    }
}
