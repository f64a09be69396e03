import Controllers
import Naming
import Syntax

/// A controller uses the network, storage, decoding or singletons. The finding sits on the first member that does.
enum ServiceInController: Rule {
    static let code = "service-in-controller"
    static let summary = "A view controller reaches for services itself."

    static func violations(in subject: Subject) -> [Violation] {
        let analysis = subject.analysis
        let users = subject.controller.type.members.filter { $0.kind != .type }
            .map { member in
                (member: member, services: member.node.subtree.compactMap { Service(usedAt: $0, in: analysis) })
            }
            .filter { !$0.services.isEmpty }
        guard let first = users.first else { return [] }
        func list(_ services: [Service]) -> String {
            Service.allCases.filter(services.contains).map(\.rawValue).joined(separator: ", ")
        }
        let all = users.flatMap(\.services)
        let hasSingleton = users.contains { $0.member.node.subtree.contains { Singleton(at: $0, in: analysis) != nil } }
        return [
            Violation(
                site: first.member.node,
                message:
                    "\(subject.name) reaches for services in \(all.count.counting("place")): \(list(all)). Given from outside, a test could replace them.",
                notes: users.map { ($0.member.node, "`\($0.member.fullName)`: \(list($0.services))") }, size: all.count,
                cure: hasSingleton ? "inject-dependency" : nil)
        ]
    }
}
