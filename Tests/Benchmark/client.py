"""As much of a language client as it takes to time a server."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any, Self

from subjects import BenchmarkError, Controller

Json = dict[str, Any]

CAPABILITIES: Json = {
    "workspace": {"workspaceEdit": {"documentChanges": True, "resourceOperations": ["create"]}},
    "textDocument": {
        "codeAction": {
            "codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix", "refactor"]}},
            "disabledSupport": True,
            "dataSupport": True,
            "resolveSupport": {"properties": ["edit"]},
        }
    },
}


class Client:
    def __init__(self, command: list[str], root: Path) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.last_id = 0
        self.version = 0
        self.diagnosed_version = -1
        self.request("initialize", {"processId": os.getpid(), "rootUri": root.as_uri(), "capabilities": CAPABILITIES})
        self.send({"method": "initialized", "params": {}})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def send(self, message: Json) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Json:
        assert self.process.stdout
        length = 0
        while line := self.process.stdout.readline().strip():
            if line.lower().startswith(b"content-length:"):
                length = int(line.split(b":")[1])
        if not length:
            raise BenchmarkError(f"{self.process.args!r} has exited.")
        message: Json = json.loads(self.process.stdout.read(length))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnosed_version = message["params"].get("version", self.diagnosed_version)
        return message

    def wait_for_diagnostics(self) -> None:
        while self.diagnosed_version < self.version:
            self.receive()

    def request(self, method: str, params: Json) -> Any:
        self.last_id += 1
        self.send({"id": self.last_id, "method": method, "params": params})
        while True:
            message = self.receive()
            if "method" in message:
                if "id" in message:
                    self.send({"id": message["id"], "result": None})
            elif "error" in message:
                raise BenchmarkError(f"{self.process.args!r} failed on {method}: {message['error']}")
            else:
                return message["result"]

    def open(self, controller: Controller) -> None:
        document = {"uri": controller.path.as_uri(), "languageId": "swift", "version": self.version}
        document["text"] = "\n".join(controller.lines)
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": document}})

    def replace(self, controller: Controller, start: Json, end: Json, text: str) -> None:
        self.version += 1
        params = {
            "textDocument": {"uri": controller.path.as_uri(), "version": self.version},
            "contentChanges": [{"range": {"start": start, "end": end}, "text": text}],
        }
        self.send({"method": "textDocument/didChange", "params": params})

    def actions(self, controller: Controller, position: Json) -> list[Json]:
        params = {
            "textDocument": {"uri": controller.path.as_uri()},
            "range": {"start": position, "end": position},
            "context": {"diagnostics": []},
        }
        return self.request("textDocument/codeAction", params) or []

    @property
    def megabytes(self) -> float:
        """The server's resident memory, without that of its child processes."""
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) * 1024 / 1e6
