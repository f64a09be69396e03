"""Runs a server, and holds it still from its first cancellable work until that is cancelled: pausing_relay.py COMMAND…

So a check can press "Cancel" however fast the work is. The outcome is told on standard error, which the editor logs.
"""

import json
import os
import signal
import subprocess
import sys
import threading

server = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def relay(source, target):
    """Gives each message once it is passed on."""
    while header := source.readline():
        body = source.read(len(b"\r\n") + int(header.split(b":")[1]))
        target.write(header + body)
        target.flush()
        yield json.loads(body)


def pass_requests():
    for message in relay(sys.stdin.buffer, server.stdin):
        if message.get("method") == "window/workDoneProgress/cancel":
            server.send_signal(signal.SIGCONT)
    server.kill()


threading.Thread(target=pass_requests, daemon=True).start()
has_paused = False
for message in relay(server.stdout, sys.stdout.buffer):
    if not has_paused and message.get("params", {}).get("value", {}).get("cancellable"):
        has_paused = True
        server.send_signal(signal.SIGSTOP)
    if has_paused and message.get("error", {}).get("message") == "The slimming was cancelled.":
        print("the slimming was cancelled", file=sys.stderr, flush=True)
# The other thread may still hold standard input, which a usual exit would wait for.
os._exit(server.wait())
