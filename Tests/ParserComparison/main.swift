import Foundation

func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data("\(message)\n".utf8))
    exit(2)
}

func swiftFiles(at path: String) -> [String] {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else { fail("\(path) does not exist.") }
    guard isFolder.boolValue else { return [path] }
    guard let entries = FileManager.default.enumerator(atPath: path) else { fail("\(path) cannot be read.") }
    return entries.compactMap { entry in
        guard let name = entry as? String, name.hasSuffix(".swift") || name.hasSuffix(".swiftinterface"),
            entries.fileAttributes?[.type] as? FileAttributeType == .typeRegular
        else { return nil }
        return "\(path)/\(name)"
    }.sorted()
}

/// A count of files that pass one check.
struct Score: CustomStringConvertible {
    private(set) var passed = 0
    private(set) var total = 0

    mutating func record(faults: [String]) {
        total += 1
        if faults.isEmpty { passed += 1 }
        for fault in faults { print(fault) }
    }

    var description: String {
        "\(passed) of \(total)" + (total == 0 ? "" : String(format: " (%.3f%%)", 100 * Double(passed) / Double(total)))
    }
}

func contents(of path: String) -> [UInt8] {
    guard let data = FileManager.default.contents(atPath: path) else { fail("\(path) cannot be read.") }
    return Array(data)
}

let comparesSpeed = CommandLine.arguments.dropFirst().first == "--speed"
let paths = CommandLine.arguments.dropFirst(comparesSpeed ? 2 : 1).flatMap(swiftFiles)
if paths.isEmpty { fail("There is no Swift file to compare.") }
if comparesSpeed {
    printSpeeds(parsing: paths.map(contents))
    exit(0)
}

var (printing, declarations, details) = (Score(), Score(), Score())
var (lineCount, declarationCount, detailCount) = (0, 0, 0)
for path in paths {
    let comparison = Comparison(path: path, bytes: contents(of: path))
    lineCount += comparison.lineCount
    declarationCount += comparison.declarationCount
    detailCount += comparison.detailCount
    printing.record(faults: comparison.printingFaults)
    guard comparison.isAccepted else {
        print("\(path): note: SwiftParser rejects this file")
        continue
    }
    declarations.record(faults: comparison.declarationFaults)
    details.record(faults: comparison.detailFaults)
}

print(
    """
    \(paths.count) files, \(lineCount) lines; SwiftParser accepts \(declarations.total)
    Files that print back byte for byte: \(printing)
    Files with no error node and the same declarations: \(declarations), \(declarationCount) declarations
    Files with the same statements, closures, calls, bound names and references: \(details), \(detailCount) ranges
    """)
let isFaithful = [declarations, details].allSatisfy { $0.passed * 1000 >= $0.total * 999 }
exit(printing.passed == printing.total && isFaithful ? 0 : 1)
