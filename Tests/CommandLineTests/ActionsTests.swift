import Editing
import JSONRPC
import TestSupport
import Testing

struct ActionsTests {
    @Test func listsActionsAndRefusalsForEachController() throws {
        try withProject(["Both.swift": Samples.list + Samples.form]) { root in
            let run = try runCarve(["actions", "Both.swift"], in: root)
            #expect(run.exitCode == 0)
            #expect(
                run.output.lines.map { String($0.prefix(80)) } == [
                    "Both.swift:3: extract-data-source --variant table: Extract data source to `ListD",
                    "Both.swift:3: slim-controller --variant all: Slim `ListViewController`",
                    "Both.swift:3: extract-view-model --variant all: Extract view model",
                    "    refused: `ListViewController` has no state and logic that can do without its",
                    "Both.swift:24: extract-data-source --variant table: Extract data source",
                    "    refused: `tableView(_:cellForRowAt:)` calls `super`, as static cells need. O",
                    "Both.swift:24: slim-controller --variant all: Slim `FormViewController`",
                    "    refused: No step is left that is safe and worth taking. Extract data source:",
                ])
        }
    }

    @Test func tellsWhichAreRecommended() throws {
        try withProject(["A/List.swift": Samples.list, "B/List.swift": Samples.longList]) { root in
            let found = try ["A", "B"].map { folder in
                let output = try runCarve(["actions", "List.swift", "--format", "json"], in: root.appending(folder))
                    .output
                return try #require(
                    JSON(parsing: Array(output.utf8))["actions"].array?.first { $0["id"] == "extract-data-source" })
            }
            #expect(found.map { $0["recommended"] } == [true, false])
            #expect(found.map { $0["title"].string?.contains("(removes only") } == [false, true])
        }
    }

    @Test func givesTheSameAsJSON() throws {
        try withProject(["Both.swift": Samples.list + Samples.form]) { root in
            let output = try runCarve(["actions", "Both.swift:24", "--format", "json"], in: root).output
            let actions = try #require(JSON(parsing: Array(output.utf8))["actions"].array)
            let expected: [[JSON]] = [[24, "extract-data-source", "table"], [24, "slim-controller", "all"]]
            #expect(actions.map { [$0["line"], $0["id"], $0["variant"]] } == expected)
            #expect(actions.first?["refusal"].string?.contains("calls `super`") == true)
        }
    }
}
