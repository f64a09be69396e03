extension SDK {
    static let swiftNumbers = #"""
        // Numbers and ranges.
        @pure protocol AdditiveArithmetic: Equatable {
          static var zero: Self { get }; static func + (lhs: Self, rhs: Self) -> Self; static func - (lhs: Self, rhs: Self) -> Self
          static func += (lhs: inout Self, rhs: Self); static func -= (lhs: inout Self, rhs: Self)
        }
        @pure protocol Numeric: AdditiveArithmetic, ExpressibleByIntegerLiteral {
          associatedtype Magnitude: Comparable, Numeric; init?<T: BinaryInteger>(exactly source: T); var magnitude: Magnitude { get }
          static func * (lhs: Self, rhs: Self) -> Self; static func *= (lhs: inout Self, rhs: Self)
        }
        @pure protocol SignedNumeric: Numeric { static prefix func - (operand: Self) -> Self; mutating func negate() }
        @pure protocol Strideable: Comparable { associatedtype Stride: SignedNumeric, Comparable; func distance(to other: Self) -> Stride; func advanced(by n: Stride) -> Self }
        @pure protocol BinaryInteger: Hashable, Numeric, CustomStringConvertible, Strideable {
          associatedtype Words: RandomAccessCollection; static var isSigned: Bool { get }; var words: Words { get }; var bitWidth: Int { get }; var trailingZeroBitCount: Int { get }
          @pure @traps init<T: BinaryInteger>(_ source: T); @pure @traps init<T: BinaryFloatingPoint>(_ source: T); init?<T: BinaryFloatingPoint>(exactly source: T)
          init<T: BinaryInteger>(truncatingIfNeeded source: T); init<T: BinaryInteger>(clamping source: T); func isMultiple(of other: Self) -> Bool; func signum() -> Self
          @pure @traps func quotientAndRemainder(dividingBy rhs: Self) -> (quotient: Self, remainder: Self)
          @pure @traps static func / (lhs: Self, rhs: Self) -> Self; @pure @traps static func /= (lhs: inout Self, rhs: Self)
          @pure @traps static func % (lhs: Self, rhs: Self) -> Self; @pure @traps static func %= (lhs: inout Self, rhs: Self); static prefix func ~ (x: Self) -> Self
          static func & (lhs: Self, rhs: Self) -> Self; static func | (lhs: Self, rhs: Self) -> Self; static func ^ (lhs: Self, rhs: Self) -> Self
          static func &= (lhs: inout Self, rhs: Self); static func |= (lhs: inout Self, rhs: Self); static func ^= (lhs: inout Self, rhs: Self)
          static func << <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self; static func <<= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS)
          static func >> <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self; static func >>= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS)
        }
        @pure extension BinaryInteger { init() }
        protocol SignedInteger: BinaryInteger, SignedNumeric {}
        protocol UnsignedInteger: BinaryInteger {}
        @pure protocol FixedWidthInteger: BinaryInteger, LosslessStringConvertible {
          static var max: Self { get }; static var min: Self { get }; static var bitWidth: Int { get }; var nonzeroBitCount: Int { get }; var leadingZeroBitCount: Int { get }
          var bigEndian: Self { get }; var littleEndian: Self { get }; var byteSwapped: Self { get }
          func addingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool); func subtractingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool)
          func multipliedReportingOverflow(by rhs: Self) -> (partialValue: Self, overflow: Bool)
        }
        @pure extension FixedWidthInteger {
          init?<S: StringProtocol>(_ text: S, radix: Int = 10)
          @volatile @traps static func random(in range: Range<Self>) -> Self; @volatile static func random(in range: ClosedRange<Self>) -> Self
        }
        enum FloatingPointSign: Hashable, Sendable { case plus, minus }
        enum FloatingPointRoundingRule: Hashable, Sendable { case toNearestOrAwayFromZero, toNearestOrEven, up, down, towardZero, awayFromZero }
        @pure protocol FloatingPoint: SignedNumeric, Strideable, Hashable {
          associatedtype Exponent: SignedInteger; init(_ value: Int); init<Source: BinaryInteger>(_ value: Source); init(signOf: Self, magnitudeOf: Self)
          init(sign: FloatingPointSign, exponent: Exponent, significand: Self); static var radix: Int { get }; static var signalingNaN: Self { get }
          static var pi: Self { get }; static var nan: Self { get }; static var infinity: Self { get }; static var ulpOfOne: Self { get }
          static var greatestFiniteMagnitude: Self { get }; static var leastNormalMagnitude: Self { get }; static var leastNonzeroMagnitude: Self { get }
          var sign: FloatingPointSign { get }; var exponent: Exponent { get }; var significand: Self { get }; var ulp: Self { get }; var nextUp: Self { get }; var nextDown: Self { get }
          var isNaN: Bool { get }; var isFinite: Bool { get }; var isInfinite: Bool { get }; var isZero: Bool { get }; var isNormal: Bool { get }; var isSubnormal: Bool { get }
          var isSignalingNaN: Bool { get }; var isCanonical: Bool { get }; static func / (lhs: Self, rhs: Self) -> Self; static func /= (lhs: inout Self, rhs: Self)
          func remainder(dividingBy other: Self) -> Self; func truncatingRemainder(dividingBy other: Self) -> Self; func squareRoot() -> Self; func addingProduct(_ lhs: Self, _ rhs: Self) -> Self
          mutating func formRemainder(dividingBy other: Self); mutating func formTruncatingRemainder(dividingBy other: Self); mutating func formSquareRoot()
          mutating func addProduct(_ lhs: Self, _ rhs: Self); func rounded(_ rule: FloatingPointRoundingRule) -> Self; mutating func round(_ rule: FloatingPointRoundingRule)
          static func minimum(_ x: Self, _ y: Self) -> Self; static func maximum(_ x: Self, _ y: Self) -> Self
          func isEqual(to other: Self) -> Bool; func isLess(than other: Self) -> Bool; func isLessThanOrEqualTo(_ other: Self) -> Bool; func isTotallyOrdered(belowOrEqualTo other: Self) -> Bool
        }
        @pure extension FloatingPoint { func rounded() -> Self; mutating func round() }
        @pure protocol BinaryFloatingPoint: FloatingPoint, ExpressibleByFloatLiteral {
          init(_ value: Float); init(_ value: Double); init<Source: BinaryFloatingPoint>(_ value: Source); init?<Source: BinaryFloatingPoint>(exactly value: Source)
        }
        @volatile @traps extension BinaryFloatingPoint { static func random(in range: Range<Self>) -> Self; static func random(in range: ClosedRange<Self>) -> Self }
        @scalar struct Int: FixedWidthInteger, SignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt; typealias Stride = Int; typealias IntegerLiteralType = Int }
        struct UInt: FixedWidthInteger, UnsignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt; typealias Stride = Int; typealias IntegerLiteralType = UInt }
        struct Int8: FixedWidthInteger, SignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt8; typealias Stride = Int; typealias IntegerLiteralType = Int8 }
        struct UInt8: FixedWidthInteger, UnsignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt8; typealias Stride = Int; typealias IntegerLiteralType = UInt8 }
        struct Int16: FixedWidthInteger, SignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt16; typealias Stride = Int; typealias IntegerLiteralType = Int16 }
        struct UInt16: FixedWidthInteger, UnsignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt16; typealias Stride = Int; typealias IntegerLiteralType = UInt16 }
        struct Int32: FixedWidthInteger, SignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt32; typealias Stride = Int; typealias IntegerLiteralType = Int32 }
        struct UInt32: FixedWidthInteger, UnsignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt32; typealias Stride = Int; typealias IntegerLiteralType = UInt32 }
        struct Int64: FixedWidthInteger, SignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt64; typealias Stride = Int; typealias IntegerLiteralType = Int64 }
        struct UInt64: FixedWidthInteger, UnsignedInteger, Codable, Sendable, CVarArg { typealias Magnitude = UInt64; typealias Stride = Int; typealias IntegerLiteralType = UInt64 }
        @scalar @pure struct Double: BinaryFloatingPoint, LosslessStringConvertible, CustomDebugStringConvertible, Codable, Sendable, CVarArg {
          typealias Magnitude = Double; typealias Stride = Double; typealias Exponent = Int; typealias IntegerLiteralType = Int64; typealias FloatLiteralType = Double
          init(); init?<S: StringProtocol>(_ text: S)
        }
        @scalar @pure struct Float: BinaryFloatingPoint, LosslessStringConvertible, CustomDebugStringConvertible, Codable, Sendable, CVarArg {
          typealias Magnitude = Float; typealias Stride = Float; typealias Exponent = Int; typealias IntegerLiteralType = Int64; typealias FloatLiteralType = Float
          init(); init?<S: StringProtocol>(_ text: S)
        }
        typealias Float32 = Float; typealias Float64 = Double; typealias CChar = Int8; typealias CInt = Int32; typealias CDouble = Double

        @pure protocol RangeExpression<Bound> {
          associatedtype Bound: Comparable; func contains(_ element: Bound) -> Bool; func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound
        }
        @pure extension Comparable {
          @pure @traps static func ..< (minimum: Self, maximum: Self) -> Range<Self>; @pure @traps static func ... (minimum: Self, maximum: Self) -> ClosedRange<Self>
          static prefix func ..< (maximum: Self) -> PartialRangeUpTo<Self>; static prefix func ... (maximum: Self) -> PartialRangeThrough<Self>
          static postfix func ... (minimum: Self) -> PartialRangeFrom<Self>
        }
        @pure struct Range<Bound: Comparable>: RangeExpression, Equatable, CustomStringConvertible {
          let lowerBound, upperBound: Bound; let isEmpty: Bool; init(uncheckedBounds bounds: (lower: Bound, upper: Bound)); func contains(_ element: Bound) -> Bool
          func overlaps(_ other: Range<Bound>) -> Bool; func overlaps(_ other: ClosedRange<Bound>) -> Bool; func clamped(to limits: Range<Bound>) -> Range<Bound>
        }
        @pure extension Range: RandomAccessCollection where Bound: Strideable, Bound.Stride: SignedInteger {
          typealias Element = Bound; typealias Index = Bound; typealias SubSequence = Range<Bound>; typealias Indices = Range<Bound>; init(_ other: ClosedRange<Bound>)
        }
        @pure struct ClosedRange<Bound: Comparable>: RangeExpression, Equatable, CustomStringConvertible {
          let lowerBound, upperBound: Bound; let isEmpty: Bool; init(uncheckedBounds bounds: (lower: Bound, upper: Bound)); func contains(_ element: Bound) -> Bool
          func overlaps(_ other: Range<Bound>) -> Bool; func overlaps(_ other: ClosedRange<Bound>) -> Bool; func clamped(to limits: ClosedRange<Bound>) -> ClosedRange<Bound>
        }
        extension ClosedRange: RandomAccessCollection where Bound: Strideable, Bound.Stride: SignedInteger {
          enum Index: Comparable { case pastEnd, inRange(Bound) }
          typealias Element = Bound; typealias SubSequence = Slice<ClosedRange<Bound>>; typealias Indices = DefaultIndices<ClosedRange<Bound>>
        }
        extension Range: Hashable where Bound: Hashable {}
        extension Range: Sendable where Bound: Sendable {}
        extension ClosedRange: Hashable where Bound: Hashable {}
        extension ClosedRange: Sendable where Bound: Sendable {}
        typealias CountableRange<Bound> = Range<Bound>; typealias CountableClosedRange<Bound> = ClosedRange<Bound>
        struct PartialRangeUpTo<Bound: Comparable>: RangeExpression { let upperBound: Bound }
        struct PartialRangeThrough<Bound: Comparable>: RangeExpression { let upperBound: Bound }
        struct PartialRangeFrom<Bound: Comparable>: RangeExpression { let lowerBound: Bound }
        extension PartialRangeFrom: Sequence where Bound: Strideable, Bound.Stride: SignedInteger { typealias Element = Bound }
        struct StrideTo<Element: Strideable>: Sequence {}
        struct StrideThrough<Element: Strideable>: Sequence {}
        """#
}
