import Controllers
import JSONRPC
import LanguageServer
import Refactorings
import Semantics
import SourceText
import Syntax
import Workspace

/// All that the page tells of one controller, as its script reads it.
struct ControllerProfile: Sendable {
    let json: JSON

    /// Paths count from `folder`, so the page holds in any checkout.
    init(of controller: Controller, in analysis: Analysis, folder: FilePath) {
        func path(_ path: FilePath) -> String { path.isInside(folder) ? path.relative(to: folder) : path.string }
        func text(_ string: String) -> JSON { .string(string.escapingControls) }
        func place(of node: Node, at offset: Int) -> (path: String, line: Int) {
            let file = analysis.snapshot.file(of: node)
            return (path(file.path), file.text.line(at: offset) + 1)
        }

        // A finder of its own lets the plans go as soon as this controller is done.
        let finder = ActionFinder(in: analysis)
        let jobs = analysis.responsibilities(of: controller)
        let members = controller.type.members.filter { controller.type.countsLines(of: $0.part) }
        let indices = Dictionary(zip(members, members.indices)) { first, _ in first }
        let uses = finder.uses(in: controller).compactMap { user, used in
            indices[user].flatMap { from in indices[used].map { (from, $0) } }
        }
        let memberList = members.map { member -> JSON in
            let (path, line) = place(of: member.node, at: member.nameRange.lowerBound)
            let job = Responsibility.allCases.firstIndex(of: jobs.responsibility(of: member)) ?? 0
            return [
                "name": text(member.fullName.isEmpty ? member.kind.label : member.fullName),
                "kind": .string(member.kind.label), "lines": .integer(member.codeLines), "job": .integer(job),
                "file": text(FilePath("/" + path).name), "line": .integer(line),
            ]
        }
        let groups = MemberGroup.groups(of: members, features: finder.features(of: controller), uses: uses).map {
            group -> JSON in
            [
                "name": text(group.name), "isLeftover": .bool(group.isLeftover),
                "members": .array(group.members.map(JSON.integer)),
            ]
        }
        let name = controller.type.declaration.headerName
        let (home, symbol) = (place(of: name, at: name.range.lowerBound), controller.type.symbol.name)
        func command(_ id: String, on member: String?, options: [String] = []) -> JSON {
            "\(ApplyCommandLine(refactoring: id, path: home.path, symbol: symbol + (member.map { "." + $0 } ?? ""), options: options))"
        }
        let steps = (finder.plan(for: controller)?.steps ?? []).map { step -> JSON in
            [
                "title": text(step.title), "lines": .integer(step.removedLines), "destination": text(step.destination),
                "values": .array((step.move?.values ?? []).map(text)),
                "links": .array((step.move?.links ?? []).map(text)),
                "opened": .array((step.move?.opened ?? []).map(text)),
                "command": command(step.refactoring, on: step.member, options: ["--variant", step.variant]),
            ]
        }
        let cycles = controller.type.members.flatMap { member in
            analysis.retainCycles(in: member, of: controller).map { cycle -> JSON in
                let (path, line) = place(of: cycle.site, at: cycle.site.range.lowerBound)
                return [
                    "holder": text(cycle.holder), "place": text("\(FilePath("/" + path).name):\(line)"),
                    "command": command("fix-retain-cycle", on: member.fullName),
                ]
            }
        }
        // A feature's lines that no other responsibility has.
        let features = finder.features(of: controller).map { feature -> JSON in
            let own = feature.members.filter { jobs.responsibility(of: $0) == .other && indices[$0] != nil }
            return [
                "name": text(feature.name), "lines": .integer(feature.members.codeLines),
                "otherLines": .integer(own.codeLines),
            ]
        }
        json = [
            "name": text(symbol), "place": text("\(home.path):\(home.line)"), "lines": .integer(jobs.codeLines),
            "jobs": .array(Responsibility.allCases.map { .integer(jobs.lines(of: $0)) }),
            "members": .array(memberList), "uses": .array(uses.map { [.integer($0), .integer($1)] }),
            "groups": .array(groups), "features": .array(features), "cycles": .array(cycles), "steps": .array(steps),
            "slim": steps.isEmpty ? .null : command(SlimController.id, on: nil),
        ]
    }
}
