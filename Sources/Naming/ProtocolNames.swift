extension String {
    /// Whether a protocol of this name is a delegate's, as `UICollectionViewDelegateFlowLayout` is too.
    package var namesDelegate: Bool { hasSuffix("Delegate") || hasSuffix("DelegateFlowLayout") }

    /// Whether a protocol of this name is for an object that is told of events.
    package var namesListener: Bool {
        namesDelegate || ["Updating", "Observer", "Listener"].contains(where: hasSuffix)
    }

    package var namesDataSource: Bool { hasSuffix("DataSource") || hasSuffix("DataSourcePrefetching") }

    /// The class that a protocol of this name serves, by convention.
    package var senderName: String {
        let suffix = ["Delegate", "DelegateFlowLayout", "DataSource", "DataSourcePrefetching"].first(where: hasSuffix)
        return String(dropLast(suffix?.count ?? 0))
    }
}

extension String {
    package var isDelegateSlot: Bool { ["delegate", "datasource"].contains(where: lowercased().hasSuffix) }

}
