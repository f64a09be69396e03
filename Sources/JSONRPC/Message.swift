/// A JSON-RPC 2.0 message. An id is a number or a string, or `null` in the answer to a message without one.
package enum Message: Sendable, Equatable {
    case request(id: JSON, method: String, params: JSON)
    case notification(method: String, params: JSON)
    case response(id: JSON, Result<JSON, ResponseError>)

    /// JSON that is no message, and the id under which to say so.
    package struct Invalid: Error, Equatable {
        package let id: JSON
        package let error: ResponseError
    }

    package init(json: JSON) throws(Invalid) {
        let (id, params) = (json["id"], json["params"])
        let hasValidID = id.integer != nil || id.string != nil
        func invalid(_ cause: String) -> Invalid {
            Invalid(id: hasValidID ? id : .null, error: ResponseError(.invalidRequest, cause))
        }

        guard let members = json.object else { throw invalid("A message must be a JSON object.") }
        // A response is never answered, however odd it is: two peers could go on for ever.
        if members["method"] == nil, members["result"] != nil || members["error"] != nil {
            let error = json["error"]
            self = .response(id: id, error == .null ? .success(json["result"]) : .failure(ResponseError(json: error)))
            return
        }
        guard json["jsonrpc"] == "2.0" else { throw invalid("`jsonrpc` must be \"2.0\".") }
        guard let method = json["method"].string else { throw invalid("`method` must be a string.") }
        guard params == .null || params.object != nil || params.array != nil else {
            throw invalid("`params` must be an object or an array.")
        }
        guard hasValidID || members["id"] == nil else { throw invalid("`id` must be an integer or a string.") }
        self =
            hasValidID
            ? .request(id: id, method: method, params: params) : .notification(method: method, params: params)
    }

    package var json: JSON {
        var json: JSON = ["jsonrpc": "2.0"]
        switch self {
        case .request(let id, let method, let params):
            json = Message.notification(method: method, params: params).json
            json["id"] = id
        case .notification(let method, let params):
            json["method"] = .string(method)
            if params != .null { json["params"] = params }
        case .response(let id, .success(let result)):
            (json["id"], json["result"]) = (id, result)
        case .response(let id, .failure(let error)):
            (json["id"], json["error"]) = (id, error.json)
        }
        return json
    }
}
