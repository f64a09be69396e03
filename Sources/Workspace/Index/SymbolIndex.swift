import Syntax

/// Every file's declarations by name. Names repeat across targets, so each maps to a list, in the order of the files.
package struct SymbolIndex: Sendable {
    package private(set) var types: [String: [Symbol]] = [:]
    package private(set) var extensions: [String: [Symbol]] = [:]
    package private(set) var globals: [String: [Symbol]] = [:]
    /// Types by the simple name of each type that they inherit from, and aliases by what they stand for.
    package private(set) var heirs: [String: [Symbol]] = [:]

    init(of files: [SourceFile]) {
        for file in files {
            for type in file.types {
                types[type.name, default: []].append(type)
                let isAlias = type.node.kind == .typeAliasDeclaration
                for name in isAlias ? type.node.type?.composedNames ?? [] : type.inheritedNames {
                    heirs[name.lastNameComponent, default: []].append(type)
                }
            }
            for symbol in file.extensions { extensions[symbol.name, default: []].append(symbol) }
            for symbol in file.globals { globals[symbol.name, default: []].append(symbol) }
        }
    }
}
