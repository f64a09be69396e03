// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "carve",
    platforms: [.macOS(.v13)],
    products: [.executable(name: "carve", targets: ["carve"])],
    // A target lists every module that it imports, since only a change in a direct dependency rebuilds it.
    targets: [
        .executableTarget(
            name: "carve",
            dependencies: [
                "Controllers", "Diagnostics", "Editing", "JSONRPC", "LanguageServer", "Naming", "Refactorings",
                "Semantics",
                "SourceText",
                "Syntax", "Workspace",
            ]),
        .target(
            name: "LanguageServer",
            dependencies: [
                "Controllers", "Diagnostics", "Editing", "JSONRPC", "Moves", "Naming", "Refactorings", "Semantics",
                "SourceText", "Syntax", "Workspace",
            ]),
        .target(
            name: "Refactorings",
            dependencies: [
                "Controllers", "Diagnostics", "Editing", "Moves", "Naming", "Semantics", "SourceText", "Syntax",
                "Workspace",
                "XcodeFiles",
            ]),
        .target(
            name: "Moves",
            dependencies: [
                "Controllers", "Editing", "Naming", "Semantics", "SourceText", "Syntax", "Workspace", "XcodeFiles",
            ]),
        .target(
            name: "Diagnostics",
            dependencies: ["Controllers", "Naming", "Semantics", "SourceText", "Syntax", "Workspace"]),
        .target(
            name: "Controllers",
            dependencies: ["Naming", "Semantics", "SourceText", "Syntax", "Workspace", "XcodeFiles"]),
        .target(
            name: "Editing",
            dependencies: ["Controllers", "Naming", "Semantics", "SourceText", "Syntax", "Workspace", "XcodeFiles"]),
        .target(name: "Naming", dependencies: ["SourceText", "Syntax"]),
        .target(name: "Semantics", dependencies: ["Naming", "SourceText", "Syntax", "Workspace", "XcodeFiles"]),
        .target(name: "Workspace", dependencies: ["JSONRPC", "SourceText", "Syntax", "XcodeFiles"]),
        .target(name: "XcodeFiles", dependencies: ["SourceText"]),
        .target(name: "Syntax", dependencies: ["SourceText"]),
        .target(name: "SourceText"),
        .target(name: "JSONRPC"),
        .target(
            name: "TestSupport",
            dependencies: ["Controllers", "Editing", "Refactorings", "Semantics", "SourceText", "Workspace"],
            path: "Tests/TestSupport"),
        .testTarget(
            name: "BehaviorTests",
            dependencies: ["Controllers", "Editing", "Refactorings", "SourceText", "TestSupport", "Workspace"],
            exclude: ["Cases", "Hazards/README.md", "Hazards/Templates", "UIKit"]),
        .testTarget(name: "CommandLineTests", dependencies: ["JSONRPC", "SourceText", "TestSupport", "carve"]),
        .testTarget(
            name: "ControllersTests", dependencies: ["Controllers", "Semantics", "Syntax", "TestSupport", "Workspace"]),
        .testTarget(
            name: "DiagnosticsTests",
            dependencies: ["Controllers", "Diagnostics", "Semantics", "SourceText", "TestSupport", "Workspace"]),
        .testTarget(
            name: "EditingTests",
            dependencies: ["Editing", "Semantics", "SourceText", "Syntax", "TestSupport", "Workspace"]),
        .testTarget(name: "JSONRPCTests", dependencies: ["JSONRPC"]),
        .testTarget(
            name: "LanguageServerTests",
            dependencies: ["Diagnostics", "JSONRPC", "LanguageServer", "SourceText", "TestSupport"]),
        .testTarget(
            name: "MovesTests",
            dependencies: ["Controllers", "Moves", "Semantics", "SourceText", "TestSupport", "Workspace"]),
        .testTarget(
            name: "RefactoringTests",
            dependencies: [
                "Controllers", "Editing", "Refactorings", "Semantics", "SourceText", "TestSupport", "Workspace",
            ],
            exclude: ["Cases"]),
        .testTarget(
            name: "SemanticsTests", dependencies: ["Semantics", "SourceText", "Syntax", "TestSupport", "Workspace"]),
        .testTarget(name: "SourceTextTests", dependencies: ["SourceText"]),
        .testTarget(name: "SyntaxTests", dependencies: ["SourceText", "Syntax", "TestSupport"]),
        .testTarget(
            name: "WorkspaceTests", dependencies: ["JSONRPC", "SourceText", "TestSupport", "Workspace", "XcodeFiles"]),
        .testTarget(name: "XcodeFilesTests", dependencies: ["SourceText", "XcodeFiles"]),
    ]
)
