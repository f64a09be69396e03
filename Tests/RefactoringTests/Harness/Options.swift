import TestSupport

/// A case's `-- options --` section.
struct Options: Sendable, Equatable {
    var variant: String?
    var name: String?
    var swiftVersion = "5"
    var compilerFlags: [String] = []
    var isTypeChecked = true
    var isRespelled = true
}

extension Options {
    init(parsing text: String) throws {
        self.init()
        for line in text.lines where !line.isEmpty {
            let groups = try line.groups(matching: #"^(\w+): *(\S.*?) *$"#).first ?? ["", "", ""]
            let (key, value) = (groups[1], groups[2])
            switch key {
            case "variant": variant = value
            case "name": name = value
            case "swift": swiftVersion = value
            case "flags": compilerFlags = value.split(separator: " ").map(String.init)
            case "typecheck", "spellings":
                guard try !value.groups(matching: #"^no \(.+\)$"#).isEmpty else {
                    throw TestFailure("Opting out needs a reason: `\(key): no (reason)`.")
                }
                if key == "typecheck" { isTypeChecked = false } else { isRespelled = false }
            default: throw TestFailure("`\(line)` is not an option.")
            }
        }
    }
}
