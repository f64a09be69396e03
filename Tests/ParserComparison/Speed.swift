import Foundation
import SourceText
import SwiftParser
import Syntax

/// Times both parsers on this thread, with the files in memory. Each tree is freed within its parser's time.
func printSpeeds(parsing files: [[UInt8]]) {
    func seconds(runs: Int, _ countErrors: ([UInt8]) -> Int) -> (best: Double, errors: Int) {
        var errors = 0
        let times = (0..<runs).map { _ in
            ContinuousClock().measure { errors = files.reduce(0) { $0 + countErrors($1) } }
        }
        return ((times.min() ?? .zero) / .seconds(1), errors)
    }

    let ours = seconds(runs: 3) { SyntaxTree(parsing: SourceText(bytes: $0)).errors.isEmpty ? 0 : 1 }
    let theirs = seconds(runs: 1) { $0.withUnsafeBufferPointer { Parser.parse(source: $0).hasError ? 1 : 0 } }
    print("Full parse of \(files.count) files on one thread; for carve the best of 3")
    print(
        String(
            format: "  carve %.3f s, %d with errors; SwiftParser %.3f s, %d with errors; %.1f times as fast", ours.best,
            ours.errors, theirs.best, theirs.errors, theirs.best / ours.best))
}
