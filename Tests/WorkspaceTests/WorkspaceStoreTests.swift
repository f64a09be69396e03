import Foundation
import SourceText
import TestSupport
import Testing
import Workspace

struct WorkspaceStoreTests {
    @Test func followsTheDiskAndReparsesOnlyWhatChanged() throws {
        try withProject(["Same.swift": "let a = 1", "Changed.swift": "let b = 1", "Gone.swift": ""]) { root in
            let store = WorkspaceStore(root)
            let (same, changed) = (root.appending("Same.swift"), root.appending("Changed.swift"))
            let before = store.snapshot()
            try same.write("let a = 1")
            #expect(store.rescanned() === before)

            try changed.write("let b = 2")
            try root.appending("Gone.swift").remove()
            try root.appending("Sub/New.swift").write("")
            #expect(store.hasChangedOnDisk([changed]))
            #expect(store.names(from: root) == ["Changed.swift", "Same.swift", "Sub/New.swift"])
            #expect(!store.hasChangedOnDisk([same, changed]))
            #expect(store.snapshot().sourceFile(at: same) === before.sourceFile(at: same))
            #expect(store.snapshot().files[changed]?.text.string == "let b = 2")
            #expect(before.files[changed]?.text.string == "let b = 1")
        }
    }

    @Test func seesAChangeInPlaceThatKeepsSizeAndTime() throws {
        try withProject(["A.swift": "let a = 1"]) { root in
            let (store, path) = (WorkspaceStore(root), root.appending("A.swift"))
            for text in ["let a = 2", "let a = 3"] {
                try Data(text.utf8).write(to: path.url)
                try FileManager.default.setAttributes(
                    [.modificationDate: Date(timeIntervalSince1970: 1)], ofItemAtPath: path.string)
                #expect(store.rescanned().files[path]?.text.string == text)
            }
        }
    }

    @Test func laysABufferOverTheDiskUntilItCloses() throws {
        try withProject(["A.swift": "let a = 1"]) { root in
            let (store, path) = (WorkspaceStore(root), root.appending("A.swift"))
            store.setBuffer(SourceText("let typed = 1"), at: path)
            try path.write("let written = 1")
            #expect(store.rescanned().files[path]?.text.string == "let typed = 1")
            store.setBuffer(nil, at: path)
            #expect(store.snapshot().files[path]?.text.string == "let written = 1")
        }
    }

    @Test(arguments: ["", "\u{FEFF}"])
    func openingSavingAndClosingReparseNothing(mark: String) throws {
        try withProject(["A.swift": mark + "let a = 1"]) { root in
            let (store, path) = (WorkspaceStore(root), root.appending("A.swift"))
            let closed = store.snapshot()
            store.setBuffer(SourceText("let a = 1"), at: path)
            #expect(store.snapshot() === closed)

            store.setBuffer(SourceText("let a = 2"), at: path)
            let typed = store.snapshot()
            try path.write(mark + "let a = 2")
            store.setBuffer(nil, at: path)
            #expect(store.snapshot() === typed)
        }
    }

    @Test func takesABufferWithNoFileButNotAnExcludedOne() throws {
        try withProject([:]) { root in
            let (store, path) = (WorkspaceStore(root), root.appending("New.swift"))
            #expect(store.isFree(path))
            store.setBuffer(SourceText(""), at: path)
            store.setBuffer(SourceText(""), at: root.appending("Pods/A.swift"))
            #expect(store.names(from: root) == ["New.swift"])
            #expect(!store.isFree(path))
            store.setBuffer(nil, at: path)
            #expect(store.snapshot().files.isEmpty)
        }
    }

    @Test func anOpenFileOutsideTheRootsBringsItsProject() throws {
        let names = [
            "App/.carve.json", "App/A.swift", "App/B.swift", "DerivedData/Lib/.git", "DerivedData/Lib/C.swift",
            "DerivedData/Lib/D.swift",
        ]
        try withProject(Dictionary(uniqueKeysWithValues: names.map { ($0, "{}") })) { root in
            let store = WorkspaceStore()
            store.setBuffer(SourceText(""), at: root.appending("App/A.swift"))
            store.setBuffer(SourceText(""), at: root.appending("DerivedData/Lib/C.swift"))
            #expect(store.names(from: root) == ["App/A.swift", "App/B.swift", "DerivedData/Lib/C.swift"])
            store.setBuffer(nil, at: root.appending("App/A.swift"))
            #expect(store.names(from: root) == ["DerivedData/Lib/C.swift"])
        }
    }

    @Test func eachFileHasTheSettingsOfItsInnermostRoot() throws {
        let files = [
            "A.swift": "", "Inner/A.swift": "", "Inner/B.swift": "",
            "Inner/.carve.json": #"{"exclude": ["A.swift"], "thresholds": {"massive-controller": 5}}"#,
        ]
        try withProject(files) { root in
            let store = WorkspaceStore(root, root.appending("Inner"))
            #expect(store.names(from: root) == ["A.swift", "Inner/B.swift"])
            #expect(store.settings(for: root.appending("A.swift")).massiveControllerLines == 300)
            #expect(store.settings(for: root.appending("Inner/B.swift")).massiveControllerLines == 5)
        }
    }

    @Test func parallelMapKeepsOrderAndCanStop() {
        #expect(
            Array(0..<1000).parallelMap { $0.isMultiple(of: 2) ? $0 : nil }
                == (0..<1000).map { $0.isMultiple(of: 2) ? $0 : nil })
        #expect([1, 2].parallelMap(while: { false }, transform: { $0 }).isEmpty)
    }
}
