import Syntax

extension EditBuilder {
    /// For a call that now goes to a closure.
    package mutating func removeLabel(of argument: Node) {
        guard argument.label != nil, let value = argument.firstChild else { return }
        replace(argument.range.lowerBound..<value.range.lowerBound, near: argument, with: "")
    }

    /// Deletes elements of a list with their commas, and adds others at its end. `parentheses` is the whole list's range.
    package mutating func remove(
        _ gone: [Node], from all: [Node], in parentheses: Range<Int>, appending added: [String]
    ) {
        guard let first = gone.first else { return }
        guard let lastKept = all.last(where: { !gone.contains($0) }) else {
            return replace(parentheses, near: first, with: "(\(added.joined(separator: ", ")))")
        }
        for (element, next) in zip(all, all.dropFirst())
        where gone.contains(element) && element.range.lowerBound < lastKept.range.lowerBound {
            replace(element.range.lowerBound..<next.range.lowerBound, near: element, with: "")
        }
        if let last = all.last, last != lastKept || !added.isEmpty {
            replace(
                lastKept.range.upperBound..<last.range.upperBound, near: last, with: added.map { ", " + $0 }.joined())
        }
    }

    /// Adds parameters to a clause, or arguments to a call that has no trailing closure.
    package mutating func append(_ added: [String], toListOf owner: Node) {
        guard !added.isEmpty else { return }
        guard let last = owner.children(owner.kind == .call ? .argument : .parameter).last else {
            return insert(added.joined(separator: ", "), at: owner.lastToken.range.lowerBound, near: owner)
        }
        insert(added.map { ", " + $0 }.joined(), after: last)
    }

    /// Deletes a node, with its lines if nothing else is on them.
    package mutating func removeLine(of node: Node) {
        let (text, line) = (node.tree.text, node.lineNumber - 1)
        let isAlone = node.firstToken.startsLine && node.tree.tokens[node.tokenIndices.upperBound].startsLine
        let lines = text.start(ofLine: line)..<text.start(ofLine: text.line(at: node.range.upperBound) + 1)
        replace(isAlone ? lines : node.range, near: node, with: "")
    }

    /// Deletes some parameters of a clause, or arguments of a call, and adds one at the end.
    package mutating func exchange(_ gone: [Node], in list: Node?, for added: String) {
        guard let list else { return }
        let all = list.children.filter { $0.kind == .parameter || $0.kind == .argument }
        guard gone.isEmpty else {
            let open = list.kind == .call ? list.base?.range.upperBound : list.range.lowerBound
            return remove(gone, from: all, in: (open ?? 0)..<list.range.upperBound, appending: [added])
        }
        guard let last = all.last else { return insert(added, at: list.lastToken.range.lowerBound, near: list) }
        insert((last.firstToken.startsLine ? ",\n" + last.indentation : ", ") + added, after: last)
    }
}

extension EditBuilder {
    package mutating func add(capture: String, to closure: Node) {
        if let list = closure.child(.captureList) {
            let last = list.lastChild
            insert(
                (last == nil ? "" : ", ") + capture, at: (last?.range ?? list.firstToken.range).upperBound,
                near: list)
        } else if let parameters = closure.child(.parameterClause) {
            insert("[\(capture)] ", before: parameters)
        } else {
            let attribute = closure.child(.attribute)
            insert(
                " [\(capture)]"
                    + (closure.tree.tokens[(closure.body?.tokenIndices.lowerBound ?? 1) - 1].keyword == .in
                        ? "" : " in"),
                at: (attribute?.range ?? closure.firstToken.range).upperBound, near: closure)
        }
    }

    /// Gives a name a receiver. In `if let name` and `[name]`, the name stays and gains a value.
    package mutating func prefix(_ name: Node, with receiver: String) {
        if name.kind == .boundName {
            insert(" = \(receiver).\(name.text)", after: name)
        } else {
            insert(receiver + ".", before: name)
        }
    }
}

extension EditBuilder {
    /// Adds an access modifier after a declaration's attributes.
    package mutating func insert(access: String, on declaration: Node) {
        insert(
            access + " ", at: (declaration.modifiers.first?.firstToken ?? declaration.introducer).range.lowerBound,
            near: declaration)
    }
}
