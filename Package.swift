// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "carve",
    platforms: [.macOS(.v13)],
    products: [.executable(name: "carve", targets: ["carve"])],
    targets: [
        .executableTarget(name: "carve", dependencies: ["LanguageServer"]),
        .target(name: "LanguageServer", dependencies: ["Refactorings", "Diagnostics", "JSONRPC"]),
        .target(name: "Refactorings", dependencies: ["Controllers"]),
        .target(name: "Diagnostics", dependencies: ["Controllers"]),
        .target(name: "Controllers", dependencies: ["Workspace"]),
        .target(name: "Workspace", dependencies: ["XcodeFiles", "Syntax", "JSONRPC"]),
        .target(name: "XcodeFiles", dependencies: ["SourceText"]),
        .target(name: "Syntax", dependencies: ["SourceText"]),
        .target(name: "SourceText"),
        .target(name: "JSONRPC"),
        .target(name: "TestSupport", dependencies: ["Workspace"], path: "Tests/TestSupport"),
        .testTarget(name: "RefactoringTests", dependencies: ["Refactorings", "TestSupport"], exclude: ["Cases"]),
        .testTarget(name: "SourceTextTests", dependencies: ["SourceText"]),
        .testTarget(name: "XcodeFilesTests", dependencies: ["XcodeFiles"]),
    ]
)
