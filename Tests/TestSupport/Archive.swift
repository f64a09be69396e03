/// Several files in one text, as Go's txtar has it: prose, then sections that each start with a `-- name --` line.
package struct Archive: Sendable, Equatable {
    package struct Section: Sendable, Equatable {
        package let name: String
        package var text: String

        package init(name: String, text: String) {
            self.name = name
            self.text = text
        }
    }

    package var prose = ""
    package var sections: [Section] = []

    package init(parsing text: String) {
        for line in text.lines {
            if line.count > 6, line.hasPrefix("-- "), line.hasSuffix(" --") {
                sections.append(Section(name: String(line.dropFirst(3).dropLast(3)), text: ""))
            } else if sections.isEmpty {
                prose += line + "\n"
            } else {
                sections[sections.count - 1].text += line + "\n"
            }
        }
    }

    package func textsByName() throws -> [String: String] {
        var texts: [String: String] = [:]
        for section in sections where texts.updateValue(section.text, forKey: section.name) != nil {
            throw TestFailure("There are two sections named `\(section.name)`.")
        }
        return texts
    }

    package var text: String {
        prose + sections.map { "-- \($0.name) --\n\($0.text)" }.joined()
    }
}
