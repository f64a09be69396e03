extension SDK {
    static let swiftBasics = #"""
        // Optionals, results, key paths, pointers and the global functions.
        enum Never: Error, Hashable, Comparable, Sendable {}
        @pure enum Optional<Wrapped>: ExpressibleByNilLiteral {
          case none, some(Wrapped); init(_ value: Wrapped); @pure @traps var unsafelyUnwrapped: Wrapped { get }; mutating func take() -> Wrapped?
          func map<U>(_ transform: (Wrapped) throws -> U) rethrows -> U?; func flatMap<U>(_ transform: (Wrapped) throws -> U?) rethrows -> U?
        }
        extension Optional: CustomDebugStringConvertible {}
        extension Optional: Equatable where Wrapped: Equatable {}
        extension Optional: Hashable where Wrapped: Hashable {}
        extension Optional: Sendable where Wrapped: Sendable {}
        extension Optional: Encodable where Wrapped: Encodable {}
        extension Optional: Decodable where Wrapped: Decodable {}
        @pure enum Result<Success, Failure: Error> {
          case success(Success), failure(Failure); func get() throws -> Success
          func map<New>(_ transform: (Success) -> New) -> Result<New, Failure>; func flatMap<New>(_ transform: (Success) -> Result<New, Failure>) -> Result<New, Failure>
          func mapError<New: Error>(_ transform: (Failure) -> New) -> Result<Success, New>; func flatMapError<New: Error>(_ transform: (Failure) -> Result<Success, New>) -> Result<Success, New>
        }
        @pure extension Result where Failure == any Error { init(catching body: () throws -> Success) }
        extension Result: Equatable where Success: Equatable, Failure: Equatable {}
        extension Result: Sendable where Success: Sendable {}
        @scalar @pure struct Bool: ExpressibleByBooleanLiteral, Hashable, Codable, LosslessStringConvertible, Sendable, CVarArg {
          typealias BooleanLiteralType = Bool; init(); init(_ value: Bool); init?(_ description: String); mutating func toggle(); @volatile static func random() -> Bool
        }
        @pure struct AnyHashable: Hashable, CustomStringConvertible { init<H: Hashable>(_ base: H); let base: Any }
        @pure struct Hasher { init(); mutating func combine<H: Hashable>(_ value: H); func finalize() -> Int }
        @pure struct ObjectIdentifier: Hashable, Comparable, Sendable, CustomDebugStringConvertible { init(_ x: AnyObject); init(_ x: Any.Type) }
        struct Mirror { typealias Child = (label: String?, value: Any); init(reflecting subject: Any); let children: AnyCollection<Child>; let subjectType: Any.Type; let superclassMirror: Mirror? }
        class AnyKeyPath: Hashable {}
        class PartialKeyPath<Root>: AnyKeyPath {}
        class KeyPath<Root, Value>: PartialKeyPath<Root> {}
        class WritableKeyPath<Root, Value>: KeyPath<Root, Value> {}
        class ReferenceWritableKeyPath<Root, Value>: WritableKeyPath<Root, Value> {}

        enum MemoryLayout<T> { static let size, stride, alignment: Int }
        struct OpaquePointer: Hashable {}
        struct UnsafeRawPointer: Hashable {}
        struct UnsafeMutableRawPointer: Hashable {}
        struct UnsafePointer<Pointee>: Hashable { @volatile var pointee: Pointee { get } }
        struct UnsafeMutablePointer<Pointee>: Hashable {
          @callsOut var pointee: Pointee { get nonmutating set }; static func allocate(capacity count: Int) -> UnsafeMutablePointer<Pointee>; func deallocate()
        }
        struct Unmanaged<Instance: AnyObject> {
          static func passUnretained(_ value: Instance) -> Unmanaged<Instance>; func takeUnretainedValue() -> Instance; func takeRetainedValue() -> Instance; func toOpaque() -> UnsafeMutableRawPointer
        }

        @pure func ?? <T>(optional: T?, defaultValue: @autoclosure () throws -> T) rethrows -> T
        @pure func ?? <T>(optional: T?, defaultValue: @autoclosure () throws -> T?) rethrows -> T?
        @pure func min<T: Comparable>(_ x: T, _ y: T) -> T; @pure func min<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T
        @pure func max<T: Comparable>(_ x: T, _ y: T) -> T; @pure func max<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T
        @pure func abs<T: Comparable & SignedNumeric>(_ x: T) -> T
        @pure func swap<T>(_ a: inout T, _ b: inout T)
        @pure func type<T>(of value: T) -> T.Type
        @pure func zip<Sequence1: Sequence, Sequence2: Sequence>(_ sequence1: Sequence1, _ sequence2: Sequence2) -> Zip2Sequence<Sequence1, Sequence2>
        @pure @traps func stride<T: Strideable>(from start: T, to end: T, by stride: T.Stride) -> StrideTo<T>
        @pure @traps func stride<T: Strideable>(from start: T, through end: T, by stride: T.Stride) -> StrideThrough<T>
        @pure @traps func repeatElement<T>(_ element: T, count n: Int) -> Repeated<T>
        func sequence<T>(first: T, next: @escaping (T) -> T?) -> UnfoldSequence<T, (T?, Bool)>
        @pure @traps func numericCast<T: BinaryInteger, U: BinaryInteger>(_ x: T) -> U
        @pure @traps func unsafeBitCast<T, U>(_ x: T, to type: U.Type) -> U
        func withExtendedLifetime<T, R>(_ x: T, _ body: () throws -> R) rethrows -> R
        @outputs func print(_ items: Any..., separator: String = " ", terminator: String = "\n")
        @outputs func debugPrint(_ items: Any..., separator: String = " ", terminator: String = "\n")
        @outputs @discardableResult func dump<T>(_ value: T, name: String? = nil, indent: Int = 0, maxDepth: Int = .max, maxItems: Int = .max) -> T
        @pure @traps func assert(_ condition: @autoclosure () -> Bool, _ message: @autoclosure () -> String = "", file: StaticString = #file, line: UInt = #line)
        @pure @traps func precondition(_ condition: @autoclosure () -> Bool, _ message: @autoclosure () -> String = "", file: StaticString = #file, line: UInt = #line)
        @pure @traps func assertionFailure(_ message: @autoclosure () -> String = "", file: StaticString = #file, line: UInt = #line)
        @pure @traps func preconditionFailure(_ message: @autoclosure () -> String = "", file: StaticString = #file, line: UInt = #line) -> Never
        @pure @traps func fatalError(_ message: @autoclosure () -> String = "", file: StaticString = #file, line: UInt = #line) -> Never
        """#
}
