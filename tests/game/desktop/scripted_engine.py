"""An engine whose requests say how it should behave."""

import os
import time


class ScriptedEngine:
    def __init__(self):
        self.requests_seen = 0

    def handle(self, request, send, should_stop):
        self.requests_seen += 1
        if request["job"] == "crash":
            os._exit(1)
        send({"id": request["id"], "kind": "progress"})
        if request["job"] == "deaf":
            time.sleep(600)
        if request["job"] == "greedy":
            bytearray(2**31)
        while request["job"] == "endless" and not should_stop():
            time.sleep(0.001)
        send({"id": request["id"], "kind": "result", "seen": self.requests_seen})
