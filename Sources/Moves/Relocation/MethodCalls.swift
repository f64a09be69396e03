import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// Every use of a method that is to leave the controller. Each must be one that can follow it.
package struct MethodCalls: Sendable {
    package let method: Member
    /// The method's name at each use, with any receiver.
    package let uses: [Node]

    /// The calls, if no use takes the method as a value.
    package var calls: [Node]? { uses.allSatisfy { $0.suffix?.kind == .call } ? uses.compactMap(\.suffix) : nil }

    package init(of method: Member, in graph: MemberGraph) throws(Refusal) {
        self.method = method
        if let reason = Self.pin(of: method, in: graph) { throw Refusal("`\(method.fullName)` \(reason).") }
        let inside = graph.uses(of: method)
        if let use = inside.first(where: { $0.reference.members.count > 1 }) {
            throw Refusal(
                "`\(use.user.fullName)` calls `\(method.fullName)` or an overload of it, and the argument's type is not evident."
            )
        }
        let outside = graph.outside.uses(of: method)
        let qualified = outside.doubts.filter {
            method.isStatic && $0.base?.qualifiedName == graph.controller.type.symbol.name
        }
        if let place = outside.doubts.first(where: { !qualified.contains($0) }) {
            throw Refusal("`\(method.fullName)` may be used at \(graph.outside.description(ofDoubt: place)).")
        }
        uses = inside.map(\.reference.node) + outside.certain + qualified
        for use in uses {
            guard let receiver = use.base, !qualified.contains(use) else { continue }
            let isPlain = sequence(first: receiver, next: \.base).allSatisfy {
                [.identifier, .selfExpression, .memberAccess, .forceUnwrap].contains($0.kind)
            }
            guard isPlain else {
                throw Refusal(
                    "The call at \(graph.snapshot.place(of: use)) depends on `\(receiver.text)`, which it would no longer evaluate. Bind that to a constant first."
                )
            }
        }
    }

    /// Why a method has to stay where it is.
    package static func pin(of method: Member, in graph: MemberGraph) -> String? {
        let declaration = method.declaration
        // A function needs no object, so only what ties the method to its class counts.
        let codes: Set<Blocker.Code> = [
            .override, .overridden, .witness, .dynamic, .calledBySelector, .exported, .constrained,
        ]
        if let blocker = MemberBlockers(in: graph).all(of: method).first(where: { codes.contains($0.code) }) {
            return blocker.cause
        }
        if declaration.parameters.count > 1, declaration.parameters[0].name == method.name,
            graph.uses(of: method).isEmpty
        {
            return "may be what a protocol asks for"
        }
        if method.isCalledByUIKit { return "can be called by its selector" }
        return isPlainIdentifier(method.name) && declaration.body != nil ? nil : "is not a plain method"
    }

    /// Refuses where a function on the main actor could not be called as the method was.
    func checkThatCallersAreIsolated(in graph: MemberGraph) throws(Refusal) {
        for use in uses {
            guard graph.isOnMainActor(use), !graph.model.mayRunOnOtherThread(use), use.suffix?.kind == .call else {
                throw Refusal(
                    "`\(method.fullName)` needs the main actor, which its use at \(graph.snapshot.place(of: use)) does not promise."
                )
            }
        }
    }

    /// Refuses where a closure holds the controller through nothing but these calls, which will have no receiver.
    static func checkThatClosuresKeepTheirHold(after all: [MethodCalls], in graph: MemberGraph) throws(Refusal) {
        let leaving = Set(all.flatMap(\.uses))
        for calls in all where !calls.method.isStatic {
            for use in calls.uses {
                let own = graph.uses(of: calls.method).first { $0.reference.node == use }
                let closures = use.ancestors.filter { $0.kind == .closure && graph.model.mayRunLater($0) }
                let losesHold = closures.contains { closure in
                    guard let own else {
                        let holder = use.chainRoot
                        return use.base != nil
                            && graph.analysis.model.local(readBy: holder).map(closure.contains) != true
                            && closure.nodes(spelling: holder.name ?? "").allSatisfy { name in
                                leaving.contains { $0.chainRoot == name }
                            }
                    }
                    // `self` can be left out only where the closure does not escape or names it.
                    guard
                        use.base != nil || own.reference.selfBinding != nil
                            || graph.model.capturesSelfImplicitly(closure)
                    else {
                        return false
                    }
                    let holds = graph.references(in: own.user).filter { $0.usesSelf && $0.isHeld(by: closure) }
                    return !holds.isEmpty && holds.allSatisfy { leaving.contains($0.node) }
                }
                guard losesHold || (own?.reference.isUnappliedMethod == true && graph.model.mayEscape(use)) else {
                    continue
                }
                throw Refusal(
                    "The code at \(graph.snapshot.place(of: use)) keeps the controller alive only through `\(calls.method.fullName)`. If it need not, make that method static first."
                )
            }
        }
    }

    /// The conditions such as `let self` that nothing needs once these calls have no receiver.
    static func idleBindings(after all: [MethodCalls], in graph: MemberGraph) throws(Refusal) -> [Node] {
        let leaving = Set(all.flatMap(\.uses))
        let bindings = all.flatMap { graph.uses(of: $0.method) }.compactMap(\.reference.selfBinding).uniqued()
        var idle: [Node] = []
        for binding in bindings
        where !graph.allUses.contains(where: {
            $0.reference.selfBinding == binding && $0.reference.usesSelf && !leaving.contains($0.reference.node)
        }) {
            guard let owner = binding.parent, owner.kind == .optionalBinding else {
                throw Refusal(
                    "The closure at \(graph.snapshot.place(of: binding)) would capture `self` for nothing. Remove that capture first."
                )
            }
            idle.append(owner)
        }
        return idle
    }
}
