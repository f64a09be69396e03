import Syntax

extension Node {
    /// The `@available` attributes that hold here, the nearest first. A check around or before the code counts as one.
    package var availability: [String] {
        let around = [self] + ancestors
        let checks = zip(tree.checksAvailability ? around : [], around.dropFirst()).flatMap { inner, outer -> [Node] in
            if outer.kind == .ifExpression {
                return outer.children(.availabilityCondition).filter {
                    $0.firstToken.keyword == .available ? outer.body == inner : outer.body?.nextSibling == inner
                }
            }
            guard outer.kind != .memberBlock else { return [] }
            return outer.children.prefix { $0 != inner }.filter { $0.kind == .guardStatement }.flatMap {
                $0.children(.availabilityCondition).filter { $0.firstToken.keyword == .available }
            }
        }
        let checked = checks.map { check in
            let versions = check.text.drop { $0 != "(" }
            return "@available" + (check.firstToken.keyword == .available ? versions : versions.dropLast() + ", *)")
        }
        return (checked + around.flatMap(\.attributes).filter { $0.name == "available" }.map(\.text)).uniqued()
    }
}
