extension SDK {
    static let foundationText = #"""
        // Strings, dates and their formatters.
        extension String: CVarArg {}
        @pure extension String {
          struct Encoding: RawRepresentable, Hashable, Sendable { typealias RawValue = UInt; static let utf8, utf16, ascii, unicode, isoLatin1, windowsCP1252: Encoding }
          typealias CompareOptions = NSString.CompareOptions; init(_ string: NSString); init?(data: Data, encoding: Encoding); init?<S: Sequence>(bytes: S, encoding: Encoding) where S.Element == UInt8
          init(format: String, _ arguments: any CVarArg...); init(format: String, arguments: [any CVarArg]); init(format: String, locale: Locale?, _ arguments: any CVarArg...)
          @volatile init(contentsOf url: URL) throws; @volatile init(contentsOf url: URL, encoding: Encoding) throws
          @volatile init(contentsOfFile path: String) throws; @volatile init(contentsOfFile path: String, encoding: Encoding) throws
        }
        @pure extension StringProtocol {
          var capitalized: String { get }; var localizedCapitalized: String { get }; var localizedLowercase: String { get }; var localizedUppercase: String { get }
          var removingPercentEncoding: String? { get }
          func capitalized(with locale: Locale?) -> String; func lowercased(with locale: Locale?) -> String; func uppercased(with locale: Locale?) -> String
          func trimmingCharacters(in set: CharacterSet) -> String; func components(separatedBy separator: CharacterSet) -> [String]
          func components<T: StringProtocol>(separatedBy separator: T) -> [String]
          func contains<T: StringProtocol>(_ other: T) -> Bool; func localizedCaseInsensitiveContains<T: StringProtocol>(_ other: T) -> Bool
          func localizedStandardContains<T: StringProtocol>(_ other: T) -> Bool
          func replacingOccurrences<T: StringProtocol, U: StringProtocol>(of target: T, with replacement: U, options: String.CompareOptions = [], range: Range<String.Index>? = nil) -> String
          @pure @traps func replacingCharacters<T: StringProtocol, R: RangeExpression>(in range: R, with replacement: T) -> String where R.Bound == String.Index
          func range<T: StringProtocol>(of string: T, options: String.CompareOptions = [], range: Range<String.Index>? = nil, locale: Locale? = nil) -> Range<String.Index>?
          func rangeOfCharacter(from set: CharacterSet, options: String.CompareOptions = [], range: Range<String.Index>? = nil) -> Range<String.Index>?
          func compare<T: StringProtocol>(_ other: T, options: String.CompareOptions = [], range: Range<String.Index>? = nil, locale: Locale? = nil) -> ComparisonResult
          func caseInsensitiveCompare<T: StringProtocol>(_ other: T) -> ComparisonResult; func localizedCompare<T: StringProtocol>(_ other: T) -> ComparisonResult
          func localizedCaseInsensitiveCompare<T: StringProtocol>(_ other: T) -> ComparisonResult; func localizedStandardCompare<T: StringProtocol>(_ other: T) -> ComparisonResult
          func data(using encoding: String.Encoding, allowLossyConversion: Bool = false) -> Data?; func addingPercentEncoding(withAllowedCharacters set: CharacterSet) -> String?
          func appending<T: StringProtocol>(_ other: T) -> String; func appendingFormat<T: StringProtocol>(_ format: T, _ arguments: any CVarArg...) -> String
          func folding(options: String.CompareOptions = [], locale: Locale?) -> String; @outputs func write(to url: URL, atomically: Bool, encoding: String.Encoding) throws
        }
        @pure class NSString: NSObject, ExpressibleByStringLiteral {
          struct CompareOptions: _Options { static let caseInsensitive, literal, backwards, anchored, numeric, diacriticInsensitive, widthInsensitive, regularExpression: Self }
          init(); init(string: String); init(format: NSString, _ args: any CVarArg...); var length: Int { get }; let integerValue: Int; let doubleValue: Double; let floatValue: Float
          let boolValue: Bool
          let lastPathComponent, pathExtension, deletingLastPathComponent, deletingPathExtension: String; func appendingPathComponent(_ component: String) -> String
          func range(of string: String) -> NSRange; func range(of string: String, options: CompareOptions = []) -> NSRange; func components(separatedBy separator: String) -> [String]
          func components(separatedBy separator: CharacterSet) -> [String]; func replacingOccurrences(of target: String, with replacement: String) -> String
          @pure @traps func replacingCharacters(in range: NSRange, with replacement: String) -> String
          @pure @traps func substring(with range: NSRange) -> String; @pure @traps func substring(from: Int) -> String; @pure @traps func substring(to: Int) -> String
        }
        class NSMutableString: NSString { @contained func append(_ string: String); @contained func setString(_ string: String) }
        @pure func NSLocalizedString(_ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String) -> String
        @outputs func NSLog(_ format: String, _ args: any CVarArg...)
        @pure struct CharacterSet: SetAlgebra, Hashable, Sendable {
          typealias Element = Unicode.Scalar; typealias ArrayLiteralElement = Unicode.Scalar; init(); init(charactersIn string: String); var inverted: CharacterSet { get }
          static let whitespaces, whitespacesAndNewlines, newlines, alphanumerics, letters, decimalDigits, punctuationCharacters, uppercaseLetters, lowercaseLetters, controlCharacters, symbols: CharacterSet
          static let urlQueryAllowed, urlPathAllowed, urlHostAllowed, urlFragmentAllowed: CharacterSet; mutating func insert(charactersIn string: String)
          mutating func remove(charactersIn string: String)
        }
        @pure class NSRegularExpression: NSObject {
          struct Options: _Options { static let caseInsensitive, anchorsMatchLines, dotMatchesLineSeparators: Self }; struct MatchingOptions: _Options { static let anchored, reportCompletion: Self }
          init(pattern: String, options: Options = []) throws; @pure @traps func matches(in string: String, options: MatchingOptions = [], range: NSRange) -> [NSTextCheckingResult]
          @pure @traps func firstMatch(in string: String, options: MatchingOptions = [], range: NSRange) -> NSTextCheckingResult?
          @pure @traps func stringByReplacingMatches(in string: String, options: MatchingOptions = [], range: NSRange, withTemplate template: String) -> String
        }
        class NSTextCheckingResult: NSObject { let range: NSRange; let numberOfRanges: Int; @pure @traps func range(at index: Int) -> NSRange }
        @contained class Scanner: NSObject {
          @pure init(string: String); var isAtEnd: Bool { get }; var charactersToBeSkipped: CharacterSet?; func scanString(_ string: String) -> String?
          func scanUpToString(_ string: String) -> String?
        }
        @pure struct AttributedString: Hashable, ExpressibleByStringLiteral, Sendable {
          init(); init(_ string: String); init(_ string: String, attributes: AttributeContainer); init(_ string: NSAttributedString)
        }
        @pure struct AttributeContainer: Hashable, Sendable { init() }

