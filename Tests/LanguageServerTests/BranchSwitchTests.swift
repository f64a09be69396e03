import Foundation
import JSONRPC
import SourceText
import TestSupport
import Testing

struct BranchSwitchTests {
    private static let count = 2000

    /// On one branch the even files have a massive controller and the odd ones none; on the other, the reverse.
    private func branch(parity: Int) -> [String: String] {
        Dictionary(
            uniqueKeysWithValues: (0..<Self.count).map { number in
                let body = "    var a = 0\n    var b = 0\n"
                return (
                    "\(number).swift", number % 2 == parity ? "class C\(number): UIViewController {\n\(body)}\n" : ""
                )
            })
    }

    @Test(arguments: [true, false])
    func leavesNothingStale(hasWatcher: Bool) throws {
        let others = ["List.swift": Samples.list, ".carve.json": #"{"thresholds": {"massive-controller": 2}}"#]
        try withProject(branch(parity: 0).merging(others) { $1 }) { root in
            let editor = try Editor(root: root)
            var (warned, seen) = (Set<String>(), 0)
            func waitForWarnings(parity: Int) throws {
                let names = stride(from: parity, to: Self.count, by: 2).map { "\($0).swift" } + ["List.swift"]
                let expected = Set(names.compactMap { editor.uri($0).string })
                try editor.server.wait(for: "the warnings of branch \(parity)") { received in
                    for params in received[seen...].map({ $0["params"] }) {
                        guard let uri = params["uri"].string else { continue }
                        if params["diagnostics"] == [] { warned.remove(uri) } else { warned.insert(uri) }
                    }
                    seen = received.count
                    return warned == expected ? true : nil
                }
            }

            try waitForWarnings(parity: 0)
            let action = try #require(editor.actions(in: "List.swift").first)
            for (name, text) in branch(parity: 1) { try root.appending(name).write(text) }
            try root.appending("List.swift").write(Samples.list + "// On the other branch.\n")
            if hasWatcher {
                editor.notify(
                    "workspace/didChangeWatchedFiles", ["changes": [["uri": editor.uri("0.swift"), "type": 2]]])
                try waitForWarnings(parity: 1)
            }
            #expect(try editor.request("codeAction/resolve", action)["error"]["code"] == -32803)
            try waitForWarnings(parity: 1)
        }
    }
}
