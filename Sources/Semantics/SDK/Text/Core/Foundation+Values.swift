extension SDK {
    static let foundationValues = #"""
        // Numbers, geometry, errors and Objective-C's collections. What Linux's Foundation lacks is in the module ObjectiveC.
        @_exported import Swift
        @_exported import Darwin
        @_exported import Dispatch
        @_exported import ObjectiveC

        @scalar @pure struct CGFloat: BinaryFloatingPoint, CustomStringConvertible, Codable, Sendable, CVarArg {
          typealias Magnitude = CGFloat; typealias Stride = CGFloat; typealias Exponent = Int; typealias IntegerLiteralType = Int; typealias FloatLiteralType = Double
          init(); init(truncating number: NSNumber); init(_ number: NSNumber)
        }
        @pure func sin(_ x: CGFloat) -> CGFloat; @pure func cos(_ x: CGFloat) -> CGFloat; @pure func tan(_ x: CGFloat) -> CGFloat; @pure func asin(_ x: CGFloat) -> CGFloat
        @pure func acos(_ x: CGFloat) -> CGFloat; @pure func atan(_ x: CGFloat) -> CGFloat; @pure func exp(_ x: CGFloat) -> CGFloat; @pure func log(_ x: CGFloat) -> CGFloat
        @pure func log2(_ x: CGFloat) -> CGFloat; @pure func log10(_ x: CGFloat) -> CGFloat; @pure func pow(_ x: CGFloat, _ y: CGFloat) -> CGFloat; @pure func pow(_ x: Decimal, _ y: Int) -> Decimal
        @pure func atan2(_ x: CGFloat, _ y: CGFloat) -> CGFloat; @pure func hypot(_ x: CGFloat, _ y: CGFloat) -> CGFloat
        @pure func fmin(_ x: CGFloat, _ y: CGFloat) -> CGFloat; @pure func fmax(_ x: CGFloat, _ y: CGFloat) -> CGFloat
        @scalar @pure struct CGPoint: Equatable, Codable, Sendable { var x, y: CGFloat; static let zero: CGPoint; init(); init(x: CGFloat, y: CGFloat); init(x: Double, y: Double); init(x: Int, y: Int) }
        @scalar @pure struct CGSize: Equatable, Codable, Sendable {
          var width, height: CGFloat; static let zero: CGSize; init(); init(width: CGFloat, height: CGFloat); init(width: Double, height: Double); init(width: Int, height: Int)
        }
        enum CGRectEdge: Hashable, Sendable { case minXEdge, minYEdge, maxXEdge, maxYEdge }
        @scalar @pure struct CGRect: Equatable, Codable, Sendable {
          var origin: CGPoint; var size: CGSize; static let zero, null, infinite: CGRect; init(); init(origin: CGPoint, size: CGSize)
          init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat); init(x: Double, y: Double, width: Double, height: Double); init(x: Int, y: Int, width: Int, height: Int)
          let width, height, minX, midX, maxX, minY, midY, maxY: CGFloat; let isEmpty, isNull, isInfinite: Bool; var integral: CGRect { get }; var standardized: CGRect { get }
          func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect; func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect; func union(_ other: CGRect) -> CGRect; func intersection(_ other: CGRect) -> CGRect
          func contains(_ point: CGPoint) -> Bool; func contains(_ rect: CGRect) -> Bool; func intersects(_ other: CGRect) -> Bool; func equalTo(_ other: CGRect) -> Bool
          func divided(atDistance: CGFloat, from: CGRectEdge) -> (slice: CGRect, remainder: CGRect)
        }
        @pure struct Decimal: SignedNumeric, Strideable, Hashable, ExpressibleByFloatLiteral, CustomStringConvertible, Codable, Sendable {
          typealias Magnitude = Decimal; typealias Stride = Decimal; typealias IntegerLiteralType = Int; typealias FloatLiteralType = Double
          init(_ value: Int); init(_ value: Double); init?(string: String, locale: Locale? = nil); let isZero, isNaN: Bool
        }
        @pure struct UUID: Hashable, CustomStringConvertible, Codable, Sendable { @volatile init(); init?(uuidString: String); let uuidString: String }
        enum ComparisonResult: _Enum { case orderedAscending, orderedSame, orderedDescending }
        @pure struct ObjCBool: ExpressibleByBooleanLiteral { init(_ value: Bool); let boolValue: Bool }
        let NSNotFound: Int; typealias NSInteger = Int; typealias NSRangePointer = UnsafeMutablePointer<NSRange>; @pure func NSStringFromClass(_ aClass: AnyClass) -> String
        @pure func NSClassFromString(_ name: String) -> AnyClass?; @pure func NSMakeRange(_ location: Int, _ length: Int) -> NSRange; @pure func NSMaxRange(_ range: NSRange) -> Int
        @pure struct NSRange: Hashable, Sendable {
          var location, length: Int; let lowerBound, upperBound: Int; init(); init(location: Int, length: Int); func contains(_ index: Int) -> Bool; func intersection(_ other: NSRange) -> NSRange?
          init<R: RangeExpression>(_ region: R) where R.Bound: FixedWidthInteger; @pure @traps init<R: RangeExpression, S: StringProtocol>(_ region: R, in target: S) where R.Bound == String.Index
        }
        @pure extension Range where Bound == String.Index { init?<S: StringProtocol>(_ range: NSRange, in string: S) }
        @pure extension Range where Bound == Int { init?(_ range: NSRange) }
        @bridged @pure struct IndexPath: RandomAccessCollection, MutableCollection, Comparable, Hashable, ExpressibleByArrayLiteral, CustomStringConvertible, Codable, Sendable {
          typealias Element = Int; typealias Index = Int; typealias SubSequence = IndexPath; typealias Indices = DefaultIndices<IndexPath>; typealias ArrayLiteralElement = Int
          init(); init(index: Int); init(indexes: [Int]); func appending(_ other: Int) -> IndexPath; func appending(_ other: IndexPath) -> IndexPath
          func compare(_ other: IndexPath) -> ComparisonResult
        }
        @pure struct IndexSet: BidirectionalCollection, SetAlgebra, Hashable, Sendable {
          struct Index: Comparable {}; typealias Element = Int; typealias SubSequence = Slice<IndexSet>; typealias Indices = DefaultIndices<IndexSet>; typealias ArrayLiteralElement = Int
          init(); init(integer: Int); init<R: RangeExpression>(integersIn range: R) where R.Bound == Int; mutating func insert<R: RangeExpression>(integersIn range: R) where R.Bound == Int
          var isEmpty: Bool { get }; func contains(_ integer: Int) -> Bool; mutating func removeAll()
        }
        @bridged @pure struct Data: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, Hashable, CustomStringConvertible, Codable, Sendable {
          typealias Element = UInt8; typealias Index = Int; typealias SubSequence = Data; typealias Indices = Range<Int>
          struct ReadingOptions: _Options { static let mappedIfSafe, uncached, alwaysMapped: Self }
          struct WritingOptions: _Options { static let atomic, atomicWrite, withoutOverwriting, completeFileProtection, noFileProtection: Self }
          struct Base64EncodingOptions: _Options { static let lineLength64Characters, endLineWithLineFeed: Self }; struct Base64DecodingOptions: _Options { static let ignoreUnknownCharacters: Self }
          init(); init(count: Int); init?(base64Encoded: String, options: Base64DecodingOptions = []); init?(base64Encoded: Data, options: Base64DecodingOptions = [])
          mutating func append(_ other: Data)
          @volatile init(contentsOf url: URL, options: ReadingOptions = []) throws; @outputs func write(to url: URL, options: WritingOptions = []) throws
          func base64EncodedString(options: Base64EncodingOptions = []) -> String; @pure @traps func subdata(in range: Range<Int>) -> Data
        }

        extension Error { var localizedDescription: String { get } }
        protocol LocalizedError: Error {
          var errorDescription: String? { get }; var failureReason: String? { get }; var recoverySuggestion: String? { get }; var helpAnchor: String? { get }
        }
        protocol CustomNSError: Error { static var errorDomain: String { get }; var errorCode: Int { get }; var errorUserInfo: [String: Any] { get } }
        class NSError: NSObject, Error {
          @pure init(domain: String, code: Int, userInfo: [String: Any]? = nil); let domain, localizedDescription: String; let code: Int; let userInfo: [String: Any]
          let localizedFailureReason, localizedRecoverySuggestion: String?
        }
        let NSCocoaErrorDomain, NSURLErrorDomain, NSLocalizedDescriptionKey, NSLocalizedFailureReasonErrorKey, NSUnderlyingErrorKey, NSURLErrorFailingURLErrorKey: String
        let NSUserCancelledError, NSURLErrorCancelled, NSURLErrorTimedOut, NSURLErrorNotConnectedToInternet, NSURLErrorBadServerResponse, NSURLErrorCannotFindHost: Int
        @pure struct CocoaError: Error { struct Code: _Enum { static let userCancelled, fileNoSuchFile, fileReadUnknown: Self }; init(_ code: Code, userInfo: [String: Any] = [:]); let code: Code }

        protocol NSCopying { func copy(with zone: NSZone?) -> Any }
        struct NSZone {}
        @pure class NSNull: NSObject { init() }
        class NSValue: NSObject { let rangeValue: NSRange }
        @pure class NSNumber: NSValue, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, ExpressibleByBooleanLiteral {
          init(value: Int); init(value: Double); init(value: Float); init(value: Bool); init(value: UInt); init(value: Int16); init(value: Int32); init(value: Int64); init(value: UInt32)
          init(value: UInt64)
          let intValue: Int; let uintValue: UInt; let int32Value: Int32; let int64Value: Int64; let doubleValue: Double; let floatValue: Float; let boolValue: Bool; let stringValue: String
          let decimalValue: Decimal; func compare(_ other: NSNumber) -> ComparisonResult
        }
        @pure class NSDecimalNumber: NSNumber { init(decimal: Decimal); init(string: String?) }
        @pure extension Int { init(truncating number: NSNumber); init(_ number: NSNumber) }
        @pure extension Double { init(truncating number: NSNumber); init(_ number: NSNumber) }
        @pure class NSArray: NSObject, Sequence, ExpressibleByArrayLiteral {
          typealias Element = Any; typealias ArrayLiteralElement = Any; init(); init(array: [Any]); var count: Int { get }; var firstObject: Any? { get }; var lastObject: Any? { get }
          @pure @traps subscript(index: Int) -> Any { get }; @pure @traps func object(at index: Int) -> Any; func index(of object: Any) -> Int; func contains(_ object: Any) -> Bool
        }
        @contained class NSMutableArray: NSArray { func add(_ object: Any); func remove(_ object: Any); func removeAllObjects() }
        @pure class NSDictionary: NSObject, Sequence, ExpressibleByDictionaryLiteral {
          typealias Element = (key: Any, value: Any); typealias Key = Any; typealias Value = Any; init(); @volatile init?(contentsOfFile path: String)
          var count: Int { get }; var allKeys: [Any] { get }; var allValues: [Any] { get }; subscript(key: Any) -> Any? { get }; func object(forKey key: Any) -> Any?
        }
        @contained class NSMutableDictionary: NSDictionary { subscript(key: Any) -> Any? { get set }; func removeObject(forKey key: Any); func removeAllObjects() }
        @pure class NSSet: NSObject, Sequence { typealias Element = Any; init(); init(array: [Any]); var count: Int { get }; var allObjects: [Any] { get }; func contains(_ object: Any) -> Bool }
        @contained class NSMutableSet: NSSet { func add(_ object: Any); func remove(_ object: Any); func removeAllObjects() }
        class NSCache<KeyType: AnyObject, ObjectType: AnyObject>: NSObject {
          @pure init(); var countLimit, totalCostLimit: Int; @volatile func object(forKey key: KeyType) -> ObjectType?
          func setObject(_ object: ObjectType, forKey key: KeyType); func removeObject(forKey key: KeyType); func removeAllObjects()
        }
        class NSData: NSObject { var length: Int { get } }
        class NSDate: NSObject { @volatile init(); let timeIntervalSince1970: TimeInterval }
        class NSIndexPath: NSObject {}

        class Unit: NSObject { let symbol: String }
        class Dimension: Unit {}
        class UnitLength: Dimension { static let meters, kilometers, centimeters, feet, yards, miles: UnitLength }
        class UnitDuration: Dimension { static let seconds, minutes, hours: UnitDuration }
        class UnitMass: Dimension { static let grams, kilograms, pounds: UnitMass }
        class UnitTemperature: Dimension { static let celsius, fahrenheit, kelvin: UnitTemperature }
        @pure struct Measurement<UnitType: Unit>: Comparable, Hashable { init(value: Double, unit: UnitType); var value: Double; let unit: UnitType }
        @pure extension Measurement where UnitType: Dimension { func converted(to otherUnit: UnitType) -> Measurement<UnitType> }
        """#
}
