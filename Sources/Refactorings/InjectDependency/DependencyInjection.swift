import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax
import Workspace

/// Gives a dependency a property that can be set from outside, and a parameter where an initializer can take one.
struct DependencyInjection: PlannedEdit {
    let destination = ""
    private let dependency: Dependency
    private let graph: MemberGraph
    private let name: String
    private let type: String
    private let isTimeless: Bool
    private let initializer: Member?
    /// The mentions that can read the property. The others go on using the singleton.
    private let uses: [(node: Node, reach: PropertyReach)]

    var otherSources: [Node] { [dependency.singleton?.property?.node].compactMap(\.self) }

    init(of dependency: Dependency, in graph: MemberGraph, name requested: String?) throws(Refusal) {
        let (analysis, holder) = (graph.analysis, dependency.holder)
        let given = try dependency.singleton.map { singleton throws(Refusal) in try singleton.constantType(in: graph) }
        let type = holder?.node.annotatedType?.text ?? given ?? dependency.typeName
        if type.words.contains(where: {
            graph.snapshot.type(named: $0, at: dependency.value)?.node.isFilePrivate == true
        }) {
            throw Refusal("`\(type)` is private, so nothing outside could supply one.")
        }
        if let holder, holder.declaration.isFilePrivate, let rival = graph.rival(of: holder.declaration) {
            throw Refusal(
                "`\(holder.name)` is private, and making it visible would clash with the `\(holder.name)` at \(graph.snapshot.place(of: rival)). Rename one of them."
            )
        }
        let isTimeless =
            dependency.singleton?.isTimeless(in: analysis) ?? analysis.model.effects(of: [dependency.value]).isTimeless
        let stem =
            (dependency.typeName.hasSystemPrefix && !dependency.typeName.hasPrefix("URL")
                ? dependency.typeName.droppingSystemPrefix : dependency.typeName)
        let name =
            if let holder { holder.name } else {
                try Names.propertyName(
                    requested: requested, suggestions: [stem.lowercasingFirst, "shared" + stem, "injected" + stem],
                    in: graph)
            }
        // A holder of a wider type could not stand in for the singleton.
        let candidates = holder?.node.annotatedType == nil || type == given ? dependency.uses : []
        uses = candidates.compactMap { node, member in
            guard let reach = PropertyReach(from: node, in: member, model: analysis.model), !node.isAssignmentTarget,
                !node.isPassedInout,
                !analysis.model.hasLocal(named: name, at: node),
                holder?.declaration.isFilePrivate != true || node.tree === holder?.node.tree,
                reach.closure.map({
                    isTimeless || holder != nil
                        || Self.isTouched(before: $0, in: member, among: dependency.uses, model: analysis.model)
                }) ?? true
            else { return nil }
            return (node, reach)
        }
        if holder == nil, uses.count * 2 < dependency.uses.count || uses.isEmpty {
            let left =
                dependency.uses.map(\.node).first { [uses] node in !uses.contains { $0.node == node } }
                ?? dependency.value
            throw Refusal(
                "Most uses of `\(dependency.value.text)`, as at \(graph.snapshot.place(of: left)), have no controller to ask, or would touch it earlier than they do."
            )
        }
        let isIsolated =
            analysis.type(named: dependency.typeName, at: dependency.value).map(graph.isIsolated)
            ?? !(dependency.singleton?.isOfTheSystem == true && !SDK.isOnMainActor(typeNamed: dependency.typeName))
        let earlier = graph.controller.type.members.prefix { $0 != holder }
        // A default argument is evaluated before the controller's properties, and off the main actor in Swift 5.
        let canComeFirst = isTimeless || (holder != nil && earlier.allSatisfy(analysis.model.hasTimelessInitialValue))
        initializer = canComeFirst && !isIsolated ? graph.onlyInitializer(taking: name) : nil
        (self.dependency, self.graph, self.name, self.type, self.isTimeless) = (
            dependency, graph, name, type, isTimeless
        )
    }

    /// Whether the member has surely read the singleton by the time that it makes a closure.
    private static func isTouched(
        before closure: Node, in member: Member, among uses: [(node: Node, member: Member)], model: Model
    )
        -> Bool
    {
        uses.contains { node, user in
            guard user == member, node.range.upperBound <= closure.range.lowerBound,
                let statement = node.enclosingStatement
            else { return false }
            return statement.parent?.contains(closure) == true && Region([statement], in: model).isAlwaysEvaluated(node)
        }
    }

    func newName(in graph: MemberGraph) -> String? { dependency.holder == nil ? name : nil }

