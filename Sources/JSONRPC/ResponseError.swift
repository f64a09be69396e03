/// The answer to a request that failed.
package struct ResponseError: Error, Sendable, Equatable {
    /// The codes of JSON-RPC 2.0, and those that the Language Server Protocol adds.
    package enum Code: Int, Sendable {
        case parseError = -32700
        case invalidRequest = -32600
        case methodNotFound = -32601
        case invalidParams = -32602
        case serverNotInitialized = -32002
        case requestCancelled = -32800
        case contentModified = -32801
        case requestFailed = -32803
    }

    /// A number, since a peer may use codes of its own.
    package let code: Int
    package let message: String

    package init(_ code: Code, _ message: String) {
        self.code = code.rawValue
        self.message = message
    }

    init(json: JSON) {
        code = json["code"].integer ?? Code.requestFailed.rawValue
        message = json["message"].string ?? ""
    }

    var json: JSON { ["code": .integer(code), "message": .string(message)] }
}
