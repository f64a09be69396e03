import Controllers
import Semantics
import Syntax

/// What the expressions of `prepare(for:sender:)` come to for one segue.
struct SegueFacts {
    enum Value {
        case segue, identifier, destination, root
        /// The parameter, of type `Any?`.
        case sender
        /// The sender as the type that the call gives it.
        case typedSender

        var isScreen: Bool { self == .destination || self == .root }
    }

    let segue: Segue
    let analysis: Analysis
    private let isSenderNil: Bool
    /// The sender's type at the call, where it is evident.
    private let senderType: String?
    /// The parameters, and the constants that only rename one of the values.
    private(set) var names: [Node: Value] = [:]
    private var optionalNames: Set<Node> = []

    /// `sender` is the argument of the one call that is followed, if there is one.
    init(of segue: Segue, sender: Node?, in method: Node, graph: MemberGraph) {
        self.segue = segue
        analysis = graph.analysis
        isSenderNil = sender?.text == "nil"
        senderType = sender.flatMap { graph.speller.type(of: $0) }
        for (parameter, value) in zip(method.parameters, [Value.segue, .sender]) {
            if let name = parameter.child(.boundName) { names[name] = value }
        }
    }

    // MARK: Values

    func value(of expression: Node) -> Value? {
        let node = expression.unwrapped
        switch node.kind {
        case .identifier: return analysis.model.local(readBy: node).flatMap { names[$0] }
        case .sequence:
            guard let first = node.firstChild, let next = first.nextSibling else { return nil }
            if next.kind == .cast, next.firstToken.keyword == .as, next.nextSibling == nil {
                return value(of: first, after: next)
            }
            let hasFallback = next.text == "??" && next.nextSibling == node.lastChild
            return hasFallback && segue.identifier != nil && value(of: first) == .identifier ? .identifier : nil
        case .memberAccess, .subscriptCall:
            guard let base = node.base?.unwrapped else { return nil }
            if node.name == "identifier" || node.name == "destination" {
                return value(of: base) != .segue ? nil : node.name == "identifier" ? .identifier : .destination
            }
            let isElement =
                ["viewControllers", "children"].contains(base.name) && base.kind == .memberAccess
                && (node.kind == .subscriptCall ? node.lastChild?.text == "0" : ["first", "last"].contains(node.name))
            let stack = isElement ? base.base : node.name == "topViewController" ? base : nil
            return segue.root != nil && stack.flatMap(value) == .destination ? .root : nil
        default: return nil
        }
    }

    /// The value of a cast that is sure to succeed.
    func value(of operand: Node, after cast: Node) -> Value? {
        guard let value = value(of: operand), succeeds(cast, on: value) == true else { return nil }
        return value == .sender ? .typedSender : value
    }

    /// Whether `sender as? T` is just what the call passes, a `T?`.
    func givesOptionalSender(_ operand: Node, after cast: Node) -> Bool {
        value(of: operand) == .sender && cast.castMarker == .optional && cast.type?.text.optional == senderType
    }

    private func succeeds(_ cast: Node, on value: Value) -> Bool? {
        guard let type = cast.type else { return nil }
        switch value {
        case .destination: return segue.destination?.isKind(of: type)
        case .root: return segue.root?.isKind(of: type)
        case .sender where type.kind != .optionalType && !["Any", "AnyObject", "NSNull"].contains(type.text):
            return isSenderNil ? false : type.text == senderType ? true : nil
        default: return nil
        }
    }

    /// Whether an expression is nil because a cast in it fails.
    private func isNil(_ expression: Node) -> Bool {
        let node = expression.unwrapped
        if value(of: node) == .identifier { return segue.identifier == nil }
        if let base = node.base { return isNil(base) }
        guard node.kind == .sequence, let operand = node.firstChild, let cast = operand.nextSibling,
            cast.nextSibling == nil, cast.castMarker == .optional
        else { return false }
        return isNil(operand) || value(of: operand).flatMap { succeeds(cast, on: $0) } == false
    }

