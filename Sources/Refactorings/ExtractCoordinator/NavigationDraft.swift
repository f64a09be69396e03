import Controllers
import Editing
import Foundation
import Moves
import Syntax
import Workspace

/// The navigation that can move, once segues are written out and what is no part of it is out of the way.
struct NavigationDraft: Sendable {
    private(set) var draft: Draft
    private(set) var sites: [NavigationSite] = []
    /// Why the others stay.
    private(set) var refusals: [Refusal] = []
    private var navigations: [Navigation]
    /// Whether a navigation stays that needs more of the controller than a place to present from.
    private let isStrict: Bool

    /// The code lines that the controller has lost so far, or gained.
    private(set) var savedLines = 0

    private var graph: MemberGraph { draft.graph }

    init(_ navigations: [Navigation], in graph: MemberGraph, isStrict: Bool = false) {
        self.init(navigations, in: Draft(of: graph), isStrict: isStrict)
        var tried: Set<String> = []
        for segue in navigations where segue.isSegue {
            let subject = "`\(segue.member.fullName)` performs"
            guard let identifier = segue.call.segueIdentifier(in: graph.analysis) else {
                refusals.append(Refusal("\(subject) a segue whose identifier is no evident constant."))
                continue
            }
            guard tried.insert(identifier).inserted else { continue }
            do {
                self = try writingOut(segue: identifier)
            } catch {
                refusals.append(Refusal("\(subject) the segue \"\(identifier)\", which \(error.reason)."))
            }
        }
        if let edit = Deselections.edit(hoistingFrom: sites, in: self.graph), let next = try? applying(edit),
            next.sites.count == sites.count
        {
            self = next
        }
        savedLines = graph.controller.codeLines - draft.controller.codeLines
    }

    private init(_ navigations: [Navigation], in draft: Draft, isStrict: Bool) {
        self.isStrict = isStrict
        self.navigations = navigations
        self.draft = draft
        for navigation in navigations
        where !navigation.isSegue && !sites.contains(where: { $0.run.contains(navigation.call) }) {
            do {
                let site = try NavigationSite(navigation, in: graph)
                // One site's obstacle must not stop the others.
                let plan = try MovePlan(MoveRequest(of: [site], in: graph))
                guard !isStrict || (plan.needsOnlyPresenter && !site.showsAlert) else { continue }
                let overlaps = sites.contains { other in
                    other.run.range.overlaps(site.run.range) && other.call.tree === site.call.tree
                        && !other.run.statements.allSatisfy(site.run.contains)
                }
                if !overlaps { sites = sites.filter { !site.run.contains($0.call) } + [site] }
            } catch {
                refusals.append(error)
            }
        }
    }

    /// A segue is written out only if all of it then moves.
    private func writingOut(segue identifier: String) throws(Refusal) -> NavigationDraft {
        let calls = navigations.map(\.call).filter { $0.segueIdentifier(in: graph.analysis) == identifier }
        let lowering = try SegueLowering(of: identifier, at: calls, in: graph)
        var named = self
        for index in navigations.indices where calls.contains(navigations[index].call) {
            named.navigations[index].origin = lowering.origins[navigations[index].call]
        }
        guard let next = try? named.applying(lowering.edit) else { throw Refusal("carve could not write as code") }
        guard next.sites.count < sites.count + calls.count else { return next }
        let written = next.navigations.filter { $0.origin != nil }
        // The lines of the draft are not the user's.
        let cause = NavigationDraft(written, in: next.draft, isStrict: isStrict).refusals.first?.reason
            .replacingOccurrences(
                of: #"\S+\.swift:\d+"#, with: calls.first.map(graph.snapshot.place) ?? "", options: .regularExpression)
        throw Refusal(cause.map { "could not move as code. " + $0.dropLast() } ?? "is a part of another navigation")
    }

    private func applying(_ edit: WorkspaceEdit) throws(Refusal) -> NavigationDraft {
        let next = try Draft(draft, applying: edit)
        let found = Navigation.all(in: next.graph.controller.type.members, analysis: next.graph.analysis)
        let moved = navigations.compactMap { old -> Navigation? in
            let path = graph.snapshot.file(of: old.call).path
            guard let range = edit.range(after: old.call.range, in: path) else { return nil }
            var new = found.last {
                next.graph.snapshot.file(of: $0.call).path == path && range.contains($0.call.range.lowerBound)
                    && $0.call.range.upperBound <= range.upperBound
            }
            new?.origin = old.origin
            return new
        }
        return NavigationDraft(moved, in: next, isStrict: isStrict)
    }
}
