import Syntax
import Testing

struct StatementTests {
    @Test func conditions() {
        expect(
            "if let a, case .b(let c) = d, #available(iOS 9, *) {} else if e {} else {}",
            toBe: """
                ifExpression(optionalBinding(boundName'a')
                matchingCondition(call(implicitMember'.b' argument(bindingPattern(boundName'c')))
                initializerClause(identifier'd')) availabilityCondition'#available(iOS 9, *)' codeBlock'{}'
                ifExpression(identifier'e' codeBlock'{}' codeBlock'{}'))
                """)
        expect(
            "guard let self = self else { throw a }",
            toBe: """
                guardStatement(optionalBinding(boundName'self' initializerClause(selfExpression'self'))
                codeBlock(throwStatement(identifier'a')))
                """)
    }

    @Test func loops() {
        expect(
            "outer: for try await a in b where c { continue outer }",
            toBe: """
                labeledStatement(forStatement(boundName'a' identifier'b' whereClause(identifier'c')
                codeBlock(jumpStatement'continue outer')))
                """)
        expect(
            "while a {}; repeat {} while b",
            toBe: "whileStatement(identifier'a' codeBlock'{}') repeatStatement(codeBlock'{}' identifier'b')")
    }

    @Test func switches() {
        expect(
            "switch a { case let (b, _) where c, is D: e\n@unknown default: break }",
            toBe: """
                switchExpression(identifier'a'
                switchCase(bindingPattern(tuple(argument(boundName'b') argument(wildcard'_'))) whereClause(identifier'c')
                cast(namedType'D') codeBlock(identifier'e')) switchCase(codeBlock(jumpStatement'break')))
                """)
    }

    @Test func casesInsideDirectives() throws {
        let tree = parse("switch a {\ncase 1: b\n#if A\n#elseif B\ncase 2: c\n#endif\n}")
        #expect(
            try tree.first(.switchExpression).children.map(\.kind) == [.identifier, .switchCase, .conditionalBlock])
        #expect(tree.errors.isEmpty)
    }

    @Test func errorHandling() {
        expect(
            "do { defer {} } catch let a as B {} catch {}",
            toBe: """
                doStatement(codeBlock(deferStatement(codeBlock'{}'))
                catchClause(bindingPattern(sequence(boundName'a' cast(namedType'B'))) codeBlock'{}')
                catchClause(codeBlock'{}'))
                """)
    }

    @Test func returnTakesAValueFromTheNextLineButNoStatement() {
        expect("return\na", toBe: "returnStatement(identifier'a')")
        #expect(parse("return\nif a {}").root.items.map(\.kind) == [.returnStatement, .ifExpression])
    }

    @Test(arguments: [
        ("if a { b }", 0), ("if a { b }\n(c)", 0), ("if a.f { $0 } { b }", 1), ("if a.f { $0 }.isEmpty {}", 1),
        ("if a.f { $0 }, b {}", 1), ("for a in b.f { $0 } where c {}", 1), ("guard a.f { $0 } else {}", 1),
        ("switch a { case 1: b } as C", 0),
    ])
    func bracesAfterACondition(source: String, closures: Int) {
        #expect(parse(source).all(.closure).count == closures)
        #expect(parse(source).errors.isEmpty)
    }

    @Test(arguments: [
        "open", "actor", "async", "copy", "get", "lazy", "optional", "some", "unsafe", "yield", "package", "borrow",
    ])
    func contextualKeywordsAreNames(word: String) {
        let tree = parse("let \(word) = 1\n\(word) = \(word)(\(word): \(word))\nlet a =\n\(word)\nvar b = \(word)&1")
        #expect(tree.texts(of: .identifier) == Array(repeating: word, count: 5))
        #expect(tree.errors.isEmpty)
    }
}