    /// Takes note of a `let` that only renames a value.
    mutating func bind(_ binding: Node) -> Bool {
        let keyword = (binding.kind == .patternBinding ? binding.parent?.introducer : binding.firstToken)?.keyword
        guard keyword == .let, let name = binding.child(.boundName), let initial = binding.initialValue,
            let value = value(of: initial), value != .sender,
            binding.annotatedType.map({ value.isScreen && $0.kind == .namedType }) ?? true
        else { return false }
        if binding.kind == .patternBinding, isOptional(initial) {
            guard value != .typedSender else { return false }
            optionalNames.insert(name)
        }
        names[name] = value
        return true
    }

    /// Whether an expression that has a value is of optional type.
    func isOptional(_ node: Node) -> Bool {
        switch node.kind {
        case .tuple: node.firstChild?.firstChild.map(isOptional) ?? false
        case .sequence: node.lastChild?.castMarker == .optional
        case .identifier: analysis.model.local(readBy: node).map(optionalNames.contains) ?? false
        case .memberAccess: node.name != "destination"
        case .optionalChain: true
        case .subscriptCall, .forceUnwrap: sequence(first: node, next: \.base).contains { $0.kind == .optionalChain }
        default: false
        }
    }

    // MARK: Conditions

    /// Whether a condition holds, if the segue decides that.
    mutating func test(_ condition: Node) -> Bool? {
        guard condition.kind == .optionalBinding else { return test([condition]) }
        return condition.initialValue.map(isNil) == true ? false : bind(condition) ? true : nil
    }

    /// Whether a case is taken, if the segue decides that.
    mutating func matches(_ clause: Node, subject: Value) -> Bool? {
        let patterns = clause.children.filter { $0.kind != .codeBlock && $0.kind != .whereClause }
        let answers = patterns.map { matches(pattern: $0, subject: subject) }
        if !answers.isEmpty, answers.allSatisfy({ $0 == false }) { return false }
        return clause.child(.whereClause) == nil && (answers.isEmpty || answers.contains(true)) ? true : nil
    }

    private mutating func matches(pattern: Node, subject: Value) -> Bool? {
        if pattern.kind == .wildcard { return true }
        if subject == .identifier {
            if pattern.text == "nil" || pattern.text == ".none" { return segue.identifier == nil }
            let isWrapped = pattern.kind == .call && pattern.base?.text == ".some"
            return (isWrapped ? pattern.lastChild?.firstChild : pattern).flatMap(isIdentifier)
        }
        guard subject.isScreen else { return nil }
        if pattern.kind == .cast { return succeeds(pattern, on: subject) }
        guard pattern.kind == .bindingPattern, pattern.firstToken.keyword == .let,
            let name = pattern.firstChild?.firstChild, name.kind == .boundName, let cast = name.nextSibling,
            cast.kind == .cast
        else { return nil }
        let answer = succeeds(cast, on: subject)
        if answer == true { names[name] = subject }
        return answer
    }

    /// `terms` are the operands and operators of a sequence, or one expression.
    private func test(_ terms: [Node]) -> Bool? {
        guard let first = terms.first, !terms.contains(where: { $0.kind == .ternary }) else { return nil }
        if terms.count == 1 { return first.unwrapped.kind == .sequence ? test(Array(first.unwrapped.children)) : nil }
        for (symbol, decisive) in [("||", true), ("&&", false)] {
            let parts = terms.split { $0.kind == .binaryOperator && $0.text == symbol }
            guard parts.count > 1 else { continue }
            let answers = parts.map { test(Array($0)) }
            return answers.contains(decisive) ? decisive : answers.contains(nil) ? nil : !decisive
        }
        guard let middle = terms.dropFirst().first, let last = terms.last else { return nil }
        if terms.count == 2, middle.firstToken.keyword == .is {
            return value(of: first).flatMap { succeeds(middle, on: $0) }
        }
        guard terms.count == 3, middle.text == "==" || middle.text == "!=" else { return nil }
        let other = value(of: first) == .identifier ? last : value(of: last) == .identifier ? first : nil
        return other.flatMap(isIdentifier).map { $0 == (middle.text == "==") }
    }

    private func isIdentifier(_ constant: Node) -> Bool? {
        analysis.constantString(constant).map { $0 == segue.identifier }
    }
}