        typealias TimeInterval = Double
        @bridged @pure struct Date: Comparable, Hashable, CustomStringConvertible, Codable, Sendable {
          @volatile init(); @volatile init(timeIntervalSinceNow: TimeInterval); init(timeIntervalSince1970: TimeInterval); init(timeIntervalSinceReferenceDate: TimeInterval)
          init(timeInterval: TimeInterval, since date: Date); @volatile static var now: Date { get }; static let distantPast, distantFuture: Date
          @volatile var timeIntervalSinceNow: TimeInterval { get }; let timeIntervalSince1970, timeIntervalSinceReferenceDate: TimeInterval; func timeIntervalSince(_ date: Date) -> TimeInterval
          func addingTimeInterval(_ interval: TimeInterval) -> Date; mutating func addTimeInterval(_ interval: TimeInterval); func compare(_ other: Date) -> ComparisonResult
          func advanced(by n: TimeInterval) -> Date; func distance(to other: Date) -> TimeInterval; @volatile func formatted() -> String
          static func + (lhs: Date, rhs: TimeInterval) -> Date; static func - (lhs: Date, rhs: TimeInterval) -> Date
          static func += (lhs: inout Date, rhs: TimeInterval); static func -= (lhs: inout Date, rhs: TimeInterval)
        }
        @pure struct DateInterval: Comparable, Hashable, Codable, Sendable {
          @pure @traps init(start: Date, end: Date); @pure @traps init(start: Date, duration: TimeInterval); var start, end: Date; var duration: TimeInterval; func contains(_ date: Date) -> Bool
        }
        @pure struct DateComponents: Hashable, Codable, Sendable {
          init(
            calendar: Calendar? = nil, timeZone: TimeZone? = nil, era: Int? = nil, year: Int? = nil, month: Int? = nil, day: Int? = nil, hour: Int? = nil, minute: Int? = nil,
            second: Int? = nil, nanosecond: Int? = nil, weekday: Int? = nil, weekdayOrdinal: Int? = nil, quarter: Int? = nil, weekOfMonth: Int? = nil, weekOfYear: Int? = nil)
          var era, year, month, day, hour, minute, second, nanosecond, weekday, weekOfMonth, weekOfYear: Int?; var calendar: Calendar?; var timeZone: TimeZone?; let date: Date?
        }
        @pure struct Calendar: Hashable, Codable, Sendable {
          enum Identifier: Hashable, Sendable { case gregorian, iso8601, buddhist, chinese, hebrew, islamic, japanese, persian }
          enum Component: Hashable, Sendable { case era, year, month, day, hour, minute, second, nanosecond, weekday, weekdayOrdinal, quarter, weekOfMonth, weekOfYear, calendar, timeZone }
          enum MatchingPolicy { case nextTime, nextTimePreservingSmallerComponents, previousTimePreservingSmallerComponents, strict }
          @volatile static var current: Calendar { get }; @volatile static var autoupdatingCurrent: Calendar { get }; init(identifier: Identifier)
          var locale: Locale?; var timeZone: TimeZone; var firstWeekday: Int; let monthSymbols, shortMonthSymbols, weekdaySymbols, shortWeekdaySymbols: [String]
          func component(_ component: Component, from date: Date) -> Int; func date(from components: DateComponents) -> Date?; func startOfDay(for date: Date) -> Date
          func dateComponents(_ components: Set<Component>, from date: Date) -> DateComponents; func dateComponents(_ components: Set<Component>, from start: Date, to end: Date) -> DateComponents
          func dateComponents(_ components: Set<Component>, from start: DateComponents, to end: DateComponents) -> DateComponents
          func date(byAdding component: Component, value: Int, to date: Date, wrappingComponents: Bool = false) -> Date?
          func date(byAdding components: DateComponents, to date: Date, wrappingComponents: Bool = false) -> Date?
          func date(bySettingHour hour: Int, minute: Int, second: Int, of date: Date, matchingPolicy: MatchingPolicy = .nextTime) -> Date?
          func nextDate(after date: Date, matching components: DateComponents, matchingPolicy: MatchingPolicy) -> Date?; func isDate(_ date: Date, inSameDayAs other: Date) -> Bool
          @volatile func isDateInToday(_ date: Date) -> Bool; @volatile func isDateInYesterday(_ date: Date) -> Bool; @volatile func isDateInTomorrow(_ date: Date) -> Bool
        }
        class NSCalendar: NSObject { struct Unit: _Options { static let era, year, month, day, hour, minute, second, weekday, weekOfMonth, weekOfYear: Self } }
        @pure struct TimeZone: Hashable, Codable, Sendable {
          @volatile static var current: TimeZone { get }; @volatile static var autoupdatingCurrent: TimeZone { get }; let identifier: String
          init?(identifier: String); init?(abbreviation: String); init?(secondsFromGMT: Int); @volatile func secondsFromGMT(for date: Date = Date()) -> Int
        }
        @pure struct Locale: Hashable, Codable, Sendable {
          @volatile static var current: Locale { get }; @volatile static var autoupdatingCurrent: Locale { get }; @volatile static var preferredLanguages: [String] { get }; init(identifier: String)
          let identifier: String; let languageCode, regionCode, currencyCode, currencySymbol, decimalSeparator, groupingSeparator: String?; let usesMetricSystem: Bool; let calendar: Calendar
          func localizedString(forIdentifier: String) -> String?; func localizedString(forLanguageCode: String) -> String?; func localizedString(forRegionCode: String) -> String?
        }

