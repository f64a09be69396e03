import SourceText
import Syntax

/// Changes to a type that is spelled already.
extension String {
    /// This type, made optional.
    package var optional: String {
        hasPrefix("any ") || contains("&") || (contains("->") && !hasPrefix("[")) ? "(\(self))?" : self + "?"
    }

    /// This type without its `?` or `!`. A function's optional result is not the function's.
    package var nonOptional: String {
        (hasSuffix("?") || hasSuffix("!")) && (!contains("->") || dropLast().hasSuffix(")")) ? String(dropLast()) : self
    }

    /// This type or signature with each leading name replaced. Members after a dot and labels stay.
    package func replacingTypeNames(_ replacement: (String) -> String?) -> String {
        var result = ""
        var rest = self[...]
        while let first = rest.first {
            let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
            rest = rest.dropFirst(Swift.max(1, word.count))
            // A lowercase word is a type only where it is no label and no function's name.
            let next = rest.first { $0 != " " }
            let isName =
                result.last != "." && (first.isUppercase || !(next == ":" || next == "(" || next?.isLetter == true))
            result += word.isEmpty ? String(first) : (isName ? replacement(String(word)) : nil) ?? String(word)
        }
        return result
    }

    /// The `T` of `[T]`.
    package var arrayElementType: String? {
        guard hasPrefix("["), hasSuffix("]") else { return nil }
        var depth = 0
        let element = dropFirst().dropLast()
        for character in element {
            if "[(".contains(character) { depth += 1 } else if "])".contains(character) { depth -= 1 }
            if depth < 0 || (depth == 0 && character == ":") { return nil }
        }
        return String(element)
    }

    /// This type as a parameter's whose value is kept.
    package var escapingIfFunction: String {
        var type = SyntaxTree(parsing: SourceText("typealias T = \(self)")).root.firstChild?.type
        // Parentheses around one type mean nothing.
        while let outer = type, outer.kind == .tupleType, outer.firstChild == outer.lastChild,
            let inner = outer.firstChild
        {
            type = inner.kind.isType ? inner : inner.annotatedType ?? inner.lastChild
        }
        return type?.isFunctionType == true && !hasPrefix("@escaping") ? "@escaping " + self : self
    }

    /// This type as a variable without an annotation takes it, which is never implicitly unwrapped.
    package var plainlyOptional: String { hasSuffix("!") ? nonOptional.optional : self }
}
