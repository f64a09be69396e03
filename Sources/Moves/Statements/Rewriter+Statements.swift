import Controllers
import Editing
import Semantics
import SourceText
import Syntax

/// Moves runs of statements to methods of a new class that the controller holds.
extension Rewriter {
    /// Takes a run's text as a method's body, and its arguments' text for the call.
    package mutating func take(_ run: StatementRun, at target: String? = nil) throws(Refusal) -> (
        body: String, arguments: [String]
    ) {
        guard let first = run.statements.first else { return ("", []) }
        var arguments: [String] = []
        for parameter in run.parameters {
            let value = parameter.argument
            guard !parameter.uses.isEmpty else {
                arguments.append(value.text)
                continue
            }
            arguments.append(
                try builder.take(
                    value.range, near: value,
                    adding: value.reindenting(value.range, from: value.indentation, to: first.indentation)))
            for use in parameter.uses { builder.pass(use, as: parameter.name, in: graph) }
        }
        let indentation = target ?? style.indentation + style.indentation
        let shifts = (first.parent ?? first).reindenting(run.range, from: first.indentation, to: indentation).filter {
            edit in
            !run.parameters.flatMap(\.uses).contains { $0.range.contains(edit.range.lowerBound) }
                && !builder.changes(edit.range, near: first)
        }
        return (indentation + (try builder.take(run.range, near: first, adding: shifts)), arguments)
    }

    /// The method for a run, laid out.
    package func method(named name: String, labels: [String?], from run: StatementRun, body: String, shape: MethodShape)
        -> String
    {
        var parameters = zip(labels, run.parameters).map { label, parameter in
            "\(label == parameter.name ? "" : (label ?? "_") + " ")\(parameter.name): \(respelling(parameter.type))"
        }
        var unwrap: [String] = []
        switch shape.controller {
        case .linked:
            let needsLink = move.references.contains {
                run.contains($0.node) && move.sides(of: $0).contains(.controller)
                    && !plan.request.chainedUses.contains($0.node)
            }
            if needsLink, !run.hasWeakSelf { unwrap = ["\tguard \(graph.unwrapping(names.link)) else { return }"] }
        case .passed(let type):
            parameters.append("from \(names.link): \(run.hasWeakSelf ? type.optional : type)")
        case .unneeded: break
        }
        let home = graph.controller.type.declaration
        let attributes =
            (run.statements.first?.availability.prefix(1).filter { !home.availability.contains($0) } ?? [])
            + (shape.needsIsolation ? isolation : [])
        let head = (attributes + [argumentList(parameters, after: "func \(name)") + " {"] + unwrap).joined(
            separator: "\n")
        let text = [style.format(head, at: style.indentation), body, style.indentation + "}"].joined(separator: "\n")
        let conditions =
            run.statements.first?.compilationConditions.filter { !home.compilationConditions.contains($0) } ?? []
        return text.wrapped(in: conditions, indentation: style.indentation)
    }

    package mutating func replace(
        _ run: StatementRun, withCallOf method: String, labels: [String?], arguments: [String], shape: MethodShape
    ) {
        var labeled = zip(labels, arguments).map { ($0.map { "\($0): " } ?? "") + $1 }
        if case .passed = shape.controller { labeled.append("from: \(run.selfBinding?.text ?? "self")") }
        replace(run, withCallOfHolder: "\(shape.holderSuffix).\(method)", arguments: labeled)
    }

