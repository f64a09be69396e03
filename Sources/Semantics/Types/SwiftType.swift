import Syntax

/// A type as a tree. Two are equal if they are the same type, however they were written.
package struct SwiftType: Hashable, Sendable {
    package indirect enum Form: Hashable, Sendable {
        /// A declaration in sight, with the generic arguments of the types around it and then its own.
        case nominal(Node, [SwiftType])
        /// A name that the code uses and nothing in sight declares, so a library's.
        case foreign(String, [SwiftType])
        case optional(SwiftType)
        case tuple([Element])
        case function([SwiftType], SwiftType, Traits)
        case metatype(SwiftType)
        /// With no parts, it is `Any`.
        case composition([SwiftType])
        /// A generic parameter, a `some` type, or the `Self` of that protocol or class.
        case parameter(Node)
        /// An associated type of a parameter.
        case member(SwiftType, String)
        case unknown
    }

    package struct Element: Hashable, Sendable {
        package let label: String?
        package let type: SwiftType
    }

    /// What a function's type says besides its parameters and result.
    package struct Traits: OptionSet, Hashable, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        package static let isAsync = Traits(rawValue: 1)
        package static let canThrow = Traits(rawValue: 2)
        package static let isOnMainActor = Traits(rawValue: 4)
        package static let isSendable = Traits(rawValue: 8)
        /// A parameter has a word before its type, such as `inout` or `@escaping`, which only the source's text keeps.
        static let hasQualifiedParameter = Traits(rawValue: 16)
        /// The system calls it on the main thread, which its real type need not say.
        static let isCalledOnMain = Traits(rawValue: 32)
    }

    package let form: Form
    /// Where the source spells this very type, which is how it is best printed.
    package internal(set) var written: Node?
    package internal(set) var isImplicitlyUnwrapped = false
    /// The result of an initializer that is not in sight, which may be able to fail.
    var mayBeOptional = false

    init(_ form: Form) {
        self.form = form
    }

    static let unknown = SwiftType(.unknown)
    static let void = SwiftType(.tuple([]))
    static let any = SwiftType(.composition([]))
    static let anyObject = SwiftType(.foreign("AnyObject", []))

    /// A type of the SDK, by its qualified name.
    static func system(_ name: String, _ arguments: SwiftType...) -> SwiftType {
        SDK.library.index.types[name]?.first.map { SwiftType(.nominal($0.node, arguments)) } ?? .unknown
    }

    package static func == (left: Self, right: Self) -> Bool { left.form == right.form }

    package func hash(into hasher: inout Hasher) { hasher.combine(form) }

    // MARK: Parts

    package var declaration: Node? {
        if case .nominal(let declaration, _) = form { declaration } else { nil }
    }

    package var arguments: [SwiftType] {
        switch form {
        case .nominal(_, let arguments), .foreign(_, let arguments): arguments
        default: []
        }
    }

    /// What an optional holds.
    package var wrapped: SwiftType? {
        if case .optional(let wrapped) = form { wrapped } else { nil }
    }

    /// This type without any optional around it.
    package var nonOptional: SwiftType { wrapped?.nonOptional ?? self }

    /// What a metatype is the type of.
    package var instance: SwiftType? {
        if case .metatype(let instance) = form { instance } else { nil }
    }

    package var signature: (parameters: [SwiftType], result: SwiftType, traits: Traits)? {
        if case .function(let parameters, let result, let traits) = form { (parameters, result, traits) } else { nil }
    }

    package var isUnknown: Bool { form == .unknown }

    package var isVoid: Bool { self == .void }

    /// Whether every part of it is known.
    package var isComplete: Bool { !contains { $0.isUnknown || $0.mayBeOptional } }

    /// Whether it has a generic parameter, or `Self`, in it.
    package var isOpen: Bool { contains { $0.parameter != nil } }

    /// Whether this is the SDK's type of that qualified name.
    package func isSystem(_ name: String) -> Bool { declaration != nil && declaration == Self.system(name).declaration }

    var parts: [SwiftType] {
        switch form {
        case .nominal(_, let parts), .foreign(_, let parts), .composition(let parts): parts
        case .optional(let part), .metatype(let part), .member(let part, _): [part]
        case .tuple(let elements): elements.map(\.type)
        case .function(let parameters, let result, _): parameters + [result]
        case .parameter, .unknown: []
        }
    }

    package func contains(where isWanted: (SwiftType) -> Bool) -> Bool {
        isWanted(self) || parts.contains { $0.contains(where: isWanted) }
    }

    // MARK: Other types from this one

    var optional: SwiftType { isUnknown ? self : SwiftType(.optional(self)) }

    /// What `?.` and `try?` give, which add no second optional.
    var flatOptional: SwiftType { wrapped == nil ? certain.optional : plain }

    /// The type of a variable that takes this value, which is never implicitly unwrapped.
    package var plain: SwiftType { isImplicitlyUnwrapped ? wrapped?.optional ?? self : self }

    /// This type, but spelled out if it is an alias of a function.
    package var showingFunction: SwiftType {
        var type = self
        if signature != nil, written?.kind != .functionType { type.written = nil }
        return type
    }

    /// This type, where its use shows that it is no optional. A library's name may still be a function's.
    var certain: SwiftType {
        var type = self
        if declaration != nil { type.mayBeOptional = false }
        return type
    }

    /// The same form with other parts, in the order of `parts`.
    func with(parts new: [SwiftType]) -> SwiftType {
        var type: SwiftType =
            switch form {
            case .nominal(let declaration, _): SwiftType(.nominal(declaration, new))
            case .foreign(let name, _): SwiftType(.foreign(name, new))
            case .composition: SwiftType(.composition(new))
            case .optional: SwiftType(.optional(new[0]))
            case .metatype: SwiftType(.metatype(new[0]))
            case .member(_, let name): SwiftType(.member(new[0], name))
            case .tuple(let elements): SwiftType(.tuple(zip(elements, new).map { Element(label: $0.label, type: $1) }))
            case .function(_, _, let traits): SwiftType(.function(new.dropLast(), new[new.count - 1], traits))
            case .parameter, .unknown: self
            }
        (type.isImplicitlyUnwrapped, type.mayBeOptional) = (isImplicitlyUnwrapped, mayBeOptional)
        return type
    }

    /// This type with its unknown parts taken from another view of the same value.
    func completed(by other: SwiftType) -> SwiftType {
        guard !isUnknown else { return other.plain }
        guard !isComplete else { return self }
        if let wrapped, other.wrapped == nil { return with(parts: [wrapped.completed(by: other)]) }
        guard parts.count == other.parts.count, other.with(parts: parts) == self else { return self }
        return with(parts: zip(parts, other.parts).map { $0.completed(by: $1) })
    }
}

extension Sequence<SwiftType> {
    /// What all of these types have in common. Where they differ, it is unknown.
    var agreed: SwiftType {
        let all = Array(self)
        guard let first = all.first else { return .unknown }
        if all.allSatisfy({ $0 == first && $0.mayBeOptional == first.mayBeOptional }) { return first }
        guard all.allSatisfy({ $0.parts.count == first.parts.count && $0.with(parts: first.parts) == first }) else {
            return .unknown
        }
        return first.with(parts: first.parts.indices.map { index in all.map { $0.parts[index] }.agreed })
    }
}
