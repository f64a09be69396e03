import JSONRPC
import SourceText
import TestSupport
import Testing

private let usualName = "carve-report.html"

/// The controllers of a report, from the page's data.
private func controllers(_ arguments: String..., in root: FilePath) throws -> [JSON] {
    let run = try runCarve(["report", "--output", "-"] + arguments, in: root)
    let data = try #require(run.output.groups(matching: #"type="application/json">([^<]*)</script>"#).first)[1]
    return try #require(JSON(parsing: Array(data.utf8))["controllers"].array)
}

/// Runs a command of the report as a user would paste it.
private func paste(_ command: JSON, adding suffix: String = "", in root: FilePath) throws -> Subprocess {
    let script = #"carve() { "$0" "$@"; }; "# + (try #require(command.string)) + suffix
    return try Subprocess.run(["sh", "-c", script, FilePath.carve.string], in: root)
}

struct ReportTests {
    @Test func ranksTheControllersAndGivesCommandsThatTakeTheirSteps() throws {
        let sample = try FilePath.sampleApp.tree()
        let all = try withProject(sample) { try controllers(in: $0) }
        #expect(
            all.map { $0["name"] } == ["TrailListViewController", "RegionViewController", "TrailDetailViewController"])
        for controller in all {
            #expect(controller["jobs"].array?.compactMap(\.integer).reduce(0, +) == controller["lines"].integer)
            let grouped = controller["groups"].array?.flatMap { $0["members"].array ?? [] }.compactMap(\.integer)
            #expect(grouped?.sorted() == controller["members"].array.map { Array($0.indices) })
        }
        let steps = try #require(all[0]["steps"].array)
        #expect(steps.count >= 3)
        let stepwise = try withProject(sample) { root in
            for step in steps {
                let run = try paste(step["command"], in: root)
                #expect(run.output.lines.first.map { String($0) } == step["title"].string, "\(step): \(run.errors)")
            }
            return try root.tree()
        }
        try withProject(sample) { root in
            _ = try paste(all[0]["slim"], in: root)
            #expect(try root.tree() == stepwise)
        }
    }

    @Test func listsRetainCyclesWithTheCommandsThatMendThem() throws {
        try withProject(["Clock.swift": Samples.leaking]) { root in
            let cycles = try #require(controllers(in: root).first?["cycles"].array)
            #expect(cycles.map { $0["holder"] }.contains("onTick"))
            #expect(try paste(cycles[0]["command"], in: root).exitCode == 0)
            #expect(try controllers(in: root).first?["cycles"].array?.count ?? .max < cycles.count)
        }
    }

    @Test(arguments: ["-it's $(echo a) `b` \"c\" *.swift", "<!--<script>\n'\u{301}:1.swift"])
    func aCommandRunsWhateverTheFilesName(name: String) throws {
        var files = try FilePath.sampleApp.tree().filter { $0.key.hasSuffix(".swift") }
        files[name] = files.removeValue(forKey: "Trails/TrailListViewController.swift")
        try withProject(files) { root in
            let controller = try #require(controllers(in: root).first)
            for command in [controller["steps"].array?.first?["command"] ?? .null, controller["slim"]] {
                let run = try paste(command, adding: " --dry-run", in: root)
                #expect(run.exitCode == 0 && run.output.contains("\n@@"), "\(run.errors)")
            }
        }
    }

    @Test func takesTheControllersOfOnePath() throws {
        let files = ["A/List.swift": Samples.list, "B/Form.swift": Samples.form, "C/C.swift": "", ".carve.json": "{}"]
        try withProject(files) { root in
            let places = try controllers("B", in: root).map { $0["place"] }
            #expect(places == ["B/Form.swift:3"])
            #expect(try controllers("Form.swift", in: root.appending("B")).map { $0["slim"] } == [.null])
            #expect(try controllers("C", in: root).isEmpty)
            #expect(try root.tree() == files)
        }
    }

    @Test func replacesOnlyAReportOrAFileThatIsNamed() throws {
        try withProject(["Form.swift": Samples.form, usualName: "Mine"]) { root in
            let page = root.appending(usualName)
            let refused = try runCarve(["report"], in: root)
            #expect(refused.exitCode == 1 && refused.errors.contains("is not a report"))
            #expect(try page.read() == "Mine")

            #expect(try runCarve(["report", "--output", usualName], in: root).exitCode == 0)
            #expect(try !page.read().contains("ListViewController") && !page.read().contains(root.parent.string))
            try root.appending("List.swift").write(Samples.list)
            #expect(try runCarve(["report"], in: root).exitCode == 0)
            #expect(try page.read().contains("ListViewController"))
        }
    }

    @Test(arguments: [("No/Page.html", "its folder does not exist"), (".", "not a regular file")])
    func tellsWhyItCannotWrite(output: String, cause: String) throws {
        let run = try withProject(["Form.swift": Samples.form]) {
            try runCarve(["report", "--output", output], in: $0)
        }
        #expect(run.exitCode == 1 && run.errors.contains(cause))
    }
}
