import Foundation
import Naming
import Semantics
import Syntax
import Workspace

/// Gives a controller's members to the delegate and data-source protocols that they answer.
struct ProtocolRoles {
    private(set) var dataSources: [Role] = []
    private(set) var delegates: [Role] = []
    private(set) var all: [Role] = []

    /// A protocol that the controller adopts, with what is known of its requirements.
    private struct Adoption {
        let name: String
        /// The entry of an inheritance clause of the controller itself, or nil if the protocol is inherited.
        let entry: Node?
        let requirements: Requirements
    }

    /// Why a member is taken to answer a protocol, the best reason first.
    private enum Evidence: Comparable {
        /// It has the signature of a requirement, of the protocol itself or of one that many steps above.
        case signature(distance: Int)
        case labels
        /// It is named for the sender of a library's protocol, and takes that first.
        case convention
        /// It stands in the extension that adopts a library's protocol, of which nothing else is known.
        case place
    }

    init(of controller: Controller, in analysis: Analysis) {
        let adoptions = Self.adoptions(of: controller, in: analysis)
        var members: [String: [Member]] = [:]
        let open = adoptions.filter { adoption in !DataSourceKind.all.contains { $0.protocolName == adoption.name } }
        for member in controller.type.members where member.kind == .method || member.isProperty {
            let name =
                DataSourceKind.all.first { $0.declares(member, in: analysis) }?.protocolName
                ?? Self.owner(of: member, among: open, in: analysis.model)
            if let name { members[name, default: []].append(member) }
        }
        let kinds = DataSourceKind.all.map(\.protocolName)
        let names = adoptions.map(\.name)
        for name in names + kinds.filter({ !names.contains($0) }) {
            let shares = members[name, default: []].map { Share(member: $0, lines: $0.codeLines) }
            guard let site = adoptions.first(where: { $0.name == name })?.entry ?? shares.first?.member.node else {
                continue
            }
            let role = Role(name: name, site: site, shares: shares)
            all.append(role)
            if shares.isEmpty { continue }
            if kinds.contains(name) { dataSources.append(role) } else if name.namesDelegate { delegates.append(role) }
        }
    }

    /// A bound on the number of roles, without the cost of giving out the members.
    static func greatestCount(of controller: Controller, in analysis: Analysis) -> Int {
        let names = adoptions(of: controller, in: analysis).map(\.name)
        let answered = DataSourceKind.all(answeredBy: controller, in: analysis)
        return names.count + answered.filter { !names.contains($0.protocolName) }.count
    }

    /// The controller's own protocols, then the inherited ones, each once.
    private static func adoptions(of controller: Controller, in analysis: Analysis) -> [Adoption] {
        let type = controller.type
        let list = DataSourceKind.all.first { $0.listController?.name == controller.frameworkClass.name }
        var found = analysis.allConformances(of: type).enumerated().compactMap { index, conformance -> Adoption? in
            let name = conformance.name
            guard name.namesDelegate || name.namesDataSource else { return nil }
            let entry = index < type.conformances.count ? conformance.node : nil
            // Of `A & B`, the part that names this protocol.
            let part = entry?.subtree.last { $0.kind.isType && $0.name == name.lastNameComponent } ?? entry
            return Adoption(name: name, entry: part, requirements: analysis.requirements(of: conformance))
        }
        if let name = list.map({ $0.viewClass + "Delegate" }), let requirements = Requirements.system(name) {
            found.append(Adoption(name: name, entry: nil, requirements: requirements))
        }
        var seen: Set<String> = []
        return found.filter { seen.insert($0.name).inserted }
    }

    private static func owner(of member: Member, among adoptions: [Adoption], in model: Model) -> String? {
        guard !adoptions.isEmpty, !member.isStatic, !member.declaration.hasModifier(.private) else { return nil }
        let claims = adoptions.compactMap { adoption in
            let isBeside = adoption.entry.map(member.part.contains) == true
            let found =
                evidence(that: member, meets: adoption.requirements, in: model)
                ?? guess(whether: member, answers: adoption, isBeside: isBeside)
            return found.map { evidence in
                // A subclass that restates nothing still overrides its base's methods, but its own protocols win.
                let rank = evidence == .place ? 2 : adoption.entry == nil ? 1 : 0
                return (name: adoption.name, order: (evidence < .labels ? 0 : 1, rank, evidence, isBeside ? 0 : 1))
            }
        }
        return claims.min { $0.order < $1.order }?.name
    }

    private static func evidence(that member: Member, meets requirements: Requirements, in model: Model) -> Evidence? {
        requirements.members(named: member.name).compactMap { requirement in
            switch model.answers(member, requirement) {
            case true?:
                .signature(distance: requirements.protocols.firstIndex { $0.declaration == requirement.part } ?? 0)
            case nil: .labels
            case false?: nil
            }
        }.min()
    }

    /// For a protocol that is not in sight. It only counts lines, and no edit rests on it.
    private static func guess(whether method: Member, answers adoption: Adoption, isBeside: Bool) -> Evidence? {
        let (unseen, declaration) = (adoption.requirements.unseen, method.declaration)
        // A target's action looks like a delegate method: `@objc func textFieldDidChange(_: UITextField)`.
        guard !unseen.isEmpty, method.kind == .method, !declaration.isFilePrivate, !method.isAction,
            method.isOverride || !declaration.attributes.contains(where: { $0.text == "@objc" })
        else { return nil }
        let type = declaration.parameters.first?.annotatedType
        if let sender = (type?.qualifiedName ?? type?.firstChild?.qualifiedName)?.lastNameComponent,
            unseen.contains(where: {
                ($0.namesDelegate || $0.namesDataSource) && (sender.hasPrefix($0.senderName) || $0.hasPrefix(sender))
            }),
            sender.lowercased().contains(method.name.prefix(while: \.isLowercase))
        {
            return .convention
        }
        let isAlone = isBeside && method.part.kind == .extensionDeclaration
        return isAlone && unseen.contains(adoption.name) && !method.isOverride ? .place : nil
    }
}
