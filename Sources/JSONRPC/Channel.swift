import Foundation

/// A stream of bytes in each direction.
package struct Channel: Sendable {
    /// Waits for some bytes. None means the end.
    let read: @Sendable () -> [UInt8]
    /// Writes all the bytes, and tells whether the peer is still there.
    let write: @Sendable ([UInt8]) -> Bool

    package init(read: @escaping @Sendable () -> [UInt8], write: @escaping @Sendable ([UInt8]) -> Bool) {
        self.read = read
        self.write = write
    }

    package init(input: Int32, output: Int32) {
        self.init(read: { readSome(from: input) }, write: { writeAll($0, to: output) })
    }
}

/// Writes all of `bytes` to a file descriptor. After a failure, `errno` has the cause.
package func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
        let count = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
        if count < 0, !canRetry(descriptor, for: POLLOUT) { return false }
        rest = rest.dropFirst(max(count, 0))
    }
    return true
}

private func readSome(from descriptor: Int32) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: 1 << 16) { buffer, count in
        repeat {
            count = read(descriptor, buffer.baseAddress, buffer.count)
        } while count < 0 && canRetry(descriptor, for: POLLIN)
        count = max(count, 0)
    }
}

/// Waits out an interruption, or a descriptor that the parent process left non-blocking.
private func canRetry(_ descriptor: Int32, for event: Int32) -> Bool {
    guard errno == EAGAIN else { return errno == EINTR }
    var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    return poll(&request, 1, -1) >= 0 || errno == EINTR
}
