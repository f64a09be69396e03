extension SDK {
    static let foundationSystem = #"""
        // Files, the network, coding, notifications and threads.
        @bridged @pure struct URL: Hashable, CustomStringConvertible, Codable, Sendable {
          enum DirectoryHint { case isDirectory, notDirectory, checkFileSystem, inferFromPath }
          init?(string: String); init?(string: String, relativeTo url: URL?); init(fileURLWithPath path: String); init(fileURLWithPath path: String, isDirectory: Bool)
          let absoluteString, relativeString, path, lastPathComponent, pathExtension: String; let scheme, host, query, fragment, user, password: String?; let port: Int?; let pathComponents: [String]
          let isFileURL: Bool; var absoluteURL: URL { get }; var baseURL: URL? { get }; func host(percentEncoded: Bool = true) -> String?; func path(percentEncoded: Bool = true) -> String
          func appendingPathComponent(_ component: String) -> URL; func appendingPathComponent(_ component: String, isDirectory: Bool) -> URL
          func appendingPathExtension(_ pathExtension: String) -> URL
          func appending<S: StringProtocol>(path: S, directoryHint: DirectoryHint = .inferFromPath) -> URL; func appending(queryItems: [URLQueryItem]) -> URL
          func deletingLastPathComponent() -> URL; func deletingPathExtension() -> URL; mutating func appendPathComponent(_ component: String); mutating func deleteLastPathComponent()
        }
        class NSURL: NSObject { @pure init?(string: String); @pure init(fileURLWithPath path: String); let absoluteString: String? }
        @pure struct URLQueryItem: Hashable, Sendable { init(name: String, value: String?); var name: String; var value: String? }
        @pure struct URLComponents: Hashable, Sendable {
          init(); init?(string: String); init?(url: URL, resolvingAgainstBaseURL resolve: Bool); let url: URL?; let string: String?; func url(relativeTo base: URL?) -> URL?
          var scheme, host, query, percentEncodedQuery, fragment, user, password: String?; var path: String; var port: Int?; var queryItems: [URLQueryItem]?
        }
        class NSURLRequest: NSObject {
          enum CachePolicy: Hashable, Sendable {
            case useProtocolCachePolicy, reloadIgnoringLocalCacheData, reloadIgnoringLocalAndRemoteCacheData, returnCacheDataElseLoad, returnCacheDataDontLoad, reloadRevalidatingCacheData
          }
        }
        @pure struct URLRequest: Hashable, Sendable {
          typealias CachePolicy = NSURLRequest.CachePolicy; init(url: URL, cachePolicy: CachePolicy = .useProtocolCachePolicy, timeoutInterval: TimeInterval = 60)
          var url, mainDocumentURL: URL?; var httpMethod: String?; var httpBody: Data?; var allHTTPHeaderFields: [String: String]?; var cachePolicy: CachePolicy; var timeoutInterval: TimeInterval
          func value(forHTTPHeaderField field: String) -> String?; mutating func setValue(_ value: String?, forHTTPHeaderField field: String)
          mutating func addValue(_ value: String, forHTTPHeaderField field: String)
        }
        class URLResponse: NSObject { let url: URL?; let mimeType, suggestedFilename, textEncodingName: String?; let expectedContentLength: Int64 }
        class HTTPURLResponse: URLResponse { let statusCode: Int; let allHeaderFields: [AnyHashable: Any]; @pure func value(forHTTPHeaderField field: String) -> String? }
        @pure struct URLError: Error {
          struct Code: _Enum { static let unknown, cancelled, badURL, timedOut, cannotFindHost, cannotConnectToHost, networkConnectionLost, notConnectedToInternet, badServerResponse: Self }
          init(_ code: Code, userInfo: [String: Any] = [:]); let code: Code; let errorCode: Int
        }
        class HTTPCookie: NSObject { let name, value, domain, path: String; let expiresDate: Date? }
        class HTTPCookieStorage: NSObject {
          static let shared: HTTPCookieStorage; @volatile var cookies: [HTTPCookie]? { get }; func setCookie(_ cookie: HTTPCookie); func deleteCookie(_ cookie: HTTPCookie)
        }
        class URLCache: NSObject { static var shared: URLCache; @outputs func removeAllCachedResponses() }
        class URLProtectionSpace: NSObject { let host, authenticationMethod: String; let port: Int; let realm: String? }
        extension URLAuthenticationChallenge { var protectionSpace: URLProtectionSpace { get }; var previousFailureCount: Int { get } }
        extension URLCredential { enum Persistence: Hashable, Sendable { case none, forSession, permanent, synchronizable } }
        class URLSessionConfiguration: NSObject {
          class var `default`: URLSessionConfiguration { get }; class var ephemeral: URLSessionConfiguration { get }; @pure class func background(withIdentifier: String) -> URLSessionConfiguration
          var timeoutIntervalForRequest, timeoutIntervalForResource: TimeInterval; var httpAdditionalHeaders: [AnyHashable: Any]?; var requestCachePolicy: NSURLRequest.CachePolicy
        }
        class URLSession: NSObject, Sendable {
          enum AuthChallengeDisposition: _Enum { case useCredential, performDefaultHandling, cancelAuthenticationChallenge, rejectProtectionSpace }
          @singleton static let shared: URLSession; @pure init(configuration: URLSessionConfiguration); func invalidateAndCancel(); func finishTasksAndInvalidate()
          func dataTask(with url: URL) -> URLSessionDataTask; func dataTask(with request: URLRequest) -> URLSessionDataTask
          @defers func dataTask(with url: URL, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void) -> URLSessionDataTask
          @defers func dataTask(with request: URLRequest, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void) -> URLSessionDataTask
          @defers func downloadTask(with url: URL, completionHandler: @escaping (URL?, URLResponse?, (any Error)?) -> Void) -> URLSessionDownloadTask
          @defers func downloadTask(with request: URLRequest, completionHandler: @escaping (URL?, URLResponse?, (any Error)?) -> Void) -> URLSessionDownloadTask
          func data(from url: URL) async throws -> (Data, URLResponse); func data(for request: URLRequest) async throws -> (Data, URLResponse)
          func download(from url: URL) async throws -> (URL, URLResponse); func upload(for request: URLRequest, from bodyData: Data) async throws -> (Data, URLResponse)
        }
        @outputs class URLSessionTask: NSObject { func resume(); func suspend(); func cancel(); let originalRequest: URLRequest?; let progress: Progress; @volatile var response: URLResponse? { get } }
        class URLSessionDataTask: URLSessionTask {}
        class URLSessionDownloadTask: URLSessionTask {}
        class Progress: NSObject {
          init(totalUnitCount: Int64); @callsOut var totalUnitCount, completedUnitCount: Int64; func cancel()
          @volatile var fractionCompleted: Double { get }; @volatile var isCancelled: Bool { get }; @volatile var isFinished: Bool { get }
        }

        @pure class Bundle: NSObject {
          static let main: Bundle; init(for aClass: AnyClass); init?(identifier: String); init?(path: String); init?(url: URL); let bundleIdentifier, resourcePath: String?; let bundlePath: String
          let bundleURL: URL; let resourceURL, appStoreReceiptURL: URL?; let infoDictionary: [String: Any]?; let preferredLocalizations: [String]; func object(forInfoDictionaryKey key: String) -> Any?
          func url(forResource name: String?, withExtension ext: String?) -> URL?; func url(forResource name: String?, withExtension ext: String?, subdirectory: String?) -> URL?
          func path(forResource name: String?, ofType ext: String?) -> String?; func localizedString(forKey key: String, value: String?, table: String?) -> String
        }
        struct URLResourceKey: _Key { static let isDirectoryKey, fileSizeKey, creationDateKey, contentModificationDateKey: Self }
        struct FileAttributeKey: _Key { static let size, creationDate, modificationDate, protectionKey: Self }
        @pure func NSTemporaryDirectory() -> String
        @pure func NSSearchPathForDirectoriesInDomains(_ directory: FileManager.SearchPathDirectory, _ domainMask: FileManager.SearchPathDomainMask, _ expandTilde: Bool) -> [String]
        @outputs class FileManager: NSObject {
          enum SearchPathDirectory: Hashable, Sendable { case documentDirectory, cachesDirectory, libraryDirectory, applicationSupportDirectory, downloadsDirectory }
          struct SearchPathDomainMask: _Options { static let userDomainMask, localDomainMask, allDomainsMask: Self }; struct DirectoryEnumerationOptions: _Options { static let skipsHiddenFiles: Self }
          @singleton static let `default`: FileManager; @pure init(); let temporaryDirectory: URL; @pure func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL]
          func url(for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor url: URL?, create: Bool) throws -> URL
          @volatile func fileExists(atPath path: String) -> Bool; @volatile func contents(atPath path: String) -> Data?; @volatile func contentsOfDirectory(atPath path: String) throws -> [String]
          @volatile func contentsOfDirectory(at url: URL, includingPropertiesForKeys keys: [URLResourceKey]?, options: DirectoryEnumerationOptions = []) throws -> [URL]
          @volatile func attributesOfItem(atPath path: String) throws -> [FileAttributeKey: Any]; func removeItem(at url: URL) throws; func removeItem(atPath path: String) throws
          func createDirectory(at url: URL, withIntermediateDirectories: Bool, attributes: [FileAttributeKey: Any]? = nil) throws
          func createDirectory(atPath path: String, withIntermediateDirectories: Bool, attributes: [FileAttributeKey: Any]? = nil) throws
          func copyItem(at source: URL, to destination: URL) throws; func moveItem(at source: URL, to destination: URL) throws
        }
        // A change tells its observers at once.
        class UserDefaults: NSObject {
          @singleton static let standard: UserDefaults; static let didChangeNotification: Notification.Name; @pure init?(suiteName: String?); @outputs @discardableResult func synchronize() -> Bool
          func set(_ value: Any?, forKey key: String); func set(_ value: Int, forKey key: String); func set(_ value: Double, forKey key: String); func set(_ value: Float, forKey key: String)
          func set(_ value: Bool, forKey key: String); func set(_ url: URL?, forKey key: String); func removeObject(forKey key: String); func register(defaults: [String: Any])
        }
        @volatile extension UserDefaults {
          func object(forKey key: String) -> Any?; func string(forKey key: String) -> String?; func bool(forKey key: String) -> Bool; func integer(forKey key: String) -> Int
          func double(forKey key: String) -> Double; func float(forKey key: String) -> Float; func data(forKey key: String) -> Data?; func url(forKey key: String) -> URL?
          func array(forKey key: String) -> [Any]?; func stringArray(forKey key: String) -> [String]?; func dictionary(forKey key: String) -> [String: Any]?
        }
        class ProcessInfo: NSObject {
          static let processInfo: ProcessInfo; let arguments: [String]; @volatile var environment: [String: String] { get }; @volatile var systemUptime: TimeInterval { get }
        }

        class JSONDecoder {
          enum KeyDecodingStrategy { case useDefaultKeys, convertFromSnakeCase, custom(([any CodingKey]) -> any CodingKey) }
          enum DateDecodingStrategy { case deferredToDate, secondsSince1970, millisecondsSince1970, iso8601, formatted(DateFormatter), custom((any Decoder) throws -> Date) }
          @pure init(); var keyDecodingStrategy: KeyDecodingStrategy; var dateDecodingStrategy: DateDecodingStrategy; func decode<T: Decodable>(_ type: T.Type, from data: Data) throws -> T
        }
        class JSONEncoder {
          struct OutputFormatting: _Options { static let prettyPrinted, sortedKeys, withoutEscapingSlashes: Self }; enum KeyEncodingStrategy { case useDefaultKeys, convertToSnakeCase }
          enum DateEncodingStrategy { case deferredToDate, secondsSince1970, millisecondsSince1970, iso8601, formatted(DateFormatter) }
          @pure init(); var outputFormatting: OutputFormatting; var keyEncodingStrategy: KeyEncodingStrategy; var dateEncodingStrategy: DateEncodingStrategy
          func encode<T: Encodable>(_ value: T) throws -> Data
        }
        class PropertyListDecoder { @pure init(); func decode<T: Decodable>(_ type: T.Type, from data: Data) throws -> T }
        class PropertyListEncoder { @pure init(); func encode<T: Encodable>(_ value: T) throws -> Data }
        @pure class JSONSerialization: NSObject {
          struct ReadingOptions: _Options { static let mutableContainers, mutableLeaves, fragmentsAllowed, allowFragments: Self }
          struct WritingOptions: _Options { static let prettyPrinted, sortedKeys: Self }
          class func jsonObject(with data: Data, options: ReadingOptions = []) throws -> Any; @pure @traps class func data(withJSONObject object: Any, options: WritingOptions = []) throws -> Data
        }
        @pure class PropertyListSerialization: NSObject {
          enum PropertyListFormat: Hashable, Sendable { case openStep, xml, binary }; struct ReadOptions: _Options { static let mutableContainers, mutableContainersAndLeaves: Self }
          @contained class func propertyList(from data: Data, options: ReadOptions = [], format: UnsafeMutablePointer<PropertyListFormat>?) throws -> Any
          class func data(fromPropertyList plist: Any, format: PropertyListFormat, options: Int) throws -> Data
        }
        class NSKeyedArchiver: NSCoder { class func archivedData(withRootObject object: Any) -> Data; class func archivedData(withRootObject object: Any, requiringSecureCoding: Bool) throws -> Data }
        class NSKeyedUnarchiver: NSCoder { class func unarchiveObject(with data: Data) -> Any?; class func unarchiveTopLevelObjectWithData(_ data: Data) throws -> Any? }

        class NSNotification: NSObject {
          @pure struct Name: RawRepresentable, Hashable, Sendable { typealias RawValue = String; init(_ rawValue: String); init(rawValue: String); let rawValue: String }
          let name: Name; let object: Any?; let userInfo: [AnyHashable: Any]?
        }
        @pure struct Notification: Hashable, CustomStringConvertible {
          typealias Name = NSNotification.Name; init(name: Name, object: Any? = nil, userInfo: [AnyHashable: Any]? = nil); var name: Name; var object: Any?; var userInfo: [AnyHashable: Any]?
        }
        class NotificationCenter: NSObject {
          @singleton static let `default`: NotificationCenter; @pure init(); func post(_ notification: Notification); func post(name: Notification.Name, object: Any?)
          func post(name: Notification.Name, object: Any?, userInfo: [AnyHashable: Any]? = nil)
          @contained @discardableResult func addObserver(forName name: Notification.Name?, object: Any?, queue: OperationQueue?, using block: @escaping (Notification) -> Void) -> any NSObjectProtocol
          @contained func removeObserver(_ observer: Any); @contained func removeObserver(_ observer: Any, name: Notification.Name?, object: Any?)
        }
        enum QualityOfService: _Enum { case userInteractive, userInitiated, utility, background, `default` }
        class Operation: NSObject {
          @pure init(); func start(); func main(); func cancel(); func addDependency(_ operation: Operation); var completionBlock: (() -> Void)?; var name: String?
          var qualityOfService: QualityOfService
          @volatile var isCancelled: Bool { get }; @volatile var isExecuting: Bool { get }; @volatile var isFinished: Bool { get }; var isAsynchronous: Bool { get }
        }
        class BlockOperation: Operation { @pure init(); @defers init(block: @escaping () -> Void); @defers func addExecutionBlock(_ block: @escaping () -> Void) }
        class OperationQueue: NSObject, Sendable {
          @mainQueue class var main: OperationQueue { get }; @volatile class var current: OperationQueue? { get }; @pure init(); @volatile var operationCount: Int { get }
          var name: String?; var maxConcurrentOperationCount: Int; var qualityOfService: QualityOfService; var isSuspended: Bool; var underlyingQueue: DispatchQueue?
          @defers @onReceiver func addOperation(_ block: @escaping () -> Void); func addOperation(_ operation: Operation); func addOperations(_ operations: [Operation], waitUntilFinished: Bool)
          func cancelAllOperations(); func waitUntilAllOperationsAreFinished()
        }
        class RunLoop: NSObject {
          struct Mode: _Key { static let `default`, common: Self }
          @mainQueue class var main: RunLoop { get }; @volatile class var current: RunLoop { get }; @defers @onReceiver func perform(_ block: @escaping () -> Void); func run(until limit: Date)
        }
        class Thread: NSObject {
          @volatile class var isMainThread: Bool { get }; @volatile class var current: Thread { get }; @volatile class var callStackSymbols: [String] { get }; let isMainThread: Bool
          class func sleep(forTimeInterval interval: TimeInterval)
        }
        protocol NSLocking { func lock(); func unlock() }
        extension NSLocking { func withLock<R>(_ body: () throws -> R) rethrows -> R }
        class NSLock: NSObject, NSLocking, Sendable { @pure init() }
        class NSRecursiveLock: NSObject, NSLocking, Sendable { @pure init() }
        """#
}