    /// `suffix` stands between the holder and the arguments.
    package mutating func replace(_ run: StatementRun, withCallOfHolder suffix: String, arguments labeled: [String]) {
        guard let first = run.statements.first else { return }
        let isHidden = graph.analysis.model.hasLocal(named: names.holder, at: first)
        let isExplicit =
            run.selfBinding != nil || graph.spellsSelf || graph.model.isInEscapingClosure(first) || isHidden
        let receiver = isExplicit ? (run.selfBinding?.text ?? "self") + (run.hasWeakSelf ? "?." : ".") : ""
        let call = receiver + names.holder + suffix
        if receiver.isEmpty,
            let forwarder = Forwarder(
                leftBy: run.statements, passing: run.parameters.map(\.argument), in: move, holder: names.holder)
        {
            return forwarder.inline(call, arguments: labeled, with: &self)
        }
        // A closure that trailed still does.
        if let last = run.parameters.last?.argument, last.parent?.kind == .trailingClosure,
            let closure = labeled.last?.drop(while: { $0 != "{" }), !closure.isEmpty,
            run.parameters.count == labeled.count, run.parameters.count(where: { $0.type.contains("->") }) == 1
        {
            let others = labeled.dropLast().joined(separator: ", ")
            return builder.replace(
                run.range, near: first, with: "\(call)\(others.isEmpty ? "" : "(\(others))") \(closure)")
        }
        let fits = first.indentation.count + call.count + labeled.joined(separator: ", ").count + 2 <= style.width
        guard !labeled.contains(where: { $0.utf8.contains(.lineFeed) }) else {
            return builder.replace(run.range, near: first, with: "\(call)(\(labeled.joined(separator: ", ")))")
        }
        builder.replace(run.range, at: first, withCode: argumentList(labeled, after: call, width: fits ? .max : 0))
    }

    /// Adds methods to a class that the controller holds already, with the imports that they may need.
    package mutating func finish(
        adding methods: [String], to type: NominalType, heldBy holder: Member, usedAt places: [Node],
        alsoImportingFor other: String = ""
    )
        throws(Refusal) -> WorkspaceEdit
    {
        let file = graph.snapshot.file(of: type.declaration)
        if let last = type.declaration.child(.memberBlock)?.lastChild {
            builder.insert(methods.map { "\n\n" + $0 }.joined(), at: last.endWithTrailingComments, near: last)
        }
        removeEmptiedMethods()
        builder.add(imports: newFile.imports(for: methods.joined() + other), to: file)
        if let modifier = holder.declaration.accessModifier, holder.declaration.isFilePrivate,
            places.contains(where: { $0.tree !== holder.node.tree })
        {
            builder.remove(modifier: modifier)
        }
        return try builder.finish()
    }

    /// For an edit in which no declaration moves.
    package mutating func removeEmptiedMethods() { departure(of: []).remove(into: &builder, replacements: [:]) }

    /// Writes the class around its methods, and gives the controller its property.
    package mutating func finishClass(holding methods: [String], usedAt places: [Node]) throws(Refusal) -> WorkspaceEdit
    {
        let departure = departure(of: plan.exposure.companions)
        let companions = try carryCompanions(in: departure)
        departure.remove(
            into: &builder,
            replacements: addToClassBody(holder: holder(usedAt: places), methods: [], departure: departure))
        adoptGeneratedProtocol()
        let lines = [
            classHeader(supertypes: [], inheritsIsolation: false),
            classBody(carried: [], generated: [], methods: methods), "}",
        ]
        return try finish(declaration: lines.joined(separator: "\n"), companions: companions)
    }
}

extension EditBuilder {
    /// Puts a name in the place of an argument.
    mutating func pass(_ value: Node, as name: String, in graph: MemberGraph) {
        guard let closure = value.parent, closure.kind == .trailingClosure, let call = closure.parent else {
            return replace(value, with: name)
        }
        // A name cannot trail, so it joins the other arguments.
        let label =
            graph.slots(receiving: value).first.map { $0.kind == .parameter ? $0.label : $0.name } ?? "completion"
        let argument = (label.map { "\($0): " } ?? "") + name
        let previous = call.tree.tokens[closure.tokenIndices.lowerBound - 1]
        if previous.kind == .rightParen, call.base?.range.upperBound != previous.range.upperBound {
            let end = closure.previousSibling.flatMap { $0.kind == .argument ? $0.range.upperBound : nil }
            insert((end == nil ? "" : ", ") + argument, at: end ?? previous.range.lowerBound, near: call)
            replace(previous.range.upperBound..<closure.range.upperBound, near: call, with: "")
        } else {
            replace(previous.range.upperBound..<closure.range.upperBound, near: call, with: "(\(argument))")
        }
    }
}
