import SourceText

/// A value that a file sets, with the edit that takes it out.
package struct RemovableSetting: Sendable {
    package let key: String
    package let value: String
    package let removal: TextEdit
}

/// What an `Info.plist` says about an app's launch.
package struct InfoPlist: Sendable {
    private let tree: XMLTree

    package init(_ text: SourceText) throws(MalformedFile) {
        guard !text.bytes.starts(with: "bplist".utf8), text.isValidUTF8 else {
            throw MalformedFile(cause: "it is not XML in UTF-8")
        }
        tree = try XMLTree(text)
    }

    /// The main storyboard, and its variants such as `UIMainStoryboardFile~ipad`.
    package var mainStoryboards: [RemovableSetting] {
        tree.root.children.flatMap(settings(in:)).filter { $0.key.hasPrefix("UIMainStoryboardFile") }
    }

    package var hasSceneManifest: Bool {
        tree.root.children.flatMap(settings(in:)).contains { $0.key == "UIApplicationSceneManifest" }
    }

    /// The storyboard of each scene configuration whose delegate has that class name.
    package func storyboards(forSceneDelegate name: String) -> [RemovableSetting] {
        tree.nodes.indices.map { settings(in: tree[$0]) }.filter { settings in
            settings.contains {
                $0.key == "UISceneDelegateClassName" && $0.value.split(separator: ".").last == name[...]
            }
        }
        .flatMap { $0.filter { $0.key == "UISceneStoryboardFile" } }
    }

    private func settings(in dictionary: XMLTree.Element) -> [RemovableSetting] {
        guard dictionary.isNamed("dict"), case let children = dictionary.children else { return [] }
        return zip(children, children.dropFirst()).filter { $0.0.isNamed("key") }.map { key, value in
            RemovableSetting(
                key: content(of: key), value: value.isNamed("string") ? content(of: value) : "",
                removal: tree.text.edit(removing: key.range.lowerBound..<value.range.upperBound))
        }
    }

    private func content(of element: XMLTree.Element) -> String {
        XMLTree.unescaped(
            tree.text.bytes[element.range.lowerBound..<element.closing.lowerBound].drop { !$0.isASCII(">") }.dropFirst()
        )
    }
}
