import LanguageServer

/// One of carve's subcommands.
protocol Command {
    static var name: String { get }
    static var help: String { get }
    /// The options that stand alone, and those that take a value.
    static var flags: Set<String> { get }
    static var options: Set<String> { get }

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode
}

enum OutputFormat: String, CaseIterable {
    case text, json
}

enum ExitCode: Int32 {
    case success = 0
    /// Warnings were found, or the work was refused.
    case failure = 1
    /// The arguments or the settings are wrong.
    case misuse = 2
}

/// Why a command stops.
struct Failure: Error {
    let code: ExitCode
    let message: String
    /// Whether the command's help would tell what is wrong.
    private(set) var isAboutUsage = false

    init(_ message: String) {
        (code, self.message) = (.failure, message)
    }

    init(misuse message: String) {
        (code, self.message, isAboutUsage) = (.misuse, message, true)
    }

    init(badInput message: String) {
        (code, self.message) = (.misuse, message)
    }
}

private let overview = """
    carve finds massive UIKit view controllers and takes them apart.

    Usage:
      carve check [PATH...]           Report what is wrong with the controllers
      carve actions FILE[:LINE]       List the refactorings, and why some are refused
      carve members FILE              List a controller's members and features
      carve apply ID FILE[:LINE]      Apply a refactoring
      carve report [PATH]             Write a web page on what the controllers are made of
      carve lsp                       Serve an editor on standard input and output
      carve --version                 Print the version

    `carve COMMAND --help` tells more.
    """

/// Runs the command line `words`, which lacks the program's name.
func run(_ words: [String]) -> ExitCode {
    let commands: [any Command.Type] = [
        Check.self, ListActions.self, ListMembers.self, Apply.self, Report.self, Serve.self,
    ]
    let command = commands.first { $0.name == words.first }
    do throws(Failure) {
        if words.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) || words == ["help"] {
            try Terminal.output((command?.help ?? overview) + "\n")
        } else if let command {
            return try command.run(Arguments(words.dropFirst(), flags: command.flags, options: command.options))
        } else if words == ["--version"] {
            try Terminal.output("carve \(carveVersion)\n")
        } else {
            throw Failure(misuse: words.first.map { "unknown command `\($0)`" } ?? "a command is needed")
        }
        return .success
    } catch {
        let hint = "; see `carve \(command.map { $0.name + " " } ?? "")--help`"
        Terminal.note(error.message + (error.isAboutUsage ? hint : ""))
        return error.code
    }
}
