import JSONRPC
import Testing

/// The bodies in `stream`, and the codes of its faults, when it arrives in pieces of `size` bytes.
private func decode(_ stream: String, size: Int) -> [String] {
    var decoder = FrameDecoder(sizeLimit: 50)
    let bytes = Array(stream.utf8)
    return stride(from: 0, to: bytes.count, by: size).flatMap { decoder.decode(bytes[$0...].prefix(size)) }.map {
        switch $0 {
        case .success(let body): String(decoding: body, as: UTF8.self)
        case .failure(let error): String(error.code)
        }
    }
}

struct FramingTests {
    private static let good = "Content-Length: 4\r\n\r\n\"é\""

    @Test func framesByBytes() {
        #expect(frame(Array("\"é\"".utf8)) == Array(Self.good.utf8))
    }

    @Test(arguments: [
        ("content-length:2\r\nContent-Type: application/vscode-jsonrpc; charset=utf-8\r\n\r\n{}", ["{}"]),
        ("Content-Length: 2\n\n{}\r\n", ["{}"]),
        ("Content-Length: 0\r\n\r\n", [""]),
        ("Content-Type: text\r\n\r\n{}", ["-32700"]),
        ("Content-Length: two\r\n\r\n{\n\n}\n\n", ["-32700"]),
        ("Content-Length: -2\r\n\r\n{}", ["-32700"]),
        ("Content-Length: 99999999999999999999\r\n\r\n{}", ["-32700"]),
        ("Content-Length: 1\r\n\r\n{}", ["{"]),
        ("Content-Length: 60\r\n\r\n" + String(repeating: "x", count: 60), ["-32600"]),
    ])
    func findsTheNextMessageAfter(start: String, expected: [String]) {
        for size in [1, 2, 7, 1000] {
            #expect(decode(start + Self.good + Self.good, size: size) == expected + ["\"é\"", "\"é\""])
        }
    }

    @Test func skipsAnEndlessHeaderLine() {
        #expect(decode(String(repeating: "x", count: 100_000) + Self.good, size: 999) == ["\"é\""])
    }

    @Test func waitsForTheRestOfABody() {
        #expect(decode("Content-Length: 9\r\n\r\n{}", size: 5).isEmpty)
    }
}
