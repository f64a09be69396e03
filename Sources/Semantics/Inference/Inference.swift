import Syntax
import Workspace

/// Works out one answer about types, with all that it depends on. It is for use by one thread.
///
/// It follows Swift's rules for one expression at a time: values upwards from their declarations, and literals,
/// implicit members and closures downwards from their place. Whatever that leaves open is unknown, and never guessed.
final class Inference {
    /// The answers that a model remembers.
    final class Memory: Sendable {
        let types = Memo<Question, SwiftType>()
        let overloads = Memo<Question, [Overload]>()
        let lineages = Memo<Seen<SwiftType>, [SwiftType]>()
        let parts = Memo<Seen<SwiftType>, [Node]>()
        let members = Memo<Node, [String: [Member]]>()
        let inheritedMembers = Memo<Seen<Lookup>, [Found]>()
        let localTypes = Memo<Node, [Node]>()
    }

    struct Question: Hashable {
        enum Kind {
            case written, declared, expression, variable, overloads
        }

        let kind: Kind
        let node: Node
    }

    struct Lookup: Hashable {
        let type: SwiftType
        let name: String
    }

    /// A member, and the type of the lineage that has it. That is nil for the type that was asked.
    typealias Found = (member: Member, owner: SwiftType?, level: Int)

    /// A thing as one file sees it, since extensions can be private or another target's.
    struct Seen<Subject: Hashable & Sendable>: Hashable {
        let subject: Subject
        let file: ObjectIdentifier?
    }

    typealias Bindings = [Node: SwiftType]

    /// What the SDK says of itself holds for every snapshot.
    static let systemMemory = Memory()
    private static let depthLimit = 96

    let model: Model
    var snapshot: Snapshot { model.snapshot }
    /// The questions that are being worked on, each with how many were open before it.
    private var active: [Int: Int] = [:]
    /// The first open question that a later one led back to. An answer that assumed something about it is not kept.
    private var firstAssumed = Int.max
    private var remainingSteps = 20_000

    init(_ model: Model) {
        self.model = model
    }

    func memory(for node: Node) -> Memory { node.isInSDK ? Self.systemMemory : model.memory }

    func memory(for type: SwiftType, at place: Node) -> Memory {
        type.contains { ($0.declaration ?? $0.parameter)?.isInSDK == false } ? model.memory : memory(for: place)
    }

    func remembering<Key, Value>(_ key: Key, in memo: Memo<Key, Value>, or fallback: Value, _ work: () -> Value)
        -> Value
    {
        if let known = memo[key] { return known }
        let (outer, depth) = (firstAssumed, active.count)
        firstAssumed = .max
        defer { firstAssumed = min(outer, firstAssumed) }
        let value = guarding(ObjectIdentifier(memo), key, or: fallback, work)
        return firstAssumed >= depth ? memo.value(for: key) { value } : value
    }

    /// Runs `work` unless it is running already for that key, so that no cycle in the code goes on for ever.
    ///
    /// Questions are told apart by their hashes. Two that shared one would only leave an answer unknown.
    func guarding<Value>(_ subject: some Hashable, _ detail: some Hashable, or fallback: Value, _ work: () -> Value)
        -> Value
    {
        remainingSteps -= 1
        var hasher = Hasher()
        hasher.combine(subject)
        hasher.combine(detail)
        let key = hasher.finalize()
        if let assumed = remainingSteps > 0 && active.count < Self.depthLimit ? active[key] : -1 {
            firstAssumed = min(firstAssumed, assumed)
            return fallback
        }
        active[key] = active.count
        defer { active[key] = nil }
        return work()
    }

    func type(_ kind: Question.Kind, of node: Node, _ work: () -> SwiftType) -> SwiftType {
        remembering(Question(kind: kind, node: node), in: memory(for: node).types, or: .unknown, work)
    }

    /// The file whose view counts at `node`. The SDK sees only itself.
    func file(of node: Node) -> SourceFile? { node.isInSDK ? nil : snapshot.file(of: node) }

    /// `type` with its generic parameters replaced, and the associated types of those looked up.
    func substituting(_ bindings: Bindings, in type: SwiftType, at place: Node) -> SwiftType {
        guard !bindings.isEmpty, type.contains(where: { $0.parameter.flatMap { bindings[$0] } != nil }) else {
            return type
        }
        if let bound = type.parameter.flatMap({ bindings[$0] }) { return bound }
        let parts = type.parts.map { substituting(bindings, in: $0, at: place) }
        guard case .member(_, let name) = type.form else { return type.with(parts: parts) }
        return memberType(named: name, of: parts[0], at: place) ?? .unknown
    }
}

extension SwiftType {
    var parameter: Node? {
        if case .parameter(let node) = form { node } else { nil }
    }
}

extension Node {
    package var isInSDK: Bool { SDK.library.module(of: self) != nil }

    /// A type's name with those of the types around it.
    package var qualifiedTypeName: String { (enclosingTypeNames + [name ?? ""]).joined(separator: ".") }

    /// The declaration that holds this member's attributes and modifiers.
    package var wholeDeclaration: Node { kind == .patternBinding || kind == .enumCaseElement ? parent ?? self : self }
}
