import SourceText

/// A parsed Swift file.
package final class SourceFile: Sendable {
    package let path: FilePath
    package let text: SourceText

    package init(path: FilePath, text: SourceText) {
        self.path = path
        self.text = text
    }
}
