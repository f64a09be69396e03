import JSONRPC
import SourceText

extension Settings {
    package static let fileName = ".carve.json"
    /// The newest format of the settings that this carve reads.
    static let formatVersion = 1
}

/// Lays settings from files and from the editor over each other, and collects what is wrong with them.
///
/// A source with a bad value counts for nothing. An unknown key is only named, as it may be meant for a newer carve.
struct SettingsReader {
    private struct BadValue: Error {
        let message: String

        init(_ key: String, mustBe expectation: String) {
            message = "`\(key)` must be \(expectation)"
        }

        init(message: String) {
            self.message = message
        }
    }

    private static var thresholds: [String: WritableKeyPath<Settings, Int>] {
        [
            "massive-controller": \.massiveControllerLines, "too-many-delegates": \.tooManyDelegates,
            "massive-app-delegate": \.massiveAppDelegateJobs,
        ]
    }

    private let ruleCodes: [String]
    private(set) var settings = Settings()
    /// Why a source counted for nothing.
    private(set) var faults: [Problem] = []
    private(set) var unknowns: [Problem] = []

    init(ruleCodes: [String]) {
        self.ruleCodes = ruleCodes
    }

    /// Reads the settings file in `folder`, if there is one.
    mutating func readFile(in folder: FilePath) {
        let path = folder.appending(Settings.fileName)
        guard FileSystem.status(of: path, followingLinks: false) != nil else { return }
        do {
            read(try Self.json(at: path), from: path)
        } catch {
            faults.append(Problem(path: path, line: error.line, message: error.cause))
        }
    }

    /// Reads the content of a file, or the editor's settings if there is no `path`.
    mutating func read(_ json: JSON, from path: FilePath?) {
        do {
            var (changed, unknown) = (settings, [String]())
            try apply(json, to: &changed, unknown: &unknown)
            settings = changed
            unknowns += unknown.map { Problem(path: path, message: $0) }
        } catch {
            faults.append(Problem(path: path, message: error.message))
        }
    }

    private static func json(at path: FilePath) throws(MalformedFile) -> JSON {
        let text = SourceText(bytes: try FileSystem.contents(of: path))
        try text.requireEightBits()
        do {
            return try JSON(parsingSettings: text.bytes)
        } catch {
            throw MalformedFile(line: error.line, cause: error.cause)
        }
    }

    private func apply(_ json: JSON, to settings: inout Settings, unknown: inout [String]) throws(BadValue) {
        guard json.object != nil else { throw BadValue(message: "the settings must be a JSON object") }
        try check(version: json["version"])
        for (key, value) in try members(of: json, at: "") {
            switch key {
            case "version", "$schema":
                break
            case "exclude":
                guard let patterns = value.array?.compactMap(\.string), patterns.count == value.array?.count else {
                    throw BadValue(key, mustBe: "an array of strings")
                }
                settings.exclude = patterns
            case "thresholds":
                for (code, value) in try members(of: value, at: key) {
                    guard let threshold = Self.thresholds[code] else {
                        unknown.append("unknown key `thresholds.\(code)`")
                        continue
                    }
                    guard let number = value.integer, number > 0 else {
                        throw BadValue("thresholds.\(code)", mustBe: "a whole number above 0")
                    }
                    settings[keyPath: threshold] = number
                }
            case "rules":
                for (code, value) in try members(of: value, at: key) {
                    guard ruleCodes.contains(code) else {
                        unknown.append("unknown diagnostic code `\(code)` in `rules`")
                        continue
                    }
                    settings.rules[code] = try level(value, at: "rules.\(code)")
                }
            case "baseline":
                try apply(baseline: value, to: &settings, unknown: &unknown)
            case "hover":
                settings.showsHover = try flag(value, at: key)
            case "codeLens":
                settings.showsCodeLens = try flag(value, at: key)
            default:
                unknown.append("unknown key `\(key)`")
            }
        }
    }

    private func apply(baseline: JSON, to settings: inout Settings, unknown: inout [String]) throws(BadValue) {
        for (key, value) in try members(of: baseline, at: "baseline") {
            switch key {
            case "path":
                guard let path = value.string, !path.isEmpty else {
                    throw BadValue("baseline.path", mustBe: "a file's path")
                }
                settings.baselinePath = path
            case "tolerance":
                guard let lines = value.integer, lines >= 0 else {
                    throw BadValue("baseline.tolerance", mustBe: "a whole number of lines")
                }
                settings.baselineTolerance = lines
            default:
                unknown.append("unknown key `baseline.\(key)`")
            }
        }
    }

    private func check(version: JSON) throws(BadValue) {
        guard version != .null else { return }
        guard let number = version.integer, number > 0 else {
            throw BadValue("version", mustBe: "a whole number above 0")
        }
        guard number <= Settings.formatVersion else {
            throw BadValue(
                message: "`version` \(number) needs a newer carve, as this one reads up to \(Settings.formatVersion)")
        }
    }

    private func flag(_ value: JSON, at key: String) throws(BadValue) -> Bool {
        guard let flag = value.bool else { throw BadValue(key, mustBe: "true or false") }
        return flag
    }

    private func level(_ value: JSON, at key: String) throws(BadValue) -> Settings.RuleLevel {
        if value == "off" { return .off }
        guard let severity = value.string.flatMap(Severity.init) else {
            throw BadValue(key, mustBe: #""error", "warning", "information", "hint" or "off""#)
        }
        return .on(severity)
    }

    /// The members that are set, in order. Editors send `null` for a setting that is not, and Lua `[]` for `{}`.
    private func members(of json: JSON, at key: String) throws(BadValue) -> [(key: String, value: JSON)] {
        guard let members = json == [] ? [:] : json.object else { throw BadValue(key, mustBe: "an object") }
        return members.filter { $0.value != .null }.sorted { $0.key < $1.key }
    }
}
