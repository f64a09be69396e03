/// A case's `-- options --` section.
package struct Options: Sendable, Equatable {
    package var variant: String?
    package var name: String?
    package var members: [String]?
    package var target: String?
    package var swiftVersion = "5"
    package var compilerFlags: [String] = []
    package var isTypeChecked = true
    package var isRespelled = true

    package init() {}
}

extension Options {
    package init(parsing text: String) throws {
        self.init()
        for line in text.lines where !line.isEmpty {
            let groups = try line.groups(matching: #"^(\w+): *(\S.*?) *$"#).first ?? ["", "", ""]
            let (key, value) = (groups[1], groups[2])
            switch key {
            case "variant": variant = value
            case "name": name = value
            case "members": members = value.split(separator: " ").map(String.init)
            case "to": target = value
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
