import Controllers
import Syntax
import Workspace

extension ExtractionPlan {
    private static let foundationNames: Set = [
        "AnyObject", "Bundle", "CaseIterable", "Codable", "CodingKey", "Comparable", "CustomStringConvertible",
        "Decodable",
        "DispatchQueue", "Encodable", "Equatable", "FileManager", "Hashable", "Hasher", "Identifiable",
        "LocalizedError",
        "MainActor", "NSCoder", "NSDecimalNumber", "NSError", "NSLocalizedString", "NSLog", "NSMakeRange", "NSNotFound",
        "NSNumber", "NSObject", "NSPredicate", "NSRange", "NSRegularExpression", "NSString", "Notification",
        "NotificationCenter", "Self", "Sendable", "Swift", "Task", "UserDefaults",
    ]
    private static let modulesByPrefix = ["UI": "UIKit", "NS": "UIKit", "CG": "UIKit", "CA": "UIKit", "WK": "WebKit"]

    /// Whether a word can be a name that UIKit declares, or brings with it beyond Foundation.
    static func mayNeedUIKit(_ word: String) -> Bool {
        ["IndexPath", "row", "font", "foregroundColor"].contains(word)
            || (["UI", "NS", "CG", "CA", "CI", "CT", "UN"].contains(word.prefix(2)) && word.hasSystemPrefix
                && !foundationNames.contains(word))
    }

    /// The modules that the code needs, if all that it names is in its own module or in those.
    ///
    /// Members and operators need no import of their own, so only types, functions and variables count.
    /// With `mindingSignatures`, a library that those may mention counts too, as suits a new file.
    func systemModules(for code: [String], mindingSignatures: Bool = true) -> [String]? {
        let (graph, snapshot) = (extraction.graph, extraction.graph.snapshot)
        guard exposure.companions.isEmpty, exposure.copies.isEmpty else { return nil }
        let words = Set(code.flatMap(\.words))
        let declared = Set(split.nodes.flatMap(\.subtree).filter { $0.kind == .name }.compactMap(\.name))
        let attributes = split.nodes.flatMap(\.subtree).filter { $0.kind == .attribute }.compactMap(\.name)
        let globals = split.references.filter {
            !$0.isMember && !$0.usesSelf
                && !(extraction.keepsScope && !$0.name.isSpelledAsType && $0.node.enclosingCall == nil
                    && snapshot.index.globals[$0.name] == nil)
        }
        guard !globals.contains(where: graph.analysis.isUndeclared) else { return nil }
        var modules: Set<String> = words.contains("IndexPath") ? ["UIKit"] : []
        let repeated = extraction.repeatedTypes.flatMap { type in
            type.split { !$0.isLetter && !$0.isNumber && !"_.".contains($0) }.compactMap {
                $0.split(separator: ".").first.map(String.init)
            }
        }
        for name in globals.map(\.name) + (repeated + attributes).filter(\.isSpelledAsType)
        where !declared.contains(name) {
            let symbols =
                snapshot.types(named: name, from: graph.home)
                + snapshot.visible(snapshot.index.globals[name] ?? [], from: graph.home)
            if !symbols.isEmpty {
                guard
                    symbols.allSatisfy({
                        graph.sharesModule(with: $0.node) && !(mindingSignatures && mayShowLibrary($0.node))
                    })
                else {
                    return nil
                }
                let base = symbols.first { $0.node.kind == .classDeclaration }.flatMap {
                    graph.analysis.type($0).externalBase
                }
                if base?.hasPrefix("UI") == true, name != graph.controller.name { modules.insert("UIKit") }
            } else if name.hasSystemPrefix, name != "CGFloat", !Self.foundationNames.contains(name) {
                guard let module = Self.modulesByPrefix[String(name.prefix(2))], isSurelyTheSystems(name) else {
                    return nil
                }
                modules.insert(module)
            } else if name.isSpelledAsType, !SystemType.isValue(name), !Self.foundationNames.contains(name),
                graph.nestedType(named: name) == nil
            {
                return nil
            }
        }
        // These name members of UIKit's types without naming the types.
        if modules.isEmpty, !words.isDisjoint(with: ["row", "font", "foregroundColor"]) { modules = ["UIKit"] }
        return modules.isEmpty ? ["Foundation"] : modules.sorted()
    }

    /// Whether the code names a type or a function that is neither the workspace's nor surely the language's own.
    var mayNeedFoundation: Bool {
        let own = Analysis.reportingFunctions.union([
            "Array", "Bool", "Double", "Int", "Set", "String", "abs", "max", "min",
        ])
        let index = extraction.graph.snapshot.index
        let names =
            split.references.filter { !$0.isMember && !$0.usesSelf }.map(\.name)
            + extraction.repeatedTypes.flatMap(\.words).filter(\.isSpelledAsType)
        return extraction.graph.targets.contains { $0.upcomingFeatures.contains("MemberImportVisibility") }
            || names.contains { !own.contains($0) && index.types[$0] == nil && index.globals[$0] == nil }
    }

    /// Whether a declaration's signatures can have types from a library that the moved code imported too.
    private func mayShowLibrary(_ declaration: Node) -> Bool {
        let graph = extraction.graph
        let origins = split.nodes.map(graph.snapshot.file)
        guard case let file = graph.snapshot.file(of: declaration), file !== graph.home,
            !origins.contains(where: { $0 === file })
        else { return false }
        return !Set(file.importedModules).subtracting(["Foundation", "UIKit"]).isDisjoint(
            with: origins.flatMap(\.importedModules))
    }

    /// Other frameworks use these prefixes too, as Core Data and SwiftUI do.
    private func isSurelyTheSystems(_ name: String) -> Bool {
        SystemType.named(name) != nil || SystemType.isValue(name) || name.hasPrefix("CG") || name.hasPrefix("WK")
            || (name.hasPrefix("UI") && !name.hasPrefix("UIHosting") && !name.contains("Representable"))
    }
}

extension MemberGraph {
    /// Whether the controller's file sees a declaration without an import.
    func sharesModule(with declaration: Node) -> Bool {
        let kinship = snapshot.kinship(of: snapshot.file(of: declaration).path, to: home)
        let isPublic = [.public, .open].contains(declaration.accessModifier?.firstToken.keyword ?? .none)
        return kinship >= .sameTarget || (kinship == .unknown && !isPublic)
    }
}
