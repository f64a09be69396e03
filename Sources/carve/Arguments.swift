/// A command's words, sorted into options and operands. A value follows its option as `--name X` or `--name=X`.
struct Arguments {
    private(set) var operands: [String] = []
    private(set) var flags: Set<String> = []
    private(set) var values: [String: String] = [:]

    init(_ words: ArraySlice<String>, flags knownFlags: Set<String>, options: Set<String>) throws(Failure) {
        var rest = words
        while let word = rest.popFirst() {
            let name = String(word.prefix { $0 != "=" })
            if word == "--" {
                operands += rest
                return
            } else if knownFlags.contains(word) {
                flags.insert(word)
            } else if options.contains(name) {
                let value = name == word ? rest.popFirst() : String(word.dropFirst(name.count + 1))
                guard let value, !value.isEmpty, !value.hasPrefix("--") else {
                    throw Failure(misuse: "`\(name)` needs a value")
                }
                values[name] = value
            } else if word.hasPrefix("-") {
                throw Failure(misuse: "unknown option `\(word)`")
            } else {
                operands.append(word)
            }
        }
    }

    /// An option's value, which must be one of a few words.
    func choice<Choice: CaseIterable & RawRepresentable<String>>(_ option: String, default usual: Choice)
        throws(Failure) -> Choice
    {
        guard let word = values[option] else { return usual }
        guard let choice = Choice(rawValue: word) else {
            let known = Choice.allCases.map(\.rawValue).joined(separator: ", ")
            throw Failure(misuse: "unknown \(option.dropFirst(2)) `\(word)` (there is: \(known))")
        }
        return choice
    }
}
