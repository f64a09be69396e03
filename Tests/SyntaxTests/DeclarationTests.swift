import Syntax
import Testing

struct DeclarationTests {
    @Test func types() {
        expect(
            "@MainActor final class A<T: P>: B, C where T: Q {}",
            toBe: """
                classDeclaration(attribute(namedType'MainActor') modifier'final' name'A'
                genericParameterClause(genericParameter(name'T' namedType'P'))
                inheritanceClause(namedType'B' namedType'C') whereClause(namedType'T' namedType'Q') memberBlock'{}')
                """)
        expect(
            "enum A { case b(c: D), e = 1 }",
            toBe: """
                enumDeclaration(name'A' memberBlock(enumCaseDeclaration(enumCaseElement(name'b' tupleType(namedType'D'))
                enumCaseElement(name'e' initializerClause(literal'1')))))
                """)
    }

    @Test func functions() {
        expect(
            "func f(_ a: A, b: B = 1) async throws -> C {}",
            toBe: """
                functionDeclaration(name'f' parameterClause(parameter(name'_' boundName'a' typeAnnotation(namedType'A'))
                parameter(boundName'b' typeAnnotation(namedType'B') initializerClause(literal'1')))
                returnClause(namedType'C') codeBlock'{}')
                """)
        #expect(parse("func ==<T>(a: T, b: T) -> Bool").root.firstChild?.child(.name)?.text == "==")
    }

    @Test func variables() {
        expect(
            "var a: A = 1 { didSet {} }",
            toBe: """
                variableDeclaration(patternBinding(boundName'a' typeAnnotation(namedType'A')
                initializerClause(literal'1') accessorBlock(accessor(name'didSet' codeBlock'{}'))))
                """)
        expect(
            "var a: A { set(1) }",
            toBe: """
                variableDeclaration(patternBinding(boundName'a' typeAnnotation(namedType'A')
                accessorBlock(codeBlock(call(identifier'set' argument(literal'1'))))))
                """)
        #expect(parse("let (a, (b, _)) = x, c = y").texts(of: .boundName) == ["a", "b", "c"])
    }

    @Test(arguments: [
        ("var a: A { get async throws }", ["get"]),
        ("var a: A { mutating get {} nonmutating set(b) {} }", ["get", "set"]),
        ("var a: A { get\nset(b) }", ["get", "set"]),
        ("var a: A { _read { yield 0 } _modify { yield &b } }", ["_read", "_modify"]),
        ("var a = f() { init(b) {} get {} }", ["init", "get"]),
    ])
    func accessors(source: String, names: [String]) {
        #expect(parse(source).all(.accessor).map(\.name) == names)
        #expect(parse(source).errors.isEmpty)
    }

    @Test(arguments: [
        ("@testable import struct A.B", NodeKind.importDeclaration), ("struct A: ~Copyable {}", .structDeclaration),
        ("protocol A<B>: class {}", .protocolDeclaration), ("distributed actor A {}", .actorDeclaration),
        ("typealias A<B> = C<B>", .typeAliasDeclaration), ("associatedtype A: B = C", .associatedTypeDeclaration),
        ("required init?(a: A) {}", .initializerDeclaration), ("isolated deinit {}", .deinitializerDeclaration),
        ("static subscript(a: A) -> B { b }", .subscriptDeclaration), ("class func f() {}", .functionDeclaration),
        ("func f<each T>(_ a: repeat each T) throws(E)", .functionDeclaration),
        ("func f(\nfunc a: A,\nclass: B,\nin c: C,\n)", .functionDeclaration),
        ("nonisolated(unsafe) private(set) var a = 1", .variableDeclaration),
        ("@objc override\nfunc f() {}", .functionDeclaration),
        ("indirect case a(B)", .enumCaseDeclaration), ("infix operator <>: A", .operatorDeclaration),
        ("precedencegroup A { higherThan: B }", .precedenceGroupDeclaration),
        ("@attached(member, names: named(init(a:))) macro A() = #m(b)", .macroDeclaration),
        ("#Preview { A() }", .macroExpansionDeclaration),
        ("#if A\n#if B\n@objc\n#endif\n#else\n@c\n#endif\nfunc f() {}", .functionDeclaration),
    ])
    func member(source: String, kind: NodeKind) throws {
        let tree = parse("extension T {\n\(source)\n}")
        #expect(try tree.first(.extensionDeclaration).items.map(\.kind) == [kind])
        #expect(tree.errors.isEmpty)
    }

    @Test func onlyCustomAttributesReferToNames() {
        let tree = parse("@available(iOS, deprecated) @objc(a) @_spi(B) @Clamped(limit) @wrapped(other) var v = 1")
        #expect(tree.texts(of: .identifier) == ["limit", "other"])
    }

    @Test func conditionalBlocks() {
        expect(
            "#if A\na\n#elseif os(iOS)\n#else\nb\n#endif",
            toBe: """
                conditionalBlock(conditionalClause(directiveCondition'A' identifier'a')
                conditionalClause(directiveCondition'os(iOS)') conditionalClause(identifier'b'))
                """)
        #expect(parse("#if A &&\nB\na\n#endif").texts(of: .directiveCondition) == ["A &&\nB"])
    }

    @Test(arguments: [
        ("A.B<C>?", "optionalType(memberType(namedType'A' namedType'C'))"),
        ("[A: [B]]!", "unwrappedType(dictionaryType(namedType'A' arrayType(namedType'B')))"),
        ("A<B<C>>", "namedType(namedType(namedType'C'))"),
        ("any A & B", "qualifiedType(compositionType(namedType'A' namedType'B'))"),
        ("(a: A) async throws -> B", "functionType(tupleType(namedType'A') namedType'B')"),
        ("@escaping(A) -> B", "qualifiedType(functionType(tupleType(namedType'A') namedType'B'))"),
        ("@convention(c) () -> B", "qualifiedType(functionType(tupleType'()' namedType'B'))"),
        ("@custom(a) () -> B", "qualifiedType(functionType(tupleType'()' namedType'B'))"),
        ("@Module.Actor () -> B", "qualifiedType(functionType(tupleType'()' namedType'B'))"),
        ("Module::A", "memberType(namedType'Module')"),
        ("A<-1, [2 of B]>", "namedType(namedType'-1' arrayType(namedType'2' namedType'B'))"),
    ])
    func type(source: String, shape: String) {
        let tree = parse("typealias T = \(source)")
        #expect(tree.root.firstChild?.type?.shape == shape)
        #expect(tree.errors.isEmpty)
    }
}
