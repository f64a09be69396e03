import Semantics
import Syntax

extension MemberGraph {
    /// The members that can be started at a time, or on a thread, that the controller does not choose.
    package var membersStartedByOthers: [Member] {

        let deferred = allUses.map(\.reference).filter { reference in
            model.isInEscapingClosure(reference.node) || reference.isUnappliedMethod
                || reference.selector.map { selector in
                    selector.receivingCall?.arguments.contains { $0.firstChild.flatMap(model.call(targeting:)) != nil }
                        != true
                } == true
        }
        let called = family.flatMap(\.members).filter { member in
            guard member.kind == .method || member.kind == .computedProperty else { return false }
            let uses = outside.uses(of: member)
            return !uses.certain.isEmpty || (!member.isOverride && uses.doubtful != nil)
                || member.name == "observeValue"
                || (!member.isOverride && mayBeWitness(member) && !member.isRowEvent)
        }
        return deferred.flatMap(\.members).filter { $0.kind != .storedProperty } + called
    }

    /// Whether a lazy property that these members read could be read first on two threads at once.
    package func mayRace(_ readers: [Member]) -> Bool {
        !members(runBy: membersStartedByOthers).isDisjoint(with: readers)
    }
}

extension Member {
    /// Whether a list on the screen calls this for one of its rows.
    fileprivate var isRowEvent: Bool {
        let types = declaration.parameters.compactMap(\.annotatedType?.text)
        return types.first.map { SDK.classLineage(of: $0).contains("UIScrollView") } == true
            && types.contains("IndexPath")
    }
}
