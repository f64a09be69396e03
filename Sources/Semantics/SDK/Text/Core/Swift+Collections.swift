extension SDK {
    static let swiftCollections = #"""
        // Arrays, sets, dictionaries and strings.
        @bridged @pure struct Array<Element>: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, ExpressibleByArrayLiteral, CustomStringConvertible, CustomDebugStringConvertible {
          typealias Index = Int; typealias SubSequence = ArraySlice<Element>; typealias Indices = Range<Int>; typealias Iterator = IndexingIterator<[Element]>; typealias ArrayLiteralElement = Element
          init(); init<S: Sequence>(_ elements: S) where S.Element == Element; @pure @traps init(repeating repeatedValue: Element, count: Int); init(arrayLiteral elements: Element...)
          @pure @traps subscript(index: Int) -> Element { get set }; @pure @traps subscript(bounds: Range<Int>) -> ArraySlice<Element> { get set }
          func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Element]; var capacity: Int { get }
        }
        extension Array: Equatable where Element: Equatable {}
        extension Array: Hashable where Element: Hashable {}
        extension Array: Sendable where Element: Sendable {}
        extension Array: Encodable where Element: Encodable {}
        extension Array: Decodable where Element: Decodable {}
        @pure struct ArraySlice<Element>: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, ExpressibleByArrayLiteral, CustomStringConvertible {
          typealias Index = Int; typealias SubSequence = ArraySlice<Element>; typealias Indices = Range<Int>; typealias ArrayLiteralElement = Element
          func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Element]
        }
        extension ArraySlice: Equatable where Element: Equatable {}
        @pure struct Set<Element: Hashable>: Collection, SetAlgebra, Hashable, ExpressibleByArrayLiteral, CustomStringConvertible, CustomDebugStringConvertible {
          struct Index: Comparable, Hashable {}; @pure struct Iterator: IteratorProtocol { mutating func next() -> Element? }
          typealias SubSequence = Slice<Set<Element>>; typealias Indices = DefaultIndices<Set<Element>>; typealias ArrayLiteralElement = Element
          init(); init(minimumCapacity: Int); init<S: Sequence>(_ sequence: S) where S.Element == Element; var isEmpty: Bool { get }; func contains(_ member: Element) -> Bool
          func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> Set<Element>; mutating func removeAll(keepingCapacity keepCapacity: Bool = false); mutating func popFirst() -> Element?
          @pure @traps @discardableResult mutating func removeFirst() -> Element; @pure @traps @discardableResult mutating func remove(at position: Index) -> Element
          func union<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element; mutating func formUnion<S: Sequence>(_ other: S) where S.Element == Element
          func intersection<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element; mutating func formIntersection<S: Sequence>(_ other: S) where S.Element == Element
          func subtracting<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element; mutating func subtract<S: Sequence>(_ other: S) where S.Element == Element
          func symmetricDifference<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element; func isDisjoint<S: Sequence>(with other: S) -> Bool where S.Element == Element
          func isSubset<S: Sequence>(of other: S) -> Bool where S.Element == Element; func isSuperset<S: Sequence>(of other: S) -> Bool where S.Element == Element
        }
        extension Set: Sendable where Element: Sendable {}
        extension Set: Encodable where Element: Encodable {}
        extension Set: Decodable where Element: Decodable {}
        @pure struct Dictionary<Key: Hashable, Value>: Collection, ExpressibleByDictionaryLiteral, CustomStringConvertible, CustomDebugStringConvertible {
          typealias Element = (key: Key, value: Value); typealias SubSequence = Slice<[Key: Value]>; typealias Indices = DefaultIndices<[Key: Value]>; struct Index: Comparable, Hashable {}
          struct Keys: Collection, Equatable {
            typealias Element = Key; typealias Index = Dictionary<Key, Value>.Index; typealias SubSequence = Slice<Keys>; typealias Indices = DefaultIndices<Keys>
          }
          struct Values: MutableCollection {
            typealias Element = Value; typealias Index = Dictionary<Key, Value>.Index; typealias SubSequence = Slice<Values>; typealias Indices = DefaultIndices<Values>
          }
          init(); init(minimumCapacity: Int); @pure @traps init<S: Sequence>(uniqueKeysWithValues keysAndValues: S) where S.Element == (Key, Value)
          init<S: Sequence>(_ keysAndValues: S, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows where S.Element == (Key, Value)
          init<S: Sequence>(grouping values: S, by keyForValue: (S.Element) throws -> Key) rethrows where Value == [S.Element]
          subscript(key: Key) -> Value? { get set }; subscript(key: Key, default defaultValue: @autoclosure () -> Value) -> Value { get set }
          var keys: Keys { get }; var values: Values; func index(forKey key: Key) -> Index?; func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Key: Value]
          func mapValues<T>(_ transform: (Value) throws -> T) rethrows -> [Key: T]; func compactMapValues<T>(_ transform: (Value) throws -> T?) rethrows -> [Key: T]
          @discardableResult mutating func updateValue(_ value: Value, forKey key: Key) -> Value?; @discardableResult mutating func removeValue(forKey key: Key) -> Value?
          mutating func removeAll(keepingCapacity keepCapacity: Bool = false); mutating func popFirst() -> Element?; mutating func reserveCapacity(_ minimumCapacity: Int)
          mutating func merge(_ other: [Key: Value], uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows
          mutating func merge<S: Sequence>(_ other: S, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows where S.Element == (Key, Value)
          func merging(_ other: [Key: Value], uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows -> [Key: Value]
          func merging<S: Sequence>(_ other: S, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows -> [Key: Value] where S.Element == (Key, Value)
        }
        extension Dictionary: Equatable where Value: Equatable {}
        extension Dictionary: Hashable where Value: Hashable {}
        extension Dictionary: Sendable where Key: Sendable, Value: Sendable {}
        extension Dictionary: Encodable where Key: Encodable, Value: Encodable {}
        extension Dictionary: Decodable where Key: Decodable, Value: Decodable {}
        struct KeyValuePairs<Key, Value>: RandomAccessCollection, ExpressibleByDictionaryLiteral {
          typealias Element = (key: Key, value: Value); typealias Index = Int; typealias SubSequence = Slice<KeyValuePairs<Key, Value>>; typealias Indices = Range<Int>
        }

        @pure protocol StringProtocol: BidirectionalCollection, Comparable, Hashable, ExpressibleByStringInterpolation, LosslessStringConvertible, TextOutputStream, TextOutputStreamable
        where Element == Character, Index == String.Index, SubSequence: StringProtocol {
          associatedtype UTF8View: Collection; associatedtype UTF16View: BidirectionalCollection; associatedtype UnicodeScalarView: BidirectionalCollection
          var utf8: UTF8View { get }; var utf16: UTF16View { get }; var unicodeScalars: UnicodeScalarView { get }
          func lowercased() -> String; func uppercased() -> String; func hasPrefix(_ prefix: String) -> Bool; func hasSuffix(_ suffix: String) -> Bool
        }
        @pure extension StringProtocol { func hasPrefix<Prefix: StringProtocol>(_ prefix: Prefix) -> Bool; func hasSuffix<Suffix: StringProtocol>(_ suffix: Suffix) -> Bool }
        @bridged @pure struct String: StringProtocol, RangeReplaceableCollection, CustomDebugStringConvertible, Codable, Sendable {
          typealias Element = Character; typealias SubSequence = Substring; typealias Indices = DefaultIndices<String>
          typealias StringLiteralType = String; typealias StringInterpolation = DefaultStringInterpolation
          @pure struct Index: Comparable, Hashable, Sendable { init<S: StringProtocol>(utf16Offset offset: Int, in s: S); func utf16Offset<S: StringProtocol>(in s: S) -> Int }
          struct UTF8View: BidirectionalCollection { typealias Element = UInt8; typealias Index = String.Index; typealias SubSequence = Substring.UTF8View }
          struct UTF16View: BidirectionalCollection { typealias Element = UInt16; typealias Index = String.Index; typealias SubSequence = Substring.UTF16View }
          struct UnicodeScalarView: BidirectionalCollection, RangeReplaceableCollection {
            typealias Element = Unicode.Scalar; typealias Index = String.Index; typealias SubSequence = Substring.UnicodeScalarView
          }
          init(); init(_ c: Character); init(_ substring: Substring); init(_ scalars: UnicodeScalarView); init(_ utf8: UTF8View); init(_ utf16: UTF16View)
          init<T: LosslessStringConvertible>(_ value: T); init<S: Sequence>(_ characters: S) where S.Element == Character; init<T: BinaryInteger>(_ value: T, radix: Int = 10, uppercase: Bool = false)
          init<Subject>(describing instance: Subject); init<Subject>(reflecting subject: Subject); init(stringLiteral value: String); @volatile init(cString: UnsafePointer<CChar>)
          @pure @traps init(repeating repeatedValue: String, count: Int); @pure @traps init(repeating repeatedValue: Character, count: Int)
          init<C: Collection, Encoding: Unicode.Encoding>(decoding codeUnits: C, as sourceEncoding: Encoding.Type) where C.Element == Encoding.CodeUnit
          mutating func append(_ other: String); mutating func append(_ c: Character)
        }
        @pure struct Substring: StringProtocol, RangeReplaceableCollection, Sendable {
          typealias Element = Character; typealias Index = String.Index; typealias SubSequence = Substring; typealias Indices = DefaultIndices<Substring>
          typealias StringLiteralType = String; typealias StringInterpolation = DefaultStringInterpolation
          struct UTF8View: BidirectionalCollection { typealias Element = UInt8; typealias Index = String.Index; typealias SubSequence = Substring.UTF8View }
          struct UTF16View: BidirectionalCollection { typealias Element = UInt16; typealias Index = String.Index; typealias SubSequence = Substring.UTF16View }
          struct UnicodeScalarView: BidirectionalCollection { typealias Element = Unicode.Scalar; typealias Index = String.Index; typealias SubSequence = Substring.UnicodeScalarView }
          init(_ content: String); let base: String; func filter(_ isIncluded: (Character) throws -> Bool) rethrows -> String
        }
        @pure struct Character: ExpressibleByExtendedGraphemeClusterLiteral, Comparable, Hashable, CustomStringConvertible, Sendable {
          @pure @traps init(_ s: String); init(_ content: Unicode.Scalar); func lowercased() -> String; func uppercased() -> String; let unicodeScalars: String.UnicodeScalarView
          let isASCII, isLetter, isNumber, isWholeNumber, isHexDigit, isWhitespace, isNewline, isUppercase, isLowercase, isPunctuation, isSymbol, isCurrencySymbol: Bool
          let asciiValue: UInt8?; let wholeNumberValue, hexDigitValue: Int?
        }
        struct StaticString: ExpressibleByStringLiteral, CustomStringConvertible, Sendable { typealias StringLiteralType = StaticString }
        protocol _UnicodeEncoding { associatedtype CodeUnit }
        enum Unicode {
          typealias Encoding = _UnicodeEncoding; enum UTF8: _UnicodeEncoding { typealias CodeUnit = UInt8 }; enum UTF16: _UnicodeEncoding { typealias CodeUnit = UInt16 }
          @pure struct Scalar: ExpressibleByUnicodeScalarLiteral, Comparable, Hashable, LosslessStringConvertible, Sendable {
            struct Properties { let isEmoji, isEmojiPresentation, isAlphabetic, isWhitespace: Bool }
            init(_ v: UInt8); init?(_ v: UInt16); init?(_ v: UInt32); init?(_ v: Int); let value: UInt32; let isASCII: Bool; let properties: Properties
          }
        }
        typealias UnicodeScalar = Unicode.Scalar; typealias UTF8 = Unicode.UTF8; typealias UTF16 = Unicode.UTF16
        """#
}
