import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Moves members to a new class that the controller holds.
extension Rewriter {
    /// What a refactoring says about the class that receives the members.
    package struct NewClass {
        package var supertypes: [String]
        package var inheritsIsolation: Bool
        /// The entries of the controller's inheritance clauses that the new class takes over.
        package var conformances: [Node]
        /// Further members of the new class, with a tab for each level.
        var generatedMembers: [String] = []
        /// Members for the controller, to stand before its first method.
        var controllerMembers: [String] = []
        /// The places where the refactoring itself writes the holder's name.
        package var usesOfHolder: [Node] = []
        /// Whether a `MARK` comment describes what moves and nothing else.
        var concerns: (_ heading: String) -> Bool = { _ in false }
        /// Methods of the new class that are laid out already.
        package var methods: [String] = []
        /// Members that follow its stored properties, with a tab for each level.
        package var opening: [String] = []
        /// Further stored properties.
        package var properties: [String] = []
        /// Declarations that stand above it, with a tab for each level.
        package var preamble: [String] = []
        /// The last statement of its initializer.
        package var superCall: String?
        /// The controller's property for it, where that is not the usual one.
        package var holder: String?
        /// Members for the end of the controller's body, with a tab for each level.
        package var closingMembers: [String] = []
        /// Properties that the controller loses, since the new class declares its own for them.
        package var superseded: [Member] = []
        /// What takes the place of moved declarations, laid out.
        var forwarders: [Node: String] = [:]

        package init(supertypes: [String] = [], inheritsIsolation: Bool = false, conformances: [Node] = []) {
            (self.supertypes, self.inheritsIsolation, self.conformances) = (supertypes, inheritsIsolation, conformances)
        }
    }

    package mutating func moveMembers(to newClass: NewClass) throws(Refusal) -> WorkspaceEdit {
        var answers = try raiseEvents()
        // An extension that would hold nothing else goes, and leaves its answers to the class.
        let folded = move.members.filter { member in
            member.part != graph.controller.type.declaration && member.node.tree === graph.home.tree
                && graph.controller.type.declaration.parent?.kind == .sourceFile && member.part.indentation.isEmpty
                && member.part.members.allSatisfy { move.moves($0) && newClass.forwarders[$0.declaration] == nil }
                && member.part.inheritedTypes.allSatisfy(newClass.conformances.contains)
        }.compactMap { answers.removeValue(forKey: $0.declaration) }
        answers.merge(newClass.forwarders) { $1 + "\n\n" + style.indentation + $0 }
        var departure = departure(
            dropping: droppedEntries(of: newClass.conformances), superseding: newClass.superseded,
            keeping: answers.keys.compactMap(\.enclosingType), concerns: newClass.concerns)
        if newClass.conformances.isEmpty { departure.dropHeading(aboveAll: move.members.map(\.declaration)) }
        let carried = try carryMembers(in: departure)
        let companions = try carryCompanions(in: departure)

        let last = graph.controller.type.declaration.child(.memberBlock)?.children.reversed().first {
            !departure.isGone($0) && [.functionDeclaration, .initializerDeclaration].contains($0.kind)
        }
        let replacements = addToClassBody(
            holder: newClass.holder ?? holder(usedAt: newClass.usesOfHolder),
            methods: newClass.controllerMembers + (last == nil ? newClass.closingMembers : []), departure: departure,
            superseding: newClass.superseded)
        if !folded.isEmpty {
            let home = graph.controller.type.declaration
            let margin = home.indentation + style.indentation
            if let end = home.child(.memberBlock)?.lastChild, !departure.isGone(end), replacements[end] == nil {
                builder.insert(folded.map { "\n\n" + margin + $0 }.joined(), at: end.endWithTrailingComments, near: end)
            } else {
                builder.insert(
                    "\n\nextension \(graph.controller.type.symbol.name) {\n"
                        + folded.map { margin + $0 }.joined(separator: "\n\n") + "\n}",
                    at: home.endWithTrailingComments, near: home)
            }
        }
        if let last {
            let text = newClass.closingMembers.map { "\n\n" + style.format($0, at: last.indentation) }.joined()
            if !text.isEmpty { builder.insert(text, at: last.endWithTrailingComments, near: last) }
        }
        departure.remove(
            into: &builder, replacements: replacements.merging(answers) { $0 + "\n\n" + style.indentation + $1 })
        exchange(newClass.conformances, departure: departure)

        let body = classBody(
            carried: carried, generated: newClass.generatedMembers, methods: newClass.methods,
            opening: newClass.opening.map { style.format($0, at: style.indentation) }, properties: newClass.properties,
            superCall: newClass.superCall)
        let lines =
            newClass.preamble.map { style.format($0) + "\n" } + departure.strays + [
                classHeader(
                    supertypes: newClass.supertypes, inheritsIsolation: newClass.inheritsIsolation), body, "}",
            ]
        return try finish(declaration: lines.joined(separator: "\n"), companions: companions)
    }

