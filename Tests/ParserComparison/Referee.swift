import SwiftParser
import SwiftSyntax

/// Outlines a file as SwiftParser sees it.
final class Referee: SyntaxAnyVisitor {
    private var outline = Outline()

    /// Nil if SwiftParser rejects the file.
    static func outline(of bytes: [UInt8]) -> Outline? {
        let file = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
        guard !file.hasError else { return nil }
        let referee = Referee(viewMode: .sourceAccurate)
        referee.walk(file)
        return referee.outline
    }

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        if node.keyPathInParent == \IfConfigClauseSyntax.condition { return .skipChildren }
        if let kind = Self.declarationKinds[node.kind] {
            outline.declarations.insert(Fact(kind: kind, range: node.byteRange))
        }
        switch node.as(SyntaxEnum.self) {
        case .attribute(let attribute) where isBuiltInAttribute(attribute.attributeName.trimmedDescription):
            return .skipChildren
        case .codeBlockItem(let item) where !item.item.is(IfConfigDeclSyntax.self): add("statement", item.item)
        case .enumCaseElement(let element):
            let last = element.children(viewMode: .sourceAccurate).last { $0.id != element.trailingComma?.id } ?? node
            let range = node.byteRange.lowerBound..<last.byteRange.upperBound
            outline.declarations.insert(Fact(kind: "enumCaseElement", range: range))
        case .closureExpr: add("closure", node)
        case .functionCallExpr: add("call", node)
        case .subscriptCallExpr: add("subscript", node)
        case .identifierPattern: add("bound name", node)
        case .functionParameter(let parameter): add("bound name", parameter.secondName ?? parameter.firstName)
        case .closureParameter(let parameter): add("bound name", parameter.secondName ?? parameter.firstName)
        case .closureShorthandParameter(let parameter): add("bound name", parameter.name)
        case .accessorParameters(let parameter): add("bound name", parameter.name)
        case .closureCapture(let capture): add("bound name", capture.name)
        case .declReferenceExpr(let reference) where reference.isUnqualifiedName:
            // To carve, `Module::name` is a member of the module.
            add("reference", reference.firstToken(viewMode: .sourceAccurate) ?? reference.baseName)
        case .keyPathExpr(let keyPath): addParts(of: keyPath)
        default: break
        }
        return .visitChildren
    }

    /// To carve, a key path holds an expression, whose root is a reference.
    private func addParts(of keyPath: KeyPathExprSyntax) {
        for part in keyPath.components where part.component.is(KeyPathSubscriptComponentSyntax.self) {
            let start = keyPath.root?.byteRange.lowerBound ?? keyPath.components.byteRange.lowerBound
            outline.details.insert(Fact(kind: "subscript", range: start..<part.byteRange.upperBound))
        }
        let name = keyPath.root?.tokens(viewMode: .sourceAccurate).first { !["[", "("].contains($0.text) }
        if let name, name.text != "Any" { add("reference", name) }
    }

    private func add(_ kind: String, _ node: some SyntaxProtocol) {
        outline.details.insert(Fact(kind: kind, range: node.byteRange))
    }

    private static let declarationKinds: [SyntaxKind: String] = [
        .importDecl: "importDeclaration", .classDecl: "classDeclaration", .structDecl: "structDeclaration",
        .enumDecl: "enumDeclaration", .protocolDecl: "protocolDeclaration", .actorDecl: "actorDeclaration",
        .extensionDecl: "extensionDeclaration", .typeAliasDecl: "typeAliasDeclaration",
        .associatedTypeDecl: "associatedTypeDeclaration", .functionDecl: "functionDeclaration",
        .initializerDecl: "initializerDeclaration", .deinitializerDecl: "deinitializerDeclaration",
        .subscriptDecl: "subscriptDeclaration", .variableDecl: "variableDeclaration",
        .enumCaseDecl: "enumCaseDeclaration", .operatorDecl: "operatorDeclaration",
        .precedenceGroupDecl: "precedenceGroupDeclaration", .macroDecl: "macroDeclaration",
        .macroExpansionDecl: "macroExpansionDeclaration", .accessorDecl: "accessor",
    ]
}

extension SyntaxProtocol {
    fileprivate var byteRange: Range<Int> {
        positionAfterSkippingLeadingTrivia.utf8Offset..<endPositionBeforeTrailingTrivia.utf8Offset
    }
}

extension DeclReferenceExprSyntax {
    fileprivate var isUnqualifiedName: Bool {
        if case .binaryOperator = baseName.tokenKind { return false }
        return keyPathInParent != \MemberAccessExprSyntax.declName
            && keyPathInParent != \KeyPathPropertyComponentSyntax.declName
    }
}
