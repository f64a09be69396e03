/// A `carve apply` command for a person to paste into a shell.
struct ApplyCommandLine: CustomStringConvertible {
    let refactoring: String
    let path: String
    /// `Type` or `Type.member`, which stays valid when lines move.
    let symbol: String
    var options: [String] = []

    var description: String {
        let file = path.utf8.first == UInt8(ascii: "-") ? "./" + path : path
        let words = ["carve", "apply", refactoring, "\(file):\(symbol)"] + options
        return words.map(Self.quoted).joined(separator: " ")
    }

    /// It looks at scalars, since a combining mark would hide a quote from a search for characters.
    private static func quoted(_ word: String) -> String {
        let isPlain = word.unicodeScalars.allSatisfy {
            $0.isASCII && ($0.properties.isAlphabetic || "0123456789_-+./:".unicodeScalars.contains($0))
        }
        if isPlain, !word.isEmpty { return word }
        return "'" + word.unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
    }
}
