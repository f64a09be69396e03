import Diagnostics
import JSONRPC
import LanguageServer
import SourceText
import TestSupport
import Testing

/// The VS Code extension repeats a few of the server's facts.
struct ExtensionManifestTests {
    private func json(_ name: String) throws -> JSON {
        try JSON(parsing: Array(FilePath.packageRoot.appending("Editors/vscode/\(name)").read().utf8))
    }

    @Test func hasTheServersVersion() throws {
        #expect(try json("package.json")["version"].string == carveVersion)
    }

    @Test func theSchemaAndTheManualHaveEveryRule() throws {
        let codes = try json("carve.schema.json")["properties"]["rules"]["properties"].object?.keys.sorted()
        #expect(codes == Rules.codes.sorted())
        let rows = try FilePath.packageRoot.appending("docs/rules.md").read().groups(matching: #"^\| `([a-z-]+)` "#)
        #expect(rows.map { $0[1] } == Rules.codes)
    }
}
