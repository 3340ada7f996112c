"""Jobs and their answers as JSON objects, which any host can carry between page and engine.

request   {"id": 7, "body": the job}
answers   {"id": 7, "kind": "progress", "body": its news}, any number of times, and then
          {"id": 7, "kind": "result", "body": its reply} or
          {"id": 7, "kind": "error", "body": a QubicError}, which the page puts in words

A host whose engine has died answers {"id": 7, "kind": "error"} itself, with no body.

A request with "untrusted": true runs a student's code. The engine that takes one serves only others
like it, and the host replaces it at the next cancellation or ordinary request. If it dies on the
job, or is silent for 5 s, it is not asked again: the host's error then has "untrusted": true too.

A body is a pickle. Both ends are this program, in one release: nothing that a player types, stores
or is sent may ever be passed to `unpack`.
"""

import pickle
from binascii import a2b_base64, b2a_base64
from typing import Any

Message = dict[str, Any]


def pack(value: object) -> str:
    return b2a_base64(pickle.dumps(value), newline=False).decode()


def unpack(body: str) -> Any:
    return pickle.loads(a2b_base64(body))