        class Formatter: NSObject {
          enum UnitStyle: _Enum { case short, medium, long }; enum Context: _Enum { case unknown, dynamic, standalone, listItem, beginningOfSentence, middleOfSentence }
          @pure func string(for object: Any?) -> String?
        }
        @pure class DateFormatter: Formatter {
          enum Style: RawRepresentable, Hashable, Sendable { typealias RawValue = UInt; case none, short, medium, long, full }
          init(); var dateStyle, timeStyle: Style; var dateFormat: String!; var locale: Locale!; var timeZone: TimeZone!; var calendar: Calendar!; var doesRelativeDateFormatting: Bool
          var formattingContext: Context; @volatile func string(from date: Date) -> String; func date(from string: String) -> Date?
          @contained func setLocalizedDateFormatFromTemplate(_ template: String)
          @volatile class func localizedString(from date: Date, dateStyle: Style, timeStyle: Style) -> String; class func dateFormat(fromTemplate: String, options: Int, locale: Locale?) -> String?
        }
        @pure class ISO8601DateFormatter: Formatter {
          struct Options: _Options { static let withInternetDateTime, withFractionalSeconds, withFullDate, withFullTime, withTimeZone: Self }
          init(); var formatOptions: Options; var timeZone: TimeZone!; func string(from date: Date) -> String; func date(from string: String) -> Date?
        }
        @pure class NumberFormatter: Formatter {
          enum Style: RawRepresentable, Hashable, Sendable { typealias RawValue = UInt; case none, decimal, currency, percent, scientific, spellOut, ordinal, currencyISOCode, currencyAccounting }
          enum RoundingMode: RawRepresentable, Hashable, Sendable { typealias RawValue = UInt; case ceiling, floor, down, up, halfEven, halfDown, halfUp }
          init(); var numberStyle: Style; var roundingMode: RoundingMode; var locale: Locale!; var usesGroupingSeparator, usesSignificantDigits, isLenient: Bool
          var minimumFractionDigits, maximumFractionDigits, minimumIntegerDigits, maximumIntegerDigits, minimumSignificantDigits, maximumSignificantDigits: Int
          var currencyCode, currencySymbol, decimalSeparator, groupingSeparator, positivePrefix, negativePrefix: String!
          func string(from number: NSNumber) -> String?; func number(from string: String) -> NSNumber?; @volatile class func localizedString(from number: NSNumber, number style: Style) -> String
        }
        @pure class ByteCountFormatter: Formatter {
          enum CountStyle: _Enum { case file, memory, decimal, binary }; struct Units: _Options { static let useBytes, useKB, useMB, useGB, useAll: Self }
          init(); var countStyle: CountStyle; var allowedUnits: Units; func string(fromByteCount: Int64) -> String; class func string(fromByteCount: Int64, countStyle: CountStyle) -> String
        }
        """#
}
