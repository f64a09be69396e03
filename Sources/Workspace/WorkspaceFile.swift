import SourceText
import XcodeFiles

/// A file that carve reads, parsed according to its name.
package struct WorkspaceFile: Sendable {
    package enum Kind: Sendable {
        case swift, project, interface, objectiveC, infoPlist

        package init?(of path: FilePath) {
            switch path.pathExtension {
            case "swift": self = .swift
            case "pbxproj": self = .project
            case "storyboard", "xib": self = .interface
            case "m", "mm": self = .objectiveC
            case "plist" where path.name.contains("Info"): self = .infoPlist
            default: return nil
            }
        }
    }

    package enum Content: Sendable {
        case swift(SourceFile)
        case project(XcodeProject)
        case interface(InterfaceDocument)
        /// Only searched for names.
        case objectiveC
        /// Parsed when it is needed, since most are a framework's and many are binary.
        case infoPlist
        /// A file that exists but cannot be used. Edits that could concern it are refused.
        case unusable(MalformedFile)
    }

    package let path: FilePath
    package let text: SourceText
    package let content: Content

    /// Parses `text`, or fails if carve does not read files of that name.
    package init?(path: FilePath, text: SourceText) {
        guard let kind = Kind(of: path) else { return nil }
        self.path = path
        self.text = text
        do {
            switch kind {
            case .swift: content = .swift(SourceFile(path: path, text: text))
            case .project: content = .project(try XcodeProject(path: path, text: text))
            case .interface: content = .interface(try InterfaceDocument(path: path, text: text))
            case .objectiveC: content = .objectiveC
            case .infoPlist: content = .infoPlist
            }
        } catch {
            content = .unusable(error)
        }
    }

    /// A file whose bytes could not be had.
    package init(path: FilePath, unusableBecause fault: MalformedFile) {
        self.path = path
        text = SourceText(bytes: [])
        content = .unusable(fault)
    }
}
