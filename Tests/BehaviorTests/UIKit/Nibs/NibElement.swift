import Foundation

/// An element of a storyboard or a xib.
@MainActor
final class NibElement {
    /// The texts of the app's files, by their names with the extension.
    static var files: [String: String] = [:]

    let name: String
    private var attributes: [String: String] = [:]
    private(set) var children: [NibElement] = []

    private init(name: String) { self.name = name }

    /// Interface Builder writes XML so regularly that splitting at brackets and quotes reads it.
    static func document(named file: String) -> NibElement? {
        guard let text = files[file] else { return nil }
        var open = [NibElement(name: file)]
        for tag in text.split(separator: "<").map({ $0.prefix { $0 != ">" } }) {
            if tag.hasPrefix("/") { open.removeLast() }
            guard tag.first?.isLetter == true else { continue }
            let element = NibElement(name: String(tag.prefix { $0.isLetter }))
            let parts = tag.dropFirst(element.name.count).components(separatedBy: "\"")
            for index in stride(from: 1, to: parts.count, by: 2) {
                element.attributes[parts[index - 1].filter(\.isLetter)] = parts[index]
            }
            open.last?.children.append(element)
            if !tag.hasSuffix("/") { open.append(element) }
        }
        return open[0]
    }

    subscript(attribute: String) -> String? { attributes[attribute] }

    var descendants: [NibElement] { children.flatMap { [$0] + $0.descendants } }

    func number(_ attribute: String) -> CGFloat? { self[attribute].flatMap(Double.init).map { CGFloat($0) } }
    func child(forKey key: String) -> NibElement? { children.first { $0["key"] == key } }
    func list(_ name: String) -> [NibElement] { children.first { $0.name == name }?.children ?? [] }

    /// The element's custom class, or else `standard`.
    func resolvedClass<Class>(or standard: Class) -> Class {
        guard let name = self["customClass"] else { return standard }
        guard let custom = Runtime.classes[name] as? Class else { fatalError("unknown class \(name) in a nib") }
        return custom
    }
}
