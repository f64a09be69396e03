import Controllers
import Editing
import Semantics
import SourceText
import Syntax

/// What a member leaves in the controller where a protocol, Interface Builder or unseen code may ask for it there.
struct Forwarding: Sendable {
    /// The blockers that a forwarder lifts.
    static let codes: Set<Blocker.Code> = [.witness, .calledBySelector, .doubtfulUse, .exported]

    let member: Member
    /// The declaration up to its brace.
    private let head: String

    init?(of member: Member, in graph: MemberGraph) {
        let declaration = member.declaration
        guard !member.isStatic, declaration.parent?.kind == .memberBlock, isPlainIdentifier(member.name) else {
            return nil
        }
        self.member = member
        if member.kind == .method {
            guard let body = declaration.body,
                declaration.parameters.allSatisfy({ parameter in
                    parameter.name != "_" && !parameter.text.hasSuffix("...")
                        && parameter.annotatedType?.qualifiers.contains("@autoclosure") != true
                        && !parameter.text.contains("@autoclosure")
                }), graph.references(in: member).allSatisfy({ body.contains($0.node) || !$0.isMember }),
                !declaration.parameters.contains(where: { $0.initialValue?.kind == .macroExpansion })
            else { return nil }
            head = declaration.tree.text[declaration.range.lowerBound..<body.range.lowerBound]
        } else {
            guard member.isProperty, declaration.attributes.isEmpty, !graph.isReachedAtRunTime(member),
                let type = graph.speller.type(ofProperty: member.node),
                type.words.allSatisfy({ graph.nestedType(named: $0) == nil }),
                member.node.accessor(.get).map({ $0.tokenIndices.count == ($0.body?.tokenIndices.count ?? 0) + 1 })
                    != false
            else { return nil }
            let access = declaration.modifiers.filter { $0 == declaration.accessModifier || $0.limitsSetter }
            head = (access.map(\.text) + ["var \(member.name): \(type) "]).joined(separator: " ")
        }
    }

    /// Laid out, without the indentation of its first line.
    func declaration(calling holder: String, in graph: MemberGraph) -> String {
        let target = (graph.spellsSelf ? "self." : "") + holder
        let (node, value) = (member.declaration, "\(target).\(member.name)")
        let body =
            if member.kind == .method { "{\n\t\(node.call(on: target))\n}" } else if member.isSettable {
                "{\n\tget { \(value) }\n\tset { \(value) = newValue }\n}"
            } else { "{ \(value) }" }
        let lines = body.split(separator: "\n", maxSplits: 1).map(String.init)
        let style = TextStyle(of: node.tree.text)
        return
            ([head.replacing("\r\n", with: "\n") + lines[0]]
            + lines.dropFirst().map { style.format($0, at: node.indentation) })
            .joined(separator: "\n")
    }
}

extension Node {
    /// The call that passes this function's parameters on to its namesake of another object.
    func call(on receiver: String) -> String {
        let arguments = parameters.map { parameter in
            let isInout = parameter.annotatedType?.firstToken.keyword == .inout
            return (parameter.label.map { "\($0): " } ?? "") + (isInout ? "&" : "")
                + (parameter.child(.boundName)?.text ?? "")
        }
        let effects = (hasEffect(.throws) || hasEffect(.rethrows) ? "try " : "") + (hasEffect(.async) ? "await " : "")
        return "\(effects)\(receiver).\(name ?? "")(\(arguments.joined(separator: ", ")))"
    }
}