    /// A seam is worth having if all uses go through it, and a test has something else to put there.
    var cost: Cost {
        let left = dependency.uses.count - uses.count
        var cost = Cost("leaves \(left.counting("use")) of the singleton", if: left > 0)
        cost.add("is for a type that a test would hardly replace", if: !canBeReplaced)
        cost.add("is for constants", if: dependency.holder == nil && uses.allSatisfy { readsConstant(at: $0.node) })
        guard dependency.holder == nil, initializer == nil else { return cost }
        cost.add("adds a property for \(uses.count.counting("use"))", if: uses.count < 3)
        cost.add("takes two properties", if: needsAccessor)
        return cost
    }

    /// Any thread may be the first to read a singleton, but not a lazy property.
    private var needsAccessor: Bool { !isTimeless && graph.mayRace(dependency.uses.map(\.member)) }

    /// Whether a use only takes a `let` of the singleton, such as a color, and asks nothing of that.
    private func readsConstant(at use: Node) -> Bool {
        guard let read = use.suffix, read.chainEnd.kind != .call, let name = read.name,
            let declared = graph.analysis.type(named: type.nonOptional, at: dependency.value)
        else { return false }
        return graph.analysis.members(named: name, of: declared).contains(where: \.isConstant)
    }

    private var canBeReplaced: Bool {
        guard let declared = graph.analysis.type(named: type.nonOptional, at: dependency.value) else {
            // The rest of the app goes on using the system's own, so a property that is set later would part from it.
            return dependency.singleton?.isOfTheSystem != true
                || (Vocabulary.replaceableSystemTypes.contains(type)
                    && (initializer != nil || dependency.holder != nil))
        }
        let (declaration, makers) = (declared.declaration, declared.members.filter { $0.kind == .initializer })
        guard declaration.kind != .protocolDeclaration else { return true }
        guard makers.isEmpty || !makers.allSatisfy(startsRealWork) else { return false }
        return graph.sharesModule(with: declaration)
            ? makers.isEmpty || !makers.allSatisfy(\.declaration.isFilePrivate)
            : declaration.hasModifier(.open) || makers.contains { $0.declaration.hasModifier(.public) }
    }

    /// Whether an initializer does much more than to store values, and takes nothing with which a test could steer that.
    private func startsRealWork(_ initializer: Member) -> Bool {
        let statements = initializer.declaration.asFunction?.statements ?? []
        let deeds = statements.count { $0.firstChild?.isAssignmentTarget != true && !graph.model.onlyReads($0) }
        return initializer.declaration.parameters.isEmpty && deeds > 2
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        builder.replace(uses, withProperty: name)
        if let initializer { addParameter(to: initializer.declaration, into: &builder) }
        if let holder = dependency.holder {
            rewrite(holder, into: &builder)
        } else if let initializer {
            let isPrivate = uses.allSatisfy { $0.node.tree === graph.home.tree }
            builder.insert(
                property: "\(isPrivate ? "private " : "")let \(name): \(type)",
                beside: graph.properties(givenTo: initializer), into: graph.controller.type)
        } else if needsAccessor {
            let stored = Names.firstFree(of: ["injected" + name.capitalizingFirst], isFree: graph.isFree(memberName:))
            builder.insert(
                property: """
                    private var \(stored): \(type.optional)
                    var \(name): \(type) {
                    \tget { \(stored) ?? \(dependency.value.text) }
                    \tset { \(stored) = newValue }
                    }
                    """, into: graph.controller.type)
        } else {
            // A lazy property touches the singleton when its first use did.
            builder.insert(
                property: "\(isTimeless ? "" : "lazy ")var \(name) = \(dependency.value.text)",
                into: graph.controller.type)
        }
        return try builder.finish()
    }

    private func rewrite(_ holder: Member, into builder: inout EditBuilder) {
        let declaration = holder.declaration
        guard initializer == nil else {
            return builder.replace(
                holder.nameRange.upperBound..<holder.node.range.upperBound, near: declaration, with: ": " + type)
        }
        if let modifier = declaration.accessModifier, declaration.isFilePrivate { builder.remove(modifier: modifier) }
        builder.replace(declaration.introducer.range, near: declaration, with: "var")
    }

    private func addParameter(to initializer: Node, into builder: inout EditBuilder) {
        guard let clause = initializer.child(.parameterClause) else { return }
        let isShort = dependency.singleton != nil && type == dependency.typeName
        let parameter = "\(name): \(type) = \(isShort ? "." + (dependency.value.name ?? "") : dependency.value.text)"
        builder.exchange([], in: clause, for: parameter)
        builder.insert(storing: name, in: initializer)
    }
}
