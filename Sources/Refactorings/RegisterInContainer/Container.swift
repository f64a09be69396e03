import Controllers
import Editing
import Syntax

/// The generated container, and its list of installers.
extension SupportType {
    static func container(in graph: MemberGraph) -> SupportType {
        SupportType(named: ["Container", "DependencyContainer", "ScreenContainer"], in: graph) { type in
            ["register(_:lifetime:factory:)", "resolve(_:with:)"].allSatisfy(type.members.map(\.fullName).contains)
                && lastInstaller(of: type) != nil
        }
    }

    private static func lastInstaller(of container: NominalType) -> Node? {
        container.members(named: "app").first?.node.initialValue?.arguments.first?.firstChild.flatMap {
            $0.kind == .arrayLiteral ? $0.lastChild : nil
        }
    }

    func addInstaller(_ installer: String, in graph: MemberGraph, into builder: inout EditBuilder) {
        if let last = existing.flatMap(Self.lastInstaller) {
            return builder.insert(
                (last.firstToken.startsLine ? ",\n" + last.indentation : ", ") + "\(installer).install", after: last)
        }
        let code = """
            /// Makes the app's objects. Only installers and the app delegate should know it.
            \(graph.isolationLines)final class \(name) {
            \tenum Lifetime {
            \t\t/// A new object for each request.
            \t\tcase transient
            \t\t/// One object, made at the first request.
            \t\tcase singleton
            \t}

            \tstatic let app = \(name)(installers: [
            \t\t\(installer).install,
            \t])

            \tprivate var factories: [ObjectIdentifier: Any] = [:]
            \tprivate var singletons: [ObjectIdentifier: Any] = [:]

            \tinit(installers: [\(graph.isolation.map { $0 + " " }.joined())(\(name)) -> Void]) {
            \t\tfor install in installers { install(self) }
            \t}

            \tfunc register<Instance>(_ type: Instance.Type, lifetime: Lifetime = .transient, factory: @escaping (\(name)) -> Instance) {
            \t\tregister(type) { (container, _: Void) -> Instance in
            \t\t\tguard lifetime == .singleton else { return factory(container) }
            \t\t\tlet instance = container.singletons[ObjectIdentifier(type)] as? Instance ?? factory(container)
            \t\t\tcontainer.singletons[ObjectIdentifier(type)] = instance
            \t\t\treturn instance
            \t\t}
            \t}

            \t/// Registers an object that is made anew from each input.
            \tfunc register<Instance, Input>(_ type: Instance.Type, factory: @escaping (\(name), Input) -> Instance) {
            \t\tfactories[ObjectIdentifier(type)] = factory
            \t}

            \tfunc resolve<Instance>(_ type: Instance.Type) -> Instance {
            \t\tresolve(type, with: ())
            \t}

            \tfunc resolve<Instance, Input>(_ type: Instance.Type, with input: Input) -> Instance {
            \t\tguard let factory = factories[ObjectIdentifier(type)] as? (\(name), Input) -> Instance else {
            \t\t\tfatalError("No installer registers \\(type) for \\(Input.self).")
            \t\t}
            \t\treturn factory(self, input)
            \t}
            }
            """
        write(code, into: &builder)
    }
}
