import SourceText

/// A storyboard or xib.
package struct InterfaceDocument: Sendable {
    package let path: FilePath
    package let text: SourceText

    package init(path: FilePath, text: SourceText) throws(MalformedFile) {
        self.path = path
        self.text = text
    }
}