    /// What leaves, with the extensions that are left with neither members nor conformances.
    package func departure(
        dropping conformances: [Node], superseding superseded: [Member] = [], keeping kept: [Node] = [],
        concerns: @escaping (_ heading: String) -> Bool
    ) -> Departure {
        // Runs give their place to calls.
        departure(
            of: plan.request.regions + (move.members + superseded).map(\.declaration) + plan.exposure.companions,
            dropping: conformances, keeping: kept, concerns: concerns)
    }

    func departure(
        of nodes: [Node], dropping conformances: [Node] = [], keeping kept: [Node] = [],
        concerns: @escaping (_ heading: String) -> Bool = { _ in false }
    ) -> Departure {
        let parts = (move.members + emptiedMethods).map(\.part) + conformances.compactMap(\.parent?.parent)
        let emptiable = parts.filter {
            $0 != graph.controller.type.declaration && !kept.contains($0)
                && $0.inheritedTypes.allSatisfy(conformances.contains)
        }
        return Departure(of: nodes + emptiedMethods.map(\.declaration), removable: Set(emptiable), concerns: concerns)
    }

    package mutating func carryMembers(in departure: Departure) throws(Refusal) -> [(member: Member, text: String)] {
        var carried: [(member: Member, text: String)] = []
        var done: Set<Node> = []
        for member in move.members {
            guard let cargo = departure.cargo(holding: member.declaration), done.insert(cargo.node).inserted else {
                continue
            }
            carried.append((member, try carry(cargo, at: style.indentation)))
        }
        return carried
    }

    /// The private top-level declarations that go along.
    package mutating func carryCompanions(in departure: Departure) throws(Refusal) -> [(node: Node, text: String)] {
        var carried: [(node: Node, text: String)] = []
        for node in plan.exposure.companions {
            if let cargo = departure.cargo(holding: node) { carried.append((node, try carry(cargo, at: ""))) }
        }
        return carried
    }

    // MARK: The new class

