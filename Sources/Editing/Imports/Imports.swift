import Naming
import Semantics
import Syntax
import Workspace
import XcodeFiles

/// Which imports the code of an edit needs.
///
/// A refactoring offers all the imports that the code had. One goes only if every name and operator is known to come from
/// elsewhere.
package struct Imports {
    private let model: Model
    private let file: SourceFile
    /// The imports in question, and the file's others.
    private let weighed: [Node]
    private let present: [Node]
    /// The SDK's modules that declare something which the code names.
    private var modules: Set<String> = []
    /// Those of them whose names it writes bare, which only an import can give it.
    private var namedModules: Set<String> = []
    /// The workspace's other modules that do.
    private var ownModules: Set<String> = []
    /// What the code names, and any module could declare.
    private var unknownNames: Set<String> = []
    /// The members that it uses and that nothing in sight declares.
    private var unknownMembers: Set<String> = []
    /// Whether it uses an operator that is not in sight, or a name whose module it does not import.
    private var mayUseLibrary = false

    /// The imports that an edit adds and its code does not need, and those that have left a file with its code.
    package static func spare(in code: EditedCode) -> [Node] {
        let version = code.new
        let isNew = { (file: SourceFile) in code.old.ownRanges[file.path] == nil }
        let unneeded = version.files.filter { $0.imports.contains(where: version.owns) }.flatMap { file in
            Imports(file.imports.filter(version.owns), for: version.ownNodes(in: file), in: file, model: version.model)
                .spare(isInNewFile: isNew(file))
        }
        let taken = version.files.filter(isNew).flatMap(\.imports).filter { !unneeded.contains($0) }.compactMap(\.name)
        let orphans = version.files.filter { !$0.imports.contains(where: version.owns) && !isNew($0) }.flatMap { file in
            left(in: file, of: Set(taken).subtracting(["Foundation", "UIKit"]), by: code)
        }
        return unneeded + orphans
    }

    /// The imports of these modules that only the code which leaves a file had a use for.
    private static func left(in file: SourceFile, of modules: Set<String>, by code: EditedCode) -> [Node] {
        func isInQuestion(_ declaration: Node) -> Bool {
            // Its line goes whole, and a comment on it would be about nothing.
            let (name, text) = (declaration.name ?? "", declaration.tree.text)
            let line = text.line(at: declaration.range.lowerBound)
            return modules.contains(name) && declaration.parent == declaration.tree.root
                && text[text.start(ofLine: line)..<text.start(ofLine: line + 1)].words == ["import", name]
                && (declaration.previousSibling == nil || declaration.leadingComments.isEmpty)
        }
        guard file.imports.contains(where: isInQuestion), let before = code.old.model.snapshot.sourceFile(at: file.path)
        else { return [] }
        let gone = Imports(
            before.imports.filter(isInQuestion), for: code.old.ownNodes(in: before), in: before, model: code.old.model)
        let used = file.imports.filter { declaration in
            isInQuestion(declaration) && gone.namedModules.union(gone.ownModules).contains(declaration.name ?? "")
        }
        guard !used.isEmpty else { return [] }
        return Imports(used, for: Array(file.tree.root.subtree), in: file, model: code.new.model).spare(
            isInNewFile: false)
    }

    private init(_ imports: [Node], for code: [Node], in file: SourceFile, model: Model) {
        (self.model, self.file) = (model, file)
        (weighed, present) = (imports, file.imports.filter { !imports.contains($0) })
        for node in code { note(node) }
    }

    private func spare(isInNewFile: Bool) -> [Node] {
        // With this feature, a member needs its module's import even where the code cannot tell the module.
        let needsAll = model.snapshot.targets(building: file.path).contains {
            $0.upcomingFeatures.contains("MemberImportVisibility")
        }
        var brought = SDK.library.modules(broughtBy: ["Swift"] + present.compactMap(\.name))
        var kept: Set<Node> = []
        func keep(_ declaration: Node) {
            kept.insert(declaration)
            if declaration.compilationConditions.isEmpty {
                brought.formUnion(SDK.library.modules(broughtBy: [declaration.name ?? ""]))
            }
        }
        let providers = providers
        for declaration in weighed where declaration.name != "Foundation" || !declaration.attributes.isEmpty {
            let module = declaration.name ?? ""
            // A part of one of the SDK's modules, such as `os.log`, is of no use without the module.
            let isWhole = !declaration.text.contains(".") || !Self.isLibrary(module)
            let isPlain = isWhole && declaration.attributes.allSatisfy { $0.name == "preconcurrency" }
            if needsAll || !isPlain || modules.contains(module) || ownModules.contains(module)
                || (Self.isLibrary(module) && mayUseLibrary)
                || providers?.contains(module) != false
            {
                keep(declaration)
            }
        }
        for member in unknownMembers.sorted() {
            let likely = likelyLibraries(of: member)
            if likely.count <= 2, !likely.contains(where: { kept.contains($0) || present.contains($0) }) {
                likely.forEach(keep)
            }
        }
        let foundation = SDK.library.modules(broughtBy: ["Foundation"])
        // What is left comes with another module, as Core Graphics does with UIKit.
        for module in modules.subtracting(foundation).sorted() where !brought.contains(module) {
            let bringers = weighed.filter { SDK.library.modules(broughtBy: [$0.name ?? ""]).contains(module) }
            if let bringer = bringers.first(where: { $0.name == "UIKit" }) ?? bringers.first { keep(bringer) }
            // Then one of the libraries exports it.
            if bringers.isEmpty, namedModules.contains(module) { return [] }
        }
        // A new file has at least Foundation, as Xcode's template does.
        let wantsFoundation =
            !unknownNames.isEmpty || !modules.subtracting(brought).isEmpty || (isInNewFile && kept.isEmpty)
        if wantsFoundation, !brought.contains("Foundation") {
            guard let bringer = weighed.first(where: { $0.name == "Foundation" }) else { return [] }
            keep(bringer)
        }
        return weighed.filter { !kept.contains($0) }
    }

    /// Modules that are enough for the unknown names, or nil if it may take them all.
    ///
    /// A file that is built with this one, and names the same type, shows which imports will do.
    private var providers: Set<String>? {
        let offered = SDK.library.modules(broughtBy: (weighed + present).compactMap(\.name))
        var found: Set<String> = []
        for name in unknownNames.sorted() {
            // It is the module itself, or the type after which that is named.
            guard !(weighed + present).contains(where: { $0.name == name }) else {
                found.insert(name)
                continue
            }
            let witnesses =
                name.isSpelledAsType
                ? users(of: name, isBare: true).map { Set($0.importedModules) }.filter(offered.isSuperset) : []
            guard let fewest = witnesses.min(by: { $0.subtracting(found).count < $1.subtracting(found).count }) else {
                return nil
            }
            found.formUnion(fewest)
            // What the witness imports may come here only with another module.
            for module in fewest where !(weighed + present).contains(where: { $0.name == module }) {
                found.formUnion(
                    weighed.compactMap(\.name).filter { SDK.library.modules(broughtBy: [$0]).contains(module) })
            }
        }
        return found
    }

    /// A member needs no import of its own, but a reader expects that of its library. These come with it wherever it is used.
    private func likelyLibraries(of member: String) -> [Node] {
        let users = users(of: member, isBare: false)
        // If no other file tells, the imports for the unknown types are the likeliest to be its library's too.
        guard !users.isEmpty || unknownNames.isEmpty else { return [] }
        return (weighed + present).filter { declaration in
            let module = declaration.name ?? ""
            return Self.isLibrary(module) && users.allSatisfy { $0.importedModules.contains(module) }
        }
    }

    private static func isLibrary(_ module: String) -> Bool {
        !SDK.library.hasModule(named: module) || SDK.libraryModules.contains { $0.name == module }
    }

    /// The other files of this one's targets that use a name which nothing in sight declares.
    private func users(of name: String, isBare: Bool) -> [SourceFile] {
        let snapshot = model.snapshot
        return snapshot.files(mentioning: name, near: file).filter { other in
            other.path != file.path
                && snapshot.targets(building: file.path).allSatisfy(snapshot.targets(building: other.path).contains)
                && other.imports.allSatisfy(\.compilationConditions.isEmpty)
                && other.tree.nodes(spelling: name).contains { use in
                    use.isName && use.isBareName == isBare
                        && (!isBare || (use.compilationConditions.isEmpty && model.declarations(of: use).isEmpty))
                }
        }
    }

    private mutating func note(_ node: Node) {
        switch node.kind {
        case .attribute:
            if node.name == "objc" || node.name?.hasPrefix("IB") == true { modules.insert("Foundation") }
        case .macroExpansion:
            if model.type(of: node) == nil, !["#available", "#unavailable", "#warning", "#error"].contains(node.name) {
                unknownNames.insert(node.name ?? "")
            }
            if node.name == "#selector" || node.name == "#keyPath" { modules.insert("Foundation") }
            if node.name?.hasSuffix("Literal") == true { modules.insert("UIKit") }
        case .sequence, .prefixOperation, .postfixOperation:
            if !model.knowsOperators(of: node) { mayUseLibrary = true }
        case .subscriptCall:
            // A subscript has no name, so it is found by its label.
            guard let label = node.arguments.first?.label else { break }
            let subscripts = model.snapshot.nodes(spelling: label, near: file).compactMap(\.parent?.parent?.parent)
            note(declarations: subscripts.filter { $0.kind == .subscriptDeclaration }, isBare: false, name: nil)
        case .identifier where node.name.map { Scopes.isImplicit($0, at: node) } == true: break
        default:
            guard node.isName, !node.ancestors.contains(where: { $0.kind == .keyPath }) || node.isBareName else {
                return
            }
            let receiver = node.base.map(model.outline(of:))
            if case .foreign = receiver?.form, let name = node.name { unknownMembers.insert(name) }
            // A tuple's element and a wrapper's projection have no declaration of their own.
            if case .tuple = receiver?.form { return }
            guard node.name?.hasPrefix("$") != true else { return }
            note(declarations: model.declarations(of: node), isBare: node.isBareName, name: node.name)
        }
    }

    private mutating func note(declarations: [Node], isBare: Bool, name: String?) {
        if declarations.isEmpty {
            // A member needs no import of its own. It keeps one only if nothing in sight could declare it.
            if isBare {
                unknownNames.insert(name ?? "")
            } else if let name, !isDeclaredAnywhere(name) {
                unknownMembers.insert(name)
            }
        }
        // Overloads that are left open need one of the SDK's modules, and the first is the nearest.
        if let module = declarations.first.flatMap(SDK.library.module) {
            modules.insert(module)
            if isBare { namedModules.insert(module) }
        }
        // A member of the app's own may also answer a library's protocol.
        let others = declarations.filter { !$0.isInSDK && !model.sharesModule(with: $0, from: file) }
        guard isBare || others.count == declarations.count(where: { !$0.isInSDK }) else { return }
        for declaration in others {
            let owners =
                model.snapshot.dependencies.module(of: declaration).map { [$0] }
                ?? model.snapshot.targets(building: model.snapshot.file(of: declaration).path).map(\.moduleName)
            let imported = owners.filter(file.importedModules.contains)
            ownModules.formUnion(imported)
            // It comes through a module that exports it.
            if isBare, imported.isEmpty { mayUseLibrary = true }
        }
    }

    private func isDeclaredAnywhere(_ name: String) -> Bool {
        SDK.library.mentions(name)
            || model.snapshot.nodes(spelling: name, near: file).contains { $0.kind == .name || $0.kind == .boundName }
    }
}
