import JSONRPC

extension JSON {
    /// The string that `keys` lead to, which the protocol requires.
    func string(at keys: String...) throws(ResponseError) -> String {
        guard let string = keys.reduce(self, { $0[$1] }).string else {
            throw ResponseError(.invalidParams, "`\(keys.joined(separator: "."))` must be a string.")
        }
        return string
    }
}
