import Foundation
import JSONRPC
import SourceText
import Syntax
import XcodeFiles

/// Any bytes print back, and every node can be asked for its name and range.
private func fuzzSwift(_ bytes: [UInt8]) {
    let tree = SyntaxTree(parsing: SourceText(bytes: bytes))
    precondition(Printer.bytes(of: tree) == bytes)
    for node in tree.root.subtree {
        precondition(node.range.upperBound <= bytes.count)
        _ = (node.name, node.declaredNames, node.inheritedTypes)
    }
}

/// A project that is read can take a new file, and is still read then.
private func fuzzProject(_ bytes: [UInt8]) {
    let (path, text) = (FilePath("/App/Trails.xcodeproj/project.pbxproj"), SourceText(bytes: bytes))
    guard let project = try? XcodeProject(path: path, text: text) else { return }
    let edits = project.edits(adding: FilePath("/App/Trails/New.swift"), beside: FilePath("/App/Trails/Trail.swift"))
    precondition((try? XcodeProject(path: path, text: text.applying(edits))) != nil)
}

private func fuzzXML(_ bytes: [UInt8]) {
    let path = FilePath("/App/Main.storyboard")
    guard let document = try? InterfaceDocument(path: path, text: SourceText(bytes: bytes)) else { return }
    for object in document.objects {
        _ = (
            document.ancestors(of: object), document.rootView(of: object), document.edits(removing: object.connections)
        )
    }
}

/// The frames do not depend on how the bytes are split, and what carve writes as JSON it reads.
private func fuzzFraming(_ bytes: [UInt8]) {
    var (whole, split) = (FrameDecoder(sizeLimit: 1024), FrameDecoder(sizeLimit: 1024))
    let (frames, cut) = (whole.decode(bytes[...]), bytes.count / 2)
    precondition(frames == split.decode(bytes[..<cut]) + split.decode(bytes[cut...]))
    for body in frames.compactMap({ try? $0.get() }) + [bytes] {
        guard let json = try? JSON(parsing: body) else { continue }
        precondition((try? JSON(parsing: json.bytes)) != nil)
        _ = try? Message(json: json)
    }
}

private let parser = ProcessInfo.processInfo.environment["PARSER"]

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    let bytes = Array(UnsafeBufferPointer(start: start, count: count))
    switch parser {
    case "swift": fuzzSwift(bytes)
    case "project": fuzzProject(bytes)
    case "xml": fuzzXML(bytes)
    default: fuzzFraming(bytes)
    }
    return 0
}
