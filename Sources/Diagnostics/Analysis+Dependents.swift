import Controllers
import SourceText
import Syntax
import Workspace

extension Analysis {
    /// The files whose findings can differ from those in `earlier`, or nil if any file's can.
    ///
    /// A rule reads the bodies of a controller's own functions, and of others only the handovers. So typing in a function
    /// mostly concerns just the files of the controller that it belongs to.
    package func filesToExamine(since earlier: Snapshot) -> Set<FilePath>? {
        guard let changes = snapshot.rewrittenSources(since: earlier),
            changes.allSatisfy({
                $0.old.textOutsideFunctions == $0.new.textOutsideFunctions && $0.old.handovers == $0.new.handovers
            })
        else { return nil }
        let parts = changes.flatMap { controllers(in: $0.new) }.flatMap(\.controller.type.parts)
        return Set(changes.map(\.new.path) + parts.map { snapshot.file(of: $0).path })
    }
}

extension SourceFile {
    fileprivate var handovers: [[Handover]] { (types + extensions).flatMap(\.node.items).map(\.handovers) }

    fileprivate var textOutsideFunctions: [ArraySlice<UInt8>] {
        // In broken code, a body's text can decide where later declarations end.
        guard tree.errors.isEmpty else { return [text.bytes[...]] }
        let items = tree.root.items + (types + extensions).flatMap(\.node.items)
        let bodies = items.filter { $0.kind == .functionDeclaration }.compactMap(\.body?.range)
            .sorted { $0.lowerBound < $1.lowerBound }
        return zip([0] + bodies.map(\.upperBound), bodies.map(\.lowerBound) + [text.count]).map { text.bytes[$0..<$1] }
    }
}