    /// `methods` are laid out already; `generated` members have a tab for each level. `opening` members are laid out
    /// too, and follow the stored properties.
    package func classBody(
        carried: [(member: Member, text: String)], generated: [String], methods: [String] = [], opening: [String] = [],
        properties: [String] = [], superCall: String? = nil
    ) -> String {
        func format(_ code: String) -> String { style.format(code, at: style.indentation) }
        let dependencies = dependencies
        let types = carried.filter { $0.member.kind == .type }.map(\.text)
        let data = carried.filter { $0.member.kind == .storedProperty }
        let constants = Self.joined(data.filter(\.member.isStatic).map(\.text))
        let stored =
            data.filter { !$0.member.isStatic }.map(\.text)
            + (dependencies.map(\.property) + properties).map(format)
        let others = carried.filter { $0.member.kind != .type && $0.member.kind != .storedProperty }
        let assignments = (dependencies.map { "self.\($0.name) = \($0.name)" } + [superCall].compactMap(\.self)).map {
            "\t" + $0
        }.joined(separator: "\n")
        let initializer =
            dependencies.isEmpty
            ? []
            : [
                argumentList(dependencies.map(\.parameter), after: "init", width: style.width - 6)
                    + " {\n\(assignments)\n}"
            ]
        let spellsReturn = move.members.contains { $0.declaration.body?.firstChild?.kind == .returnStatement }
        let getters = staying.getters.map { getter in
            "func \(getter.name)(at index: Int) -> \(respelling(getter.elementType)) "
                + "{\n\t\(spellsReturn ? "return " : "")\(getter.property.name)[index]\n}"
        }
        let sections =
            [typeAliases.map(format).joined(separator: "\n")] + types + [constants, Self.joined(stored)]
            + initializer.map(format) + opening
            + others.map(\.text) + methods + (generated + getters).map(format)
        return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    /// What a view or a controller with an initializer of its own has to declare, with a tab for each level.
    package func unavailableCoderInitializer(isFailable: Bool = true) -> String {
        """
        @available(*, unavailable)
        required init\(isFailable ? "?" : "")(coder: NSCoder) {
        \tfatalError("\(names.type) is made in code")
        }
        """
    }

    /// Properties of one line stand together; a longer one has a blank line on each side.
    package static func joined(_ properties: [String]) -> String {
        zip([""] + properties, properties).map { previous, property in
            previous.isEmpty ? property : ((previous + property).utf8.contains(.lineFeed) ? "\n\n" : "\n") + property
        }
        .joined()
    }

    // MARK: The controller

    /// `private `, if only the controller's own file uses the holder.
    package func holderAccess(usedAt extra: [Node]) -> String {
        let type = graph.controller.type
        let uses =
            move.members.filter { !$0.isStatic && !plan.request.keptNames.contains($0) }.flatMap(staying.places(using:))
            + extra
        let isPrivate = uses.allSatisfy { use in
            use.tree === type.declaration.tree && type.parts.contains { $0.contains(use) }
                && (!move.members.contains { $0.declaration.contains(use) } || plan.request.isLeftOver(use))
        }
        return isPrivate ? "private " : ""
    }

    package func holder(usedAt extra: [Node]) -> String {
        let dependencies = dependencies
        let type = names.type + graph.genericArguments
        // What stays behind a closure can lead back to the holder, and the compiler infers no type in a circle.
        let inferred =
            graph.controller.type.members.filter { $0.isLazy && $0.node.annotatedType == nil }.map(\.name) + [
                names.holder
            ]
        let isAnnotated = dependencies.contains { $0.argument.words.contains(where: inferred.contains) }
        let head =
            "\(holderAccess(usedAt: extra))\(dependencies.isEmpty ? "let" : "lazy var") \(names.holder)"
            + (isAnnotated ? ": \(type)" : "") + " = \(type)"
        let arguments = dependencies.map { "\($0.name): \($0.argument)" }
        return argumentList(
            arguments, after: head, width: arguments.contains { $0.contains("\n") } ? 0 : style.width - 4)
    }

    /// Adds the holder and new methods to the class. It returns the text for members that leave and give their place.
    package mutating func addToClassBody(
        holder: String, methods: [String], departure: Departure, superseding superseded: [Member] = []
    ) -> [Node: String] {
        let home = graph.controller.type.declaration
        guard let block = home.child(.memberBlock) else { return [:] }
        let indentation =
            block.firstChild.flatMap { $0.firstToken.startsLine ? $0.indentation : nil } ?? home.indentation
            + style.indentation
        func format(_ members: [String]) -> String {
            members.map { style.format($0, at: indentation) }.joined(separator: "\n\n")
        }
        let members = home.members.filter { $0.declaration.parent == block }
        let opening = members.prefix { $0.kind != .method || $0.name == "loadView" }
        let movedState = members.filter { $0.kind == .storedProperty && !$0.isStatic && move.moves($0) }
        // Initializers with effects keep their turn.
        let timed = movedState.first { !graph.model.hasTimelessInitialValue($0) }
        let stayingOpening = opening.filter { !move.moves($0) && !superseded.contains($0) }
        let stored = stayingOpening.filter { $0.kind == .storedProperty }
        // State from among the methods leaves no place that a property would want.
        let successor = timed ?? movedState.first { stored.isEmpty || opening.contains($0) } ?? superseded.first
        let holderAnchor = successor ?? (holder.contains("lazy var") ? stored.firstSection.last : stored.last)
        var methodAnchor = stayingOpening.last
        if let holderAnchor, (methodAnchor?.node.range.lowerBound ?? 0) <= holderAnchor.node.range.lowerBound {
            methodAnchor = nil
        }
        if let methodAnchor, !methods.isEmpty {
            builder.insert("\n\n" + format(methods), at: methodAnchor.declaration.endWithTrailingComments, near: block)
        }
        let text = format([holder] + (methodAnchor == nil ? methods : []))
        let inPlace = String(text.dropFirst(indentation.count))
        if let successor { return [successor.declaration: inPlace] }
        if let anchor = holderAnchor?.declaration {
            let isTight = !anchor.text.utf8.contains(.lineFeed) && !holder.contains("\n") && anchor.attributes.isEmpty
            builder.insert((isTight ? "\n" : "\n\n") + text, at: anchor.endWithTrailingComments, near: block)
        } else if let first = block.firstChild, departure.isGone(first) {
            return [first: inPlace]
        } else {
            let lines = text.split(separator: "\n", omittingEmptySubsequences: false).map {
                String($0.dropFirst(indentation.count))
            }
            builder.insert(statements: lines, atTopOf: block, separated: true)
        }
        return [:]
    }
}
