import JSONRPC

/// Writes a session's traffic as it happens, so that a crash leaves all that led to it.
package final class Recorder {
    private let write: ([UInt8]) -> Void
    private var mask: MachineMask?

    package init(write: @escaping ([UInt8]) -> Void) {
        self.write = write
        write(Array(Recording.header.utf8))
    }

    func record(_ direction: Connection.Direction, _ message: JSON) {
        if mask == nil, message["method"] == "initialize" {
            mask = MachineMask(roots: rootFolders(in: message["params"]))
        }
        write(Array(Recording.Entry(direction: direction, message: mask?.masking(message) ?? message).text.utf8))
    }
}
