import Syntax
import Testing

struct ExpressionTests {
    @Test func operatorsStayFlat() {
        expect(
            "a = -b * c as? D ?? e",
            toBe: """
                sequence(identifier'a' binaryOperator'=' prefixOperation(identifier'b') binaryOperator'*' identifier'c'
                cast(namedType'D') binaryOperator'??' identifier'e')
                """)
        expect("a ? .b : c", toBe: "sequence(identifier'a' ternary(implicitMember'.b') identifier'c')")
        expect(
            "f(+, a...)",
            toBe: "call(identifier'f' argument(operatorReference'+') argument(postfixOperation(identifier'a')))")
    }

    @Test func suffixes() {
        expect(
            "self.a?[0]!\n.b()",
            toBe: """
                call(memberAccess(forceUnwrap(subscriptCall(optionalChain(memberAccess(selfExpression'self'))
                argument(literal'0')))))
                """)
        expect("a\n(b)\n[c]", toBe: "identifier'a' tuple(argument(identifier'b')) arrayLiteral(identifier'c')")
        expect("#selector(a(_:b:))", toBe: "macroExpansion(argument(compoundName(identifier'a')))")
        expect("Module::f()", toBe: "call(memberAccess(identifier'Module'))")
    }

    @Test func suffixesInsideDirectives() {
        let tree = parse("a\n#if A\n#if B\n.b()\n#endif\n#else\n.c\n#endif\n.d()")
        #expect(tree.root.items.map(\.calleeName) == ["d"])
        #expect(tree.errors.isEmpty)
    }

    @Test func anglesAreGenericArgumentsOrComparisons() {
        expect("A<B, C?>()", toBe: "call(specialization(identifier'A' namedType'B' optionalType(namedType'C')))")
        #expect(parse("f(a<b, c>d)").texts(of: .binaryOperator) == ["<", ">"])
        #expect(parse("a as B < c").texts(of: .binaryOperator) == ["<"])
    }

    @Test func closures() {
        expect(
            "f { @A @B [weak self, a = b] c, _ -> D in e } g: {}",
            toBe: """
                call(identifier'f' trailingClosure(closure(attribute'@A' attribute'@B'
                captureList(capture(modifier'weak' boundName'self') capture(boundName'a' initializerClause(identifier'b')))
                parameterClause(parameter(boundName'c') parameter(boundName'_')) returnClause(namedType'D')
                codeBlock(identifier'e'))) trailingClosure(closure(codeBlock'')))
                """)
        expect("{ [a] }", toBe: "closure(codeBlock(arrayLiteral(identifier'a')))")
        #expect(parse("{ (a: A, b) throws in }").texts(of: .boundName) == ["a", "b"])
    }

    @Test func literals() {
        expect(
            #"["a\(b, c: 1)": [:], nil: []]"#,
            toBe: """
                dictionaryLiteral(interpolatedString(argument(identifier'b') argument(literal'1'))
                dictionaryLiteral'[:]' literal'nil' arrayLiteral'[]')
                """)
        expect("[any ~Copyable]()", toBe: "call(arrayLiteral(typeExpression(qualifiedType(namedType'Copyable'))))")
    }

    @Test func keyPaths() {
        expect(#"\A.b"#, toBe: "keyPath(memberAccess(identifier'A'))")
        expect(#"\.a[0]"#, toBe: "keyPath(subscriptCall(implicitMember'.a' argument(literal'0')))")
        expect(#"\.[a: b]"#, toBe: "keyPath(subscriptCall(implicitMember'.' argument(identifier'b')))")
        expect(#"\.?.a"#, toBe: "keyPath(memberAccess(optionalChain(implicitMember'.')))")
    }

    @Test(arguments: ["try! a", "await a", "consume a", "borrow a", "unsafe a", "unsafe (a)", "repeat each a"])
    func effects(source: String) {
        #expect(parse(source).root.items.map(\.kind) == [.effectExpression])
        #expect(parse(source).texts(of: .identifier) == ["a"])
    }

    @Test func statementsAsValues() {
        let tree = parse("let a = if b { 1 } else { 2 }\nlet c = switch d { default: 3 }")
        #expect(tree.all(.patternBinding).map(\.initialValue?.kind) == [.ifExpression, .switchExpression])
    }
}
