import Syntax
import Workspace

/// An annotation may leave parts to its initial value, as in `let tags: Set = ["a"]`. A parameter cannot repeat that.
extension Analysis {
    private static let genericSystemTypes: Set = [
        "AnyPublisher", "Array", "ArraySlice", "AsyncStream", "AsyncThrowingStream", "CellRegistration", "ClosedRange",
        "CurrentValueSubject", "Dictionary", "KeyPath", "KeyValuePairs", "Measurement", "NSCache",
        "NSDiffableDataSourceSectionSnapshot", "NSDiffableDataSourceSnapshot", "NSFetchRequest",
        "NSFetchedResultsController", "NSHashTable", "NSMapTable", "Optional", "PassthroughSubject", "Range",
        "ReferenceWritableKeyPath", "Result", "Set", "SupplementaryRegistration", "Task",
        "UICollectionViewDiffableDataSource", "UIHostingController", "UITableViewDiffableDataSource", "WritableKeyPath",
    ]

    /// The annotated type of a binding, if it stands without the initial value or a literal shows the rest.
    package func completeType(annotatedOn binding: Node) -> String? {
        guard let written = binding.annotatedType else { return nil }
        guard binding.kind != .parameter, let value = binding.initialValue,
            written.subtree.contains(where: leavesPartToInference)
        else { return written.text }
        guard ["Set", "Array"].contains(written.text), value.kind == .arrayLiteral,
            let array = evidentType(ofValue: value)
        else { return nil }
        return written.text == "Set" ? "Set<\(array.dropFirst().dropLast())>" : array
    }

    private func leavesPartToInference(_ part: Node) -> Bool {
        guard part.kind == .namedType || part.kind == .memberType, !part.text.hasSuffix(">") else { return false }
        if part.firstToken.keyword == .wildcard { return true }
        guard let symbol = part.qualifiedName.flatMap({ snapshot.type(named: $0, at: part) }) else {
            return Self.genericSystemTypes.contains(part.name ?? "")
        }
        // Inside a generic type, its bare name has the arguments of `Self`.
        return symbol.node.child(.genericParameterClause) != nil && type(around: part)?.declaration != symbol.node
    }
}
