import Controllers
import Diagnostics
import SourceText
import TestSupport
import Testing
import Workspace

struct IncrementalTests {
    private static let files = [
        "Base.swift":
            "class Base: UITableViewController {\nfunc go() {\nprint(1)\n}\n}\nfunc make() -> UILabel {\nUILabel()\n}",
        "Home.swift":
            "final class Home: Base {\nlet label = make()\nfunc a() {\nview.addSubview(label)\nlabel.textColor = .red\n}\n}",
        "Home+Rows.swift": "extension Home {\nfunc b() {\nshow(Other(), sender: self)\n}\n}\nextension Base {\n}",
        "Other.swift": "final class Other: UIViewController {\nfunc c() {\nprint(2)\n}\n}\nextension Home {\n}",
    ]
    private static let insertions = [
        "print(3)", "", "}", "{", "/*", "present(Other(), animated: true)", "func d() {}", "var e = UILabel()",
        "struct Other {}", "extension Base: UITextFieldDelegate {}",
    ]

    private func findings(in snapshot: Snapshot) -> [FilePath: [Finding]] {
        var settings = Settings()
        settings.massiveControllerLines = 1
        let analysis = Analysis(of: snapshot)
        return Dictionary(
            uniqueKeysWithValues: snapshot.sourceFiles.map {
                ($0.path, Rules.findings(in: $0, analysis: analysis, settings: settings))
            })
    }

    @Test func editsGiveWhatAFreshStartGives() throws {
        var (random, narrowed) = (SeededGenerator(state: 1), 0)
        for _ in 0..<40 {
            var (texts, snapshot) = (Self.files, Snapshot.inMemory(Self.files))
            for _ in 0..<6 {
                let name = try #require(texts.keys.sorted().randomElement(using: &random))
                var lines = texts[name, default: ""].split(separator: "\n", omittingEmptySubsequences: false)
                let place = Int.random(in: lines.indices, using: &random)
                let insertion = try #require(Self.insertions.randomElement(using: &random))
                lines.replaceSubrange(place..<place + (insertion.isEmpty ? 1 : 0), with: [insertion[...]])
                let (text, earlier) = (lines.joined(separator: "\n"), snapshot)
                texts[name] = text
                snapshot = earlier.replacing([(FilePath("/App/" + name), SourceText(text))])

                let (before, fresh) = (findings(in: earlier), findings(in: .inMemory(texts)))
                #expect(snapshot.index == Snapshot(files: snapshot.files).index)
                #expect(findings(in: snapshot) == fresh)
                guard let concerned = Analysis(of: snapshot).filesToExamine(since: earlier) else { continue }
                #expect(concerned.isSuperset(of: fresh.keys.filter { fresh[$0] != before[$0] }))
                narrowed += 1
            }
        }
        #expect(narrowed > 10)
    }

    @Test func aFunctionThatBeginsToKeepItsClosureConcernsItsCallers() {
        let model =
            "final class Model {\nvar kept: (() -> Void)?\nfunc run(_ work: @escaping () -> Void) {\nwork()\n}\n}"
        let home = "final class Home: UIViewController {\nlet model = Model()\nfunc a() {\nmodel.run(a)\n}\n}"
        let earlier = Snapshot.inMemory(["Model.swift": model, "Home.swift": home])
        let keeping = SourceText(model.replacing("work()", with: "kept = work"))
        let (snapshot, path) = (
            earlier.replacing([(FilePath("/App/Model.swift"), keeping)]), FilePath("/App/Home.swift")
        )
        #expect(findings(in: snapshot)[path] != findings(in: earlier)[path])
        #expect(Analysis(of: snapshot).filesToExamine(since: earlier)?.contains(path) != false)
    }

    @Test func typingInAFunctionConcernsOnlyItsControllersFiles() throws {
        let earlier = Snapshot.inMemory(Self.files)
        let text = try #require(Self.files["Home.swift"]).replacing(".red", with: ".blue")
        let snapshot = earlier.replacing([(FilePath("/App/Home.swift"), SourceText(text))])
        let names = Analysis(of: snapshot).filesToExamine(since: earlier)?.map(\.name).sorted()
        #expect(names == ["Home+Rows.swift", "Home.swift", "Other.swift"])
    }
}
