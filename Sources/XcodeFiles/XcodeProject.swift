import SourceText

/// A `project.pbxproj`.
package struct XcodeProject: Sendable {
    package let path: FilePath
    package let text: SourceText

    package init(path: FilePath, text: SourceText) throws(MalformedFile) {
        self.path = path
        self.text = text
    }
}
