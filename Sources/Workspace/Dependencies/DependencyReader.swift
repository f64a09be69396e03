import SourceText
import Syntax

/// Finds the modules that CocoaPods, Carthage, SwiftPM and Xcode have fetched, and reads those that are imported.
struct DependencyReader {
    /// The modules whose declarations carve has already.
    let described: Set<String>
    private var interfaces: [String: (folder: FilePath, status: FileSystem.Status, file: SourceFile?)] = [:]
    private var latest = Dependencies.none

    init(leavingOut described: Set<String>) { self.described = described }

    /// It is the same object for as long as the same modules are imported, and none was fetched anew.
    mutating func dependencies(importedBy files: [SourceFile], projects: [FilePath], roots: [FilePath]) -> Dependencies
    {
        let checkouts = Self.checkouts(of: projects, in: roots)
        var pending = checkouts.isEmpty ? [] : Array(Set(files.flatMap(\.importedModules)))
        var (seen, former) = (described, interfaces)
        var hasChanged = false
        interfaces = [:]
        while let module = pending.popLast() {
            guard seen.insert(module).inserted, let folder = Self.folder(of: module, among: checkouts),
                let status = FileSystem.status(of: folder)
            else { continue }
            let known = former.removeValue(forKey: module).flatMap {
                $0.folder == folder && $0.status == status ? $0 : nil
            }
            hasChanged = hasChanged || known == nil
            interfaces[module] = known ?? (folder, status, Self.interface(of: module, in: folder))
            pending += interfaces[module]?.file?.importedModules ?? []
        }
        if hasChanged || !former.isEmpty { latest = Dependencies(of: interfaces.compactMapValues(\.file)) }
        return latest
    }

    /// A folder for each fetched library.
    private static func checkouts(of projects: [FilePath], in roots: [FilePath]) -> [FilePath] {
        let homes = (projects.map(\.parent) + roots).uniqued()
        let derivedData =
            homes.map { $0.appending("DerivedData") }
            + [homeFolder?.appending("Library/Developer/Xcode/DerivedData")].compactMap(\.self)
        // Xcode names a project's folder after it, with a hash of its path unless the folder lies beside it.
        let built = derivedData.flatMap(folders).filter { folder in
            projects.contains { folder.name == $0.stem || folder.name.hasPrefix($0.stem + "-") }
        }
        let newest = Dictionary(grouping: built) { $0.name.prefix { $0 != "-" } }.values.compactMap { namesakes in
            namesakes.max { FileSystem.status(of: $0)?.modified ?? 0 < FileSystem.status(of: $1)?.modified ?? 0 }
        }
        let stores =
            homes.flatMap { home in
                ["Pods", "Carthage/Checkouts", ".build/checkouts"].filter {
                    $0 != "Pods" || home.appending($0).holdsDependencies
                }.map(home.appending)
            }
            + (homes + newest.sorted()).flatMap {
                [$0.appending("SourcePackages/checkouts"), $0.appending("SourcePackages/artifacts")]
            }
        return stores.flatMap(folders)
    }

    /// A package keeps a module in a folder of its name. A pod or a checkout with one module is named after it.
    private static func folder(of module: String, among checkouts: [FilePath]) -> FilePath? {
        let named = checkouts.lazy.flatMap { [$0.appending("Sources/" + module), $0.appending(module)] }
        let whole = checkouts.first { String($0.name.map { $0.isLetter || $0.isNumber ? $0 : "_" }) == module }
        let inner = named.first { FileSystem.status(of: $0)?.kind == .folder && $0.name == module }
        let sources = whole.flatMap { folders(in: $0).first { $0.name == "Sources" || $0.name == "Source" } }
        return whole?.parent.name == "Pods" ? whole : inner ?? sources ?? whole
    }

    private static func interface(of module: String, in folder: FilePath) -> SourceFile? {
        let all = files(in: folder)
        let compiled = all.first {
            $0.parent.name == module + ".swiftmodule" && $0.name.hasSuffix("-ios.swiftinterface")
        }
        let paths = compiled.map { [$0] } ?? all.filter { $0.pathExtension == "swift" && !$0.name.hasPrefix("Package") }
        let parts = paths.parallelMap { path in
            (try? FileSystem.contents(of: path)).map { SyntaxTree(parsing: SourceText(bytes: $0)).publicInterface }
                ?? ""
        }
        let path = folder.appending(module + ".swiftinterface")
        return parts.isEmpty ? nil : SourceFile(path: path, text: SourceText(parts.joined(separator: "\n")))
    }

    private static func folders(in folder: FilePath) -> [FilePath] {
        ((try? FileSystem.entries(of: folder)) ?? []).filter { $0.kind == .folder }.map { folder.appending($0.name) }
            .sorted()
    }

    private static func files(in folder: FilePath) -> [FilePath] {
        ((try? FileSystem.entries(of: folder)) ?? []).sorted { $0.name < $1.name }.flatMap { name, kind -> [FilePath] in
            guard kind == .folder else { return kind == .file ? [folder.appending(name)] : [] }
            return Root.skips(name: name) || name.hasSuffix("Tests") ? [] : files(in: folder.appending(name))
        }
    }
}
