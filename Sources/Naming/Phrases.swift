extension String {
    private static let verbs: Set = [
        "add", "adjust", "animate", "apply", "build", "calculate", "can", "check", "clear", "compute", "configure",
        "convert", "copy",
        "create", "decode", "delete", "determine", "fetch", "filter", "find", "fire", "format", "generate", "get",
        "handle", "has", "hide", "is",
        "layout", "load", "log", "make", "mark", "open", "parse", "perform", "prepare", "refresh", "register", "reload",
        "remove", "report", "request",
        "reset", "save", "send", "set", "setup", "should", "show", "sort", "style", "toggle", "track", "update",
        "validate",
    ]
    private static let prepositions: Set = ["at", "by", "for", "from", "in", "of", "on", "to", "using", "with"]

    package var isVerb: Bool { Self.verbs.contains(self) }
    package var isPreposition: Bool { Self.prepositions.contains(lowercased()) }

    /// `make`, `URL` and `Title` for `makeURLTitle`.
    package var camelCaseWords: [String] {
        let characters = Array(self)
        return characters.indices.reduce(into: []) { words, index in
            let startsWord =
                index == 0
                || (characters[index].isUppercase
                    && (!characters[index - 1].isUppercase
                        || (index + 1 < characters.count && characters[index + 1].isLowercase)))
            if startsWord { words.append("") }
            words[words.count - 1].append(characters[index])
        }
    }

    /// A method's name without what its receiver says already: `title` for `titleForRow` on a `TableRow`.
    package func dropping(typeName type: String) -> String {
        var words = droppingLastPreposition.camelCaseWords
        if let last = words.lastIndex(where: \.isPreposition), last > 0,
            !["can", "has", "is"].contains(words[last - 1]), type.hasSuffix(words[(last + 1)...].joined())
        {
            words.removeSubrange(last...)
        }
        let own = type.camelCaseWords.map { $0.lowercased() }
        if words.count > own.count + 1, words.map({ $0.lowercased() }).starts(with: own) {
            words.removeFirst(own.count + (words[own.count] == "To" ? 1 : 0))
        }
        return words.joined().lowercasingFirst
    }

    /// `title` for `titleFor`.
    package var droppingLastPreposition: String {
        let words = camelCaseWords
        return words.count > 1 && words.last?.isPreposition == true ? words.dropLast().joined() : self
    }
}
