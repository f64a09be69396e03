import Controllers
import Editing
import Foundation
import Moves
import Semantics
import SourceText
import Syntax
import Workspace

/// Makes the loading of bundled JSON one generic method of `Bundle`, or calls the one that the app has.
struct BundleExtraction: PlannedEdit {
    private let loading: BundleLoading
    private let fileName: String
    private let delivery: Node
    private let region: Region
    private let relocation: Relocation
    private let name: String
    private let existing: Node?
    /// Whether a failure leaves the target as it was, so that the method's result is optional.
    private let canFail: Bool
    /// The property that gets its only value from the file.
    private let constant: Member?

    var destination: String { "Bundle.\(name)" }
    var otherSources: [Node] { relocation.sources + [existing].compactMap(\.self) }
    private var graph: MemberGraph { relocation.graph }

    init(of loading: BundleLoading, in member: Member, graph: MemberGraph, name requested: String?) throws(Refusal) {
        let region = Region(loading.statements, in: graph.model)
        try region.checkThatItCanBeAFunction(in: member, graph: graph)
        guard let fileName = loading.fileName else {
            throw Refusal("The name of the file is not a plain string literal.")
        }
        guard let delivery = loading.delivery(in: graph.analysis), let target = delivery.firstChild,
            region.outputs.isEmpty,
            !target.subtree.contains(where: { $0.isVariableUse && region.declares($0) }),
            Self.isLast(delivery, in: region)
        else { throw Refusal("The statements must end by assigning what they decode. Select through that assignment.") }
        if let other = region.outsideValues(in: graph).first(where: { !target.contains($0.root) }) {
            throw Refusal(
                "`\(other.root.text)` at \(graph.snapshot.place(of: other.root)) is no part of loading the file.")
        }
        let plan = try MovePlan(
            MoveRequest(
                graph: graph, regions: region.statements, arguments: [target, loading.decodedType],
                repeatedTypes: ["Bundle"]), moving: [])
        let canFail = !region.exits.isEmpty || !region.statements.contains(delivery)
        // `try?` assigned as it is would give nil to the target.
        guard delivery.lastChild?.tryMarker != .optional else {
            throw Refusal("Bind the result of `try?` before it is assigned.")
        }
        let declared = graph.snapshot.visible(graph.snapshot.index.extensions["Bundle"] ?? [], from: graph.home)
            .flatMap(\.node.members)
        existing = declared.map(\.declaration).first {
            Self.isEquivalent($0, to: region, canFail: canFail) && graph.sharesModule(with: $0)
        }
        func isFree(_ name: String) -> Bool { !declared.contains { $0.name == name } }
        if let requested, existing == nil {
            try MemberGraph.check(functionName: requested)
            guard isFree(requested) else { throw Refusal("The name `\(requested)` is taken in `Bundle`.") }
        }
        name =
            existing?.name ?? requested
            ?? Names.firstFree(of: [canFail ? "decodeIfPossible" : "decode", "decodeResource"], isFree: isFree)
        relocation = try Relocation(plan, toFileNamed: "Bundle+Decoding")
        constant =
            canFail || region.mayThrow ? nil : Self.constant(setBy: target, region: region, in: member, graph: graph)
        (self.loading, self.fileName, self.delivery, self.region, self.canFail) = (
            loading, fileName, delivery, region, canFail
        )
    }

    /// Whether nothing of the statements runs after this one.
    private static func isLast(_ statement: Node, in region: Region) -> Bool {
        ([statement] + statement.ancestors).prefix(while: region.contains).allSatisfy { node in
            if region.statements.contains(node) {
                return node == region.statements.last
                    && (node == statement || [.ifExpression, .doStatement].contains(node.kind))
            }
            return node.parent?.kind == .codeBlock
                ? node.nextSibling == nil : [.codeBlock, .ifExpression, .doStatement].contains(node.kind)
        }
    }

    private static func isEquivalent(_ function: Node, to region: Region, canFail: Bool) -> Bool {
        guard let generic = function.child(.genericParameterClause)?.firstChild?.name, let body = function.body,
            !function.isFilePrivate,
            let file = function.parameters.last, !function.hasModifier(.static), !function.hasEffect(.async),
            [["\(generic).Type", "String"], ["String"]].contains(function.parameters.map { $0.annotatedType?.text })
        else { return false }
        let lookup = body.subtree.first { $0.kind == .call && $0.arguments.first?.label == "forResource" }
        return lookup?.arguments.map(\.firstChild?.text) == [file.name, "nil"]
            && function.hasEffect(.throws) == region.mayThrow
            && function.annotatedType?.text == generic + (canFail ? "?" : "")
            && body.text.contains("JSONDecoder") == region.statements.contains { $0.text.contains("JSONDecoder") }
            && body.loadingTraits == region.statements.reduce(into: []) { $0.formUnion($1.loadingTraits) }
    }

