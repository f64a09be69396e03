/// What a node is. A comment lists the children where their order matters.
package enum NodeKind: UInt8, Sendable {
    // Declarations. Each starts with its attributes and modifiers.
    case importDeclaration, classDeclaration, structDeclaration, enumDeclaration, protocolDeclaration
    case actorDeclaration, extensionDeclaration, typeAliasDeclaration, associatedTypeDeclaration
    case functionDeclaration, initializerDeclaration, deinitializerDeclaration, subscriptDeclaration
    case variableDeclaration, enumCaseDeclaration, operatorDeclaration, precedenceGroupDeclaration
    case macroDeclaration, macroExpansionDeclaration

    // Types.
    /// A name, with its generic arguments as children.
    case namedType
    /// The base, then the generic arguments.
    case memberType
    case optionalType, unwrappedType, arrayType, dictionaryType, tupleType, compositionType
    /// A tuple of the parameters, then the result.
    case functionType
    /// A type after attributes or specifiers such as `inout` and `any`, or before `...`.
    case qualifiedType

    // Parts of declarations.
    case attribute, modifier, name, genericParameterClause, genericParameter, inheritanceClause, whereClause
    case memberBlock, parameterClause, returnClause, typeAnnotation, initializerClause, accessorBlock, accessor
    case enumCaseElement
    /// A name if the label differs, a bound name, a type annotation and an initializer clause.
    case parameter
    /// A pattern, then a type annotation, an initializer clause and an accessor block.
    case patternBinding
    /// `#if` to `#endif`, a clause for each branch. A clause holds its condition and then what it encloses.
    case conditionalBlock, conditionalClause, directiveCondition

    // Statements. Conditions come before the code block.
    case codeBlock, ifExpression, guardStatement, whileStatement, repeatStatement, doStatement, catchClause
    case deferStatement, returnStatement, throwStatement, jumpStatement, labeledStatement
    /// A pattern, the sequence, a filter and the code block.
    case forStatement
    /// The subject, then the cases. A case holds patterns and filters, then a code block without braces.
    case switchExpression, switchCase
    /// `let x = y` or `let x` as a condition.
    case optionalBinding
    /// `case pattern = value`.
    case matchingCondition
    case availabilityCondition

    // Patterns. Others are expressions.
    /// A name where it is declared.
    case boundName
    case bindingPattern, wildcard

    // Expressions.
    case identifier, selfExpression, superExpression, literal, interpolatedString, arrayLiteral, dictionaryLiteral
    case tuple, operatorReference, typeExpression, keyPath, macroExpansion
    /// `.name` with no base.
    case implicitMember
    /// Each starts with the expression that it follows.
    case memberAccess, call, subscriptCall, optionalChain, forceUnwrap, postfixOperation, specialization
    /// `f(_:x:)`.
    case compoundName
    /// A value with its label, in a call, a subscript or a tuple.
    case argument, trailingClosure
    case prefixOperation
    /// An operand after `try`, `await` or the like.
    case effectExpression
    /// Operands with binary operators, casts and the middles of ternaries between them, without precedence.
    case sequence, binaryOperator, cast, ternary
    /// A capture list, parameters, a return clause and a code block without braces.
    case closure, captureList
    /// A modifier, a bound name and an initializer clause.
    case capture

    case sourceFile
    /// Tokens that fit nowhere or, if it is empty, the place of one that is missing.
    case error

    package var isDeclaration: Bool { rawValue <= NodeKind.macroExpansionDeclaration.rawValue }

    var isPartOfDeclaration: Bool {
        (NodeKind.attribute.rawValue...NodeKind.patternBinding.rawValue).contains(rawValue)
    }

    package var isType: Bool { (NodeKind.namedType.rawValue...NodeKind.qualifiedType.rawValue).contains(rawValue) }

    /// Whether this declares a class, structure, enumeration, protocol or actor.
    package var isNominalType: Bool {
        (NodeKind.classDeclaration.rawValue...NodeKind.actorDeclaration.rawValue).contains(rawValue)
    }
}
