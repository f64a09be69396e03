import Semantics
import Syntax
import Workspace

/// The instance state that a member reads and writes, directly or through the members that it calls.
package struct StateUse: Sendable {
    /// The uses of stored properties, the member's own first.
    package private(set) var accesses: [(property: Member, reference: Reference)] = []
    /// The type's own instance methods and computed properties that it can run.
    package private(set) var callees: [Member] = []
    /// What needs the object itself, and so could reach any state: `self`, a selector, or an inherited member.
    package private(set) var ties: [Reference] = []
    private let analysis: Analysis

    /// `isComplete` false stops at the first use of state.
    fileprivate init(of member: Member, in type: NominalType, analysis: Analysis, isComplete: Bool) {
        self.analysis = analysis
        var (pending, seen) = ([member][...], Set([member]))
        while let next = pending.popFirst(), isComplete || firstUse == nil {
            for reference in analysis.references(in: next, of: type) {
                guard reference.usesSelf else {
                    let needsType = if case .selfType = reference.target { true } else { false }
                    let mayBeMember = analysis.mayBeLibraryMember(reference)
                    if needsType || mayBeMember || reference.selector != nil { ties.append(reference) }
                    continue
                }
                if reference.members.isEmpty { ties.append(reference) }
                for target in reference.members where !target.isStatic {
                    if target.kind == .storedProperty {
                        accesses.append((target, reference))
                    } else if !type.owns(target) {
                        ties.append(reference)
                    } else if seen.insert(target).inserted {
                        callees.append(target)
                        pending.append(target)
                    }
                }
            }
        }
    }

    /// The name of something that ties the member to an instance, if anything does.
    package var firstUse: String? {
        accesses.first?.reference.name ?? ties.first?.name ?? callees.first { $0.kind != .method }?.name
    }

    /// The properties that it may change. The first read of a lazy one does.
    package var writes: [Member] {
        accesses.filter { $0.property.isLazy || analysis.model.mayChange(valueAt: $0.reference.node) }.map(\.property)
    }
}

extension Analysis {
    package func stateUse(of member: Member, in type: NominalType) -> StateUse {
        StateUse(of: member, in: type, analysis: self, isComplete: true)
    }

    /// Whether a method uses no instance state, directly or through others.
    package func isStateless(_ method: Member, in type: NominalType) -> Bool {
        StateUse(of: method, in: type, analysis: self, isComplete: false).firstUse == nil
    }
}

extension Member {
    /// Whether this is a function that gives a value.
    package var hasResult: Bool {
        kind == .method && declaration.annotatedType.map { !["Void", "()"].contains($0.text) } == true
    }

    /// Whether this is an override or the target of a selector.
    package var isCalledByUIKit: Bool {
        isOverride || ["objc", "IBAction", "IBSegueAction"].contains(where: declaration.hasAttribute)
    }

    /// Whether a function names its own type other than to reach a static member, as a factory does.
    package func mentions(_ type: NominalType) -> Bool {
        declaration.subtree.contains { node in
            [.identifier, .namedType].contains(node.kind) && node.name == type.symbol.simpleName
                && (![.memberAccess, .memberType].contains(node.parent?.kind) || node.parent?.name == "self")
        }
    }
}
