import SourceText

/// What a snapshot knows of its files besides their text.
package struct DiskFacts: Equatable, Sendable {
    /// The files that are read but never changed, each with the cause.
    var locks: [FilePath: String] = [:]
    /// The other names under which projects list files and folders, through symbolic links.
    var aliases: [FilePath: Set<FilePath>] = [:]

    var dependencies = Dependencies.none

    package init() {}
}
