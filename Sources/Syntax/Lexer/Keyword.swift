/// A word that the grammar knows.
package enum Keyword: UInt8, CaseIterable, Sendable {
    case none

    // Reserved.
    case `as`, `associatedtype`, `break`, `case`, `catch`, `class`, `continue`, `default`, `defer`, `deinit`, `do`
    case `else`, `enum`, `extension`, `fallthrough`, `false`, `fileprivate`, `for`, `func`, `guard`, `if`, `import`
    case `in`, initializer, `inout`, `internal`, `is`, `let`, `nil`, `operator`, `precedencegroup`, `private`
    case `protocol`, `public`, `repeat`, `rethrows`, `return`, lowercaseSelf, `static`, `struct`, `subscript`
    case `super`, `switch`, `throw`, `throws`, `true`, `try`, `typealias`, `var`, `where`, `while`, wildcard

    // Contextual modifiers.
    case async, borrowing, consuming, convenience, distributed, dynamic, final, indirect, infix, isolated, lazy
    case mutating, nonisolated, nonmutating, open, optional, override, package, postfix, prefix, required, unowned
    case weak, underscoredLocal, underscoredConst, underscoredConsuming

    // Accessors.
    case get, set, willSet, didSet, read, modify, unsafeAddress, unsafeMutableAddress

    // Other contextual words.
    case actor, any, await, borrow, consume, copy, discard, each, macro, of, reasync, sending, some, unsafe, yield
    case underscoredOwned, underscoredShared, unknown

    // Attributes whose arguments are no expressions.
    case abi, attached, available, backDeployed, convention, derivative, differentiable, freestanding, inline
    case lifetime, objc, specialized, storageRestrictions, transpose

    // Only after `#`.
    case elseif, endif, unavailable

    var isReserved: Bool { self != .none && rawValue <= Keyword.wildcard.rawValue }
    var isAccessor: Bool { (Keyword.get.rawValue...Keyword.unsafeMutableAddress.rawValue).contains(rawValue) }

    var isBuiltInAttribute: Bool { (Keyword.abi.rawValue...Keyword.transpose.rawValue).contains(rawValue) }

    var isContextualModifier: Bool {
        (Keyword.async.rawValue...Keyword.underscoredConsuming.rawValue).contains(rawValue)
    }

    fileprivate var spelling: String {
        switch self {
        case .initializer: "init"
        case .lowercaseSelf: "self"
        case .wildcard: "_"
        case .read: "_read"
        case .modify: "_modify"
        case .underscoredConsuming: "__consuming"
        case .underscoredOwned: "__owned"
        case .underscoredShared: "__shared"
        case .underscoredLocal: "_local"
        case .underscoredConst: "_const"
        default: String(describing: self)
        }
    }
}

/// Finds a keyword by the hash that the lexer takes of each word anyway.
struct KeywordTable {
    static let shared = KeywordTable()
    private static var mask: Int { 1023 }

    private var slots = [(hash: UInt64, keyword: Keyword)](repeating: (0, .none), count: mask + 1)

    private init() {
        for keyword in Keyword.allCases where keyword != .none {
            let hash = NameHash(keyword.spelling).value
            var slot = Int(truncatingIfNeeded: hash >> 32) & Self.mask
            while slots[slot].keyword != .none { slot = (slot + 1) & Self.mask }
            slots[slot] = (hash, keyword)
        }
    }

    subscript(hash: NameHash) -> Keyword {
        var slot = Int(truncatingIfNeeded: hash.value >> 32) & Self.mask
        while slots[slot].keyword != .none, slots[slot].hash != hash.value { slot = (slot + 1) & Self.mask }
        return slots[slot].keyword
    }
}

/// Whether `name` can be written as a name without backticks.
package func isPlainIdentifier(_ name: String) -> Bool {
    guard let first = name.unicodeScalars.first, first == "_" || first.properties.isXIDStart else { return false }
    return name.unicodeScalars.allSatisfy(\.properties.isXIDContinue)
        && !KeywordTable.shared[NameHash(name)].isReserved
        && !["Self", "Any", "Type", "Protocol"].contains(name)
}