    /// A property that only `viewDidLoad` sets, and nothing reads earlier, can have its value from the start.
    private static func constant(setBy target: Node, region: Region, in member: Member, graph: MemberGraph) -> Member? {
        guard member.name == "viewDidLoad", region.statements[0].parent == member.declaration.body,
            let property = graph.analysis.ownProperty(target), graph.controller.type.owns(property), !property.isStatic,
            !property.hasObservers,
            property.declaration.attributes.isEmpty, property.declaration.children(.patternBinding).count == 1,
            property.declaration.modifiers.allSatisfy({ $0 == property.declaration.accessModifier }),
            property.declaration.isOneLineWithoutComments,
            graph.analysis.model.hasTimelessInitialValue(property), property.node.tree === target.tree,
            !graph.mayBeWitness(property), !graph.isRedeclared(property),
            !graph.isReachedAtRunTime(property),
            case let outside = graph.outside.uses(of: property), outside.doubtful == nil, outside.certain.isEmpty
        else { return nil }
        let earlier = Array(member.declaration.body?.children.prefix { $0 != region.statements[0] } ?? [])
        let early =
            graph.references(in: member).filter { reference in earlier.contains { $0.contains(reference.node) } }
            .flatMap(\.members)
            + graph.family.flatMap(\.members).filter {
                $0.kind == .initializer || $0.phase == .awaking || $0.phase == .loading
            }
        let isOnlyRead = graph.uses(of: property).allSatisfy {
            $0.reference.node == target || !graph.analysis.model.mayChange(valueAt: $0.reference.node)
        }
        return isOnlyRead && !graph.members(runBy: early).contains(property)
            && Region(earlier, in: graph.model).exits.isEmpty ? property : nil
    }

    func newName(in graph: MemberGraph) -> String? { existing == nil ? name : nil }

    var cost: Cost { Cost() }

    func edit() throws(Refusal) -> WorkspaceEdit {
        guard existing == nil else {
            var builder = EditBuilder(for: graph.snapshot)
            let comments = region.statements.flatMap(\.tokenIndices).dropFirst().flatMap(
                region.statements[0].tree.comments(beforeToken:))
            let last = region.statements[region.statements.count - 1]
            let closing = last.tree.text[last.range.upperBound..<last.endWithTrailingComments].drop { $0 != "/" }
            call(into: &builder, keeping: comments.map(\.text) + (closing.isEmpty ? [] : [String(closing)]))
            return try builder.finish()
        }
        var builder = relocation.begin()
        generalize(into: &builder)
        let indentation = String(repeating: relocation.style.indentation, count: 2)
        var body = try builder.take(statements: region.statements, at: indentation)
        if !region.statements.contains(delivery) { body += "\n\(indentation)return nil" }
        call(into: &builder, keeping: [])
        let head =
            "func \(name)<T: Decodable>(_ type: T.Type, from fileName: String)\(region.mayThrow ? " throws" : "") -> T\(canFail ? "?" : "") {"
        let isIsolated =
            relocation.plan.move.references.contains {
                !$0.name.isSpelledAsType && !graph.model.isOfStandardLibrary($0.node)
            } && graph.needsMainActor(relocation.plan.move)
        let declaration = relocation.function(
            head: head, body: body, from: region.statements[0], isIsolated: isIsolated && constant == nil,
            extending: "Bundle")
        return try relocation.finish(builder, declarations: [declaration], departure: relocation.departure())
    }

    /// Takes the file's and the type's names out of the statements.
    private func generalize(into builder: inout EditBuilder) {
        let values = loading.lookup.arguments.compactMap(\.firstChild)
        for (value, text) in zip(values, ["fileName", "nil"]) { builder.replace(value, with: text) }
        // A local is often called `url`, as the method is.
        if let bundle = loading.lookup.asCall?.receiver { builder.replace(bundle, with: "self") }
        builder.replace(loading.decodedType, with: "T.self")
        for message in region.nodes
        where message.kind == .literal && message.text.hasPrefix("\"") && !values.contains(message)
            && message.text.contains(fileName)
        {
            builder.replace(message, with: message.text.replacingOccurrences(of: fileName, with: "\\(fileName)"))
        }
        if let local = loading.decoding.ancestors.first(where: { $0.kind == .initializerClause })?.parent?.child(
            .boundName), region.contains(local),
            !region.nodes.contains(where: { $0.name == "decoded" })
        {
            for use in [local] + graph.analysis.model.uses(ofLocal: local) { builder.replace(use, with: "decoded") }
        }
        for exit in region.exits { builder.replace(exit, with: "return nil") }
        if let value = delivery.lastChild {
            builder.replace(delivery.range.lowerBound..<value.range.lowerBound, near: delivery, with: "return ")
        }
    }

    private func call(into builder: inout EditBuilder, keeping comments: [String]) {
        let type = loading.decodedType.base?.text ?? ""
        let labels = existing?.parameters.map { $0.label.map { "\($0): " } ?? "" } ?? ["", "from: "]
        let arguments = zip(labels, [loading.decodedType.text, "\"\(fileName)\""].suffix(labels.count)).map { $0 + $1 }
        let call = "\(region.mayThrow ? "try " : "")Bundle.main.\(name)(\(arguments.joined(separator: ", ")))"
        let (target, annotation) = (delivery.firstChild?.text ?? "", labels.count == 1 ? ": \(type)" : "")
        guard let constant, let last = region.statements.last else {
            let lines =
                canFail
                ? ["if let decoded\(annotation) = \(call) {", "\t\(target) = decoded", "}"]
                : ["\(target) = \(call)\(labels.count == 1 ? " as " + type : "")"]
            return builder.replace(statements: region.statements, with: (comments + lines).joined(separator: "\n"))
        }
        let written = constant.node.annotatedType.flatMap { $0.text == type ? nil : ": " + $0.text } ?? annotation
        let declaration = constant.declaration
        builder.replace(
            declaration.introducer.range.lowerBound..<declaration.range.upperBound, near: declaration,
            with: "let \(constant.node.firstChild?.text ?? constant.name)\(written) = \(call)")
        for comment in comments { builder.insert(comment + "\n" + declaration.indentation, before: declaration) }
        let range = region.statements[0].range.lowerBound..<last.endWithTrailingComments
        builder.replace(Departure.lines(around: range, in: last.tree.text), near: last, with: "")
    }
}
