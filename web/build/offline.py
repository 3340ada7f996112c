"""What makes a site installable and lets it work with no network."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from qubic.web.build.archive import forms

SERVICE_WORKER = "sw.js"
ON_DEMAND = "later"
"""The name of the folders under static/ whose files are kept only once the page has used them."""

_UNSTAMPED = b'<meta name="release" content="">'
_BACKGROUND = "#0c101c"


def digests(files: Mapping[str, bytes]) -> dict[str, str]:
    """The SHA-256 of each form of each file, as the `integrity` of a fetch is written."""
    return {name: " ".join(map(_digest, forms(name, files[name]))) for name in sorted(files)}


def _digest(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def with_offline(site: Mapping[str, bytes], source: bytes, icon: str) -> dict[str, bytes]:
    """`site` with a manifest and the service worker `source`, and stamped as one release."""
    manifest = {
        "name": "Qubic",
        "short_name": "Qubic",
        "description": "Tic-tac-toe in three dimensions",
        "start_url": "./",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": [{"src": icon, "sizes": "512x512", "type": "image/png"}],
    }
    files = {**site, "manifest.webmanifest": json.dumps(manifest).encode()}
    # The page names every hashed folder, so it changes whenever any file does.
    stamp = hashlib.sha256(files["index.html"] + files["manifest.webmanifest"] + source)
    release = stamp.hexdigest()[:16]
    kept = {name: files[name] for name in files if name.startswith(("static/", "manifest."))}
    later = sorted(name for name in kept if name.startswith(f"static/{ON_DEMAND}-"))
    header = json.dumps({"id": release, "live": False, "digests": digests(kept), "later": later})
    stamped = _UNSTAMPED.replace(b'""', f'"{release}"'.encode())
    return files | {
        "index.html": files["index.html"].replace(_UNSTAMPED, stamped),
        SERVICE_WORKER: f"const RELEASE = {header};\n".encode() + source,
    }


def make_live(site: Path) -> None:
    """Have a built site's service worker ask the network for the page first, as a preview must."""
    path = site / SERVICE_WORKER
    path.write_bytes(path.read_bytes().replace(b'"live": false', b'"live": true', 1))
