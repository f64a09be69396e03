import Syntax
import Testing

struct ViewTests {
    @Test func navigation() throws {
        let tree = parse("// A comment.\nf(a, b.c, d) // Another.")
        let (call, arguments) = (try tree.first(.call), tree.all(.argument))
        #expect(call.text == "f(a, b.c, d)")
        #expect(call.lineNumber == 2)
        #expect(call.lastChild == arguments[2])
        #expect(arguments[2].previousSibling == arguments[1])
        #expect(arguments[1].nextSibling == arguments[2])
        #expect(call.firstChild?.previousSibling == nil)
        #expect(try tree.first(.memberAccess).ancestors.map(\.kind) == [.argument, .call, .sourceFile])
        #expect(call.contains(arguments[0]) && !arguments[1].contains(arguments[0]))
    }

    @Test func searchByName() {
        let tree = parse("let `item` = a.item + $item + items // item\n\"item\"")
        #expect(tree.nodes(spelling: "item").map(\.kind) == [.boundName, .memberAccess, .identifier])
        #expect(!tree.mayMention(NameHash("absent")))
    }

    @Test func partsOfACall() throws {
        let call = try #require(parse("a?.b(1, c: 2) { 3 }").first(.call).asCall)
        #expect(call.receiver?.text == "a?")
        #expect(call.values.map(\.text) == ["1", "2", "{ 3 }"])
        #expect(call.value(labeled: "c")?.text == "2")
    }

    @Test func partsOfAClosure() throws {
        let closure = try #require(parse("f { [unowned self, weak a, b] in }").first(.closure).asClosure)
        #expect(closure.capturesSelfWeakly)
        #expect(closure.captures.map(\.isStrong) == [false, false, true])
    }

    @Test func markers() {
        let tree = parse("try a; try? b; try! c; d as E; d as? E; d as! E; d is E")
        #expect(tree.all(.effectExpression).map(\.tryMarker) == [.plain, .optional, .forced])
        #expect(tree.all(.cast).map(\.castMarker) == [.plain, .optional, .forced, nil])
    }

    @Test func functions() throws {
        let function = try parse("@objc private func f(_ a: A, for b: B, c: C = 1) throws -> () async -> D {}")
            .first(.functionDeclaration)
        #expect(function.fullName == "f(_:for:c:)")
        #expect(function.parameters.map(\.name) == ["a", "b", "c"])
        #expect(function.parameters.map(\.initialValue?.text) == [nil, nil, "1"])
        #expect(function.annotatedType?.text == "() async -> D")
        #expect(function.hasEffect(.throws) && !function.hasEffect(.async))
        #expect(function.hasAttribute("objc") && !function.hasAttribute("IBAction"))
        #expect(function.introducer.keyword == .func)
        #expect(function.body?.text == "{}")
    }

    @Test func variables() throws {
        let tree = parse("private(set) weak var a: A? { didSet {} }")
        let (variable, binding) = (try tree.first(.variableDeclaration), try tree.first(.patternBinding))
        #expect(variable.hasModifier(.weak) && !variable.hasModifier(.private))
        #expect(binding.name == "a")
        #expect(binding.accessor(.didSet) != nil && binding.accessor(.willSet) == nil)
    }

    @Test func types() throws {
        let declaration = try parse("extension A.B: @retroactive C.D<E>, F {}").first(.extensionDeclaration)
        #expect(declaration.type?.qualifiedName == "A.B")
        #expect(declaration.inheritedTypes.map(\.qualifiedName) == ["C.D", "F"])
    }

    @Test func comments() throws {
        let function = try parse("a // A.\n/* B /* b */ */\n/// C.\nfunc f() {}").first(.functionDeclaration)
        #expect(function.leadingComments.map(\.text) == ["/* B /* b */ */", "/// C."])
    }

    @Test func membership() {
        let tree = parse("private extension A.B { struct C { public let (a, b) = f { let c = 1 }, d = 2 } }")
        let variables = tree.all(.variableDeclaration)
        #expect(variables.map(\.declaredNames) == [["c"], ["a", "b", "d"]])
        #expect(variables.map(\.isLocal) == [true, false])
        #expect(variables.last?.enclosingTypeNames == ["A", "B", "C"])
        #expect(variables.last?.accessModifier?.text == "public")
        #expect(variables.last?.enclosingType?.isFilePrivate == true)
    }

    @Test func itemsSpanDirectives() throws {
        let tree = parse("class A {\n#if B\nfunc c()\n#elseif D || E\nfunc f()\n#else\nfunc g()\n#endif\nfunc h()\n}")
        let items = try tree.first(.classDeclaration).items
        #expect(items.map(\.name) == ["c", "f", "g", "h"])
        #expect(items.map(\.compilationConditions) == [["B"], ["!B && (D || E)"], ["!B && !(D || E)"], []])
    }

    @Test func calls() throws {
        let tree = parse("a.b?(c, d: &e) {} f: {}.g")
        let call = try tree.first(.call)
        #expect(call.calleeName == "b")
        #expect(call.arguments.map(\.label) == [nil, "d", nil, "f"])
        #expect(call.chainRoot.text == "a")
        #expect(call.chainEnd.name == "g")
        #expect(try tree.first(.memberAccess).enclosingCall == call)
        #expect(tree.all(.identifier).filter(\.isPassedInout).map(\.text) == ["e"])
        #expect(try parse("f(_:a:)").first(.compoundName).compoundLabels == [nil, "a"])
        #expect(parse("(try a!)").root.firstChild?.unwrapped.text == "a")
    }

    @Test func assignments() {
        let names = parse("{ a = b; c += d; e <= f; (g, h) = i }").all(.identifier)
        #expect(names.filter(\.isAssignmentTarget).map(\.text) == ["a", "c", "g", "h"])
        #expect(names.compactMap(\.assignedTarget?.text) == ["a", "(g, h)"])
        #expect(names.last?.enclosingStatement?.text == "(g, h) = i")
    }
}
