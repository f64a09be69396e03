import Controllers
import JSONRPC
import LanguageServer

/// The report as one HTML document.
///
/// Whatever comes from the project is in one block of JSON, which the script turns into text nodes and never into markup.
struct ReportPage {
    /// How every report starts, which tells it from another file.
    static let opening = "<!DOCTYPE html>\n<!-- carve report -->\n"

    let project: String
    let massiveLines: Int
    let profiles: [ControllerProfile]

    var html: String {
        Self.opening + """
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy"
              content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="generator" content="carve \(carveVersion)">
            <title>carve report</title>
            <style>
            \(Self.style)
            </style>
            </head>
            <body>
            <header>
              <h1 id="title">carve report</h1>
              <p id="totals" class="quiet"></p>
              <noscript>This page needs JavaScript.</noscript>
            </header>
            <search>
              <label>Filter <input id="filter" type="search" placeholder="Controller, path or member"></label>
              <label><input id="massive" type="checkbox"> Only massive</label>
              <label>Sort by <select id="order"></select></label>
              <label>Theme
                <select id="theme"><option>system</option><option>light</option><option>dark</option></select>
              </label>
            </search>
            <main>
              <div class="caption"><p id="count" class="quiet" role="status"></p><div id="legend"></div></div>
              <div id="controllers"></div>
            </main>
            <script id="data" type="application/json">\(data)</script>
            <script type="module">
            \(Self.scripts.joined(separator: "\n\n"))
            </script>
            </body>
            </html>

            """
    }

    private static let scripts = [
        dataScript, elementsScript, pictureScript, planScript, membersScript, detailsScript, listScript,
    ]

    /// Without a `<`, nothing in it can end its element.
    private var data: String {
        let json: JSON = [
            "project": .string(project.escapingControls), "massiveLines": .integer(massiveLines),
            "jobs": .array(Responsibility.allCases.map { .string($0.label) }),
            "controllers": .array(profiles.map(\.json)),
        ]
        let bytes = json.bytes.flatMap { $0 == UInt8(ascii: "<") ? Array(#"\u003c"#.utf8) : [$0] }
        return String(decoding: bytes, as: UTF8.self)
    }
}
