/// The custom objects of a scene. They are held weakly, so one that the app does not hold is gone when the view loads.
@MainActor
struct CustomObjects {
    typealias Entry = (element: NibElement, object: AnyObject)

    /// Calls `init()` of a class, by its name.
    static var makers: [String: @MainActor () -> AnyObject] = [:]
    private let entries: [(element: NibElement, object: () -> AnyObject?)]

    init(_ made: [Entry]) { entries = made.map { element, object in (element, { [weak object] in object }) } }

    var living: [Entry] { entries.compactMap { element, object in object().map { (element, $0) } } }

    static func make(among elements: [NibElement]) -> [Entry] {
        elements.filter { $0.name == "customObject" }.map { element in
            guard let object = makers[element["customClass"] ?? ""]?() else {
                fatalError("a custom object has no class")
            }
            Lifetimes.watch(object)
            return (element, object)
        }
    }
}
