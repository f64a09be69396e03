import Controllers
import Foundation
import Refactorings
import SourceText
import TestSupport
import Testing
import Workspace

/// Half-written code gets a refusal or an edit that passes carve's own check, which includes that it parses.
struct DamagedSourceTests {
    private static let path = "Trails/TrailListViewController.swift"

    /// It returns how many edits were made.
    private func resolveEveryAction(in source: String) throws -> Int {
        let files = try FilePath.sampleApp.tree().merging([Self.path: source]) { $1 }
        let analysis = Analysis(
            of: .inMemory(files))
        let file = try #require(analysis.snapshot.sourceFile(at: FilePath("/App/" + Self.path)))
        let actions = analysis.controllerNames(in: file).prefix(1).flatMap {
            Registry.actions(for: ActionRequest(file: file, range: $0.range), in: analysis)
        }
        return try actions.filter { $0.refusal == nil }.map { try $0.edit() }.count
    }

    @Test func aSourceThatIsCutAnywhere() async throws {
        let bytes = Array(try FilePath.sampleApp.appending(Self.path).read().utf8)
        var random = SeededGenerator(state: 1)
        for cut in (0..<40).map({ _ in Int.random(in: bytes.indices, using: &random) }) {
            _ = try await offloading { try resolveEveryAction(in: String(decoding: bytes[..<cut], as: UTF8.self)) }
        }
    }

    @Test func aSourceThatLacksSomeLines() async throws {
        let lines = try FilePath.sampleApp.appending(Self.path).read().components(separatedBy: "\n")
        var (random, edits) = (SeededGenerator(state: 2), 0)
        for _ in 0..<12 {
            let kept = lines.filter { line in
                let isBalanced = ["{}", "()", "[]"].allSatisfy { pair in
                    line.count { $0 == pair.first } == line.count { $0 == pair.last }
                }
                return !isBalanced || line.contains("{") || Int.random(in: 0..<5, using: &random) > 0
            }
            edits += try await offloading { try resolveEveryAction(in: kept.joined(separator: "\n")) }
        }
        #expect(edits > 12)
    }
}
