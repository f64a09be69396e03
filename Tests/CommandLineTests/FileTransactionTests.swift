import Foundation
import SourceText
import TestSupport
import Testing

@testable import carve

private let before = ["A.swift": "old a, the longer", "B.swift": "old b"]
private let after = ["New.swift": "new", "A.swift": "new a", "B.swift": "new b"]

private func transaction(in root: FilePath) throws -> FileTransaction {
    let writes = ["New.swift", "A.swift", "B.swift"].map { name in
        FileTransaction.Write(
            path: root.appending(name), original: before[name].map(SourceText.init), text: SourceText(after[name] ?? "")
        )
    }
    return try FileTransaction(writes, inside: root)
}

private func failure(of body: () throws -> Void) -> String {
    do {
        try body()
        return "no failure"
    } catch {
        return (error as? Failure)?.message ?? "\(error)"
    }
}

struct FileTransactionTests {
    @Test func keepsPermissionsAndBothKindsOfLink() throws {
        try withProject(before) { root in
            let (real, hard) = (root.appending("Real.txt"), root.appending("Hard.txt"))
            try FileManager.default.moveItem(at: root.appending("B.swift").url, to: real.url)
            try root.appending("B.swift").link(to: "Real.txt")
            #expect(link(root.appending("A.swift").string, hard.string) == 0)
            #expect(chmod(real.string, 0o751) == 0)
            try transaction(in: root).commit()
            #expect(try root.tree() == after.merging(["Real.txt": "new b", "Hard.txt": "new a"]) { $1 })
            #expect(try FileManager.default.attributesOfItem(atPath: real.string)[.posixPermissions] as? Int == 0o751)
        }
    }

    @Test(arguments: [
        ("New.swift", "file exists"), ("B.swift", "it has changed since it was read"),
    ])
    func overwritesNothingThatCameMeanwhile(name: String, cause: String) throws {
        try withProject(before) { root in
            let transaction = try transaction(in: root)
            try root.appending(name).write("theirs")
            #expect(failure(of: transaction.commit).hasSuffix("\(name): \(cause); nothing was changed"))
            #expect(try root.tree() == before.merging([name: "theirs"]) { $1 })
        }
    }

    @Test func aReadOnlyFileStopsItAll() throws {
        try withProject(before) { root throws in
            #expect(chmod(root.appending("B.swift").string, 0o444) == 0)
            #expect(failure { try transaction(in: root).commit() }.contains("read-only"))
            #expect(try root.tree() == before)
        }
    }

    @Test func rollsBackWhenTheLastFileCannotBeReplaced() throws {
        try withProject(before) { root in
            var transaction = try transaction(in: root)
            transaction.move = { [move = transaction.move] in $1.name != "B.swift" && move($0, $1) }
            #expect(failure(of: transaction.commit).hasSuffix("nothing was changed"))
            #expect(try root.tree() == before)
        }
    }

    @Test func keepsTheOldTextIfEvenTheRollbackFails() throws {
        try withProject(before) { root in
            var transaction = try transaction(in: root)
            transaction.move = { [move = transaction.move] in
                $1.name == "A.swift" && $0.pathExtension == "new" && move($0, $1)
            }
            let message = failure(of: transaction.commit)
            let copy = try #require(root.tree().first { $0.value == before["A.swift"] })
            #expect(message.hasSuffix(copy.key))
            #expect(root.appending("New.swift").exists)
        }
    }

    @Test func writesNothingOutsideTheProject() throws {
        try withProject(["A.swift": "", "../Outside.swift": "old b"]) { root in
            try root.appending("B.swift").link(to: "../Outside.swift")
            #expect(failure { _ = try transaction(in: root) }.contains("it lies outside"))
        }
    }
}
