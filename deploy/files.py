"""The files of a built site, each with the headers that it is served with."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

import brotli

from qubic.deploy.errors import DeployError
from qubic.support.cache import CachedFile
from qubic.support.site_address import addressed

MANIFEST = "qubic-site.json"
PAGE = "index.html"
STATIC = "static/"
IMMUTABLE = "public, max-age=31536000, immutable"
REVALIDATED = "no-cache"

_BINARY = "application/octet-stream"
# Python's own table differs between systems, and browsers refuse scripts of the wrong type.
CONTENT_TYPES = {
    ".apk": "application/zip",
    ".bin": _BINARY,
    ".css": "text/css; charset=utf-8",
    ".data": _BINARY,
    ".gz": "application/gzip",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".pyc": _BINARY,
    ".so": "application/wasm",
    ".svg": "image/svg+xml",
    # A store may replace the general type with a guess from the name, which ends in .gz.
    ".table": "application/x-qubic-table",
    ".tar": "application/x-tar",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_LEAST_TO_COMPRESS = 1000
_LEAST_TO_CACHE = 500_000


@dataclass(frozen=True)
class SiteFile:
    name: str
    content: bytes
    brotli: bool = False
    """Only for a site that is served over HTTPS alone, since browsers take Brotli no other way."""

    @property
    def immutable(self) -> bool:
        return self.name.startswith(STATIC)

    @property
    def cache_control(self) -> str:
        return IMMUTABLE if self.immutable else REVALIDATED

    @property
    def content_type(self) -> str:
        name = self.name.removesuffix(".gz") if self._opened else self.name
        return CONTENT_TYPES.get(PurePosixPath(name).suffix.lower(), _BINARY)

    @cached_property
    def decoded(self) -> bytes:
        """What a client has once it has undone the Content-Encoding."""
        return gzip.decompress(self.content) if self._opened else self.content

    @cached_property
    def body(self) -> bytes:
        """What is stored: encoded, if that saves 2%. CloudFront compresses only some types."""
        # The page and pictures are also for crawlers, which may decode nothing.
        plain = not self.immutable or self.name.endswith(".png")
        if plain or len(self.decoded) < _LEAST_TO_COMPRESS:
            return self.decoded
        packed = _brotli(self.decoded) if self.brotli else gzip.compress(self.decoded, mtime=0)
        return packed if len(packed) < 0.98 * len(self.decoded) else self.decoded

    @property
    def content_encoding(self) -> str | None:
        if len(self.body) == len(self.decoded):
            return None
        return "br" if self.brotli else "gzip"

    @cached_property
    def fingerprint(self) -> str:
        """Covers the headers too, which an ETag does not."""
        headers = f"{self.content_type}\n{self.cache_control}\n" + "br\n" * self.brotli
        return hashlib.sha256(headers.encode() + self.content).hexdigest()

    @property
    def _opened(self) -> bool:
        """Brotli takes the place of an archive's own gzip. The page accepts either form."""
        return self.brotli and self.name.endswith(".gz")


def _brotli(content: bytes) -> bytes:
    """At its best, which takes some seconds a megabyte, so a large file's is cached."""

    def compress() -> bytes:
        return bytes(brotli.compress(content, quality=11, lgwin=24))

    def write(folder: Path) -> None:
        (folder / "body").write_bytes(compress())

    if len(content) < _LEAST_TO_CACHE:
        return compress()
    inputs = [hashlib.sha256(content).hexdigest(), brotli.__version__]
    return CachedFile("brotli", inputs, write, "body").get().read_bytes()


def as_served(files: list[SiteFile], url: str, *, by_brotli: bool = False) -> list[SiteFile]:
    """`files` for the folder `url`. If that is empty, the page keeps the address that it has."""
    return [
        SiteFile(
            file.name,
            addressed(file.content, url) if url and file.name == PAGE else file.content,
            by_brotli and file.immutable,
        )
        for file in files
    ]


def read_site(folder: Path) -> list[SiteFile]:
    """Return what the build wrote in `folder`, and nothing else there, in the order of upload.

    Every file comes after those that it refers to, and the page comes last.
    """
    cure = "Make one with `qubic build`, or leave out --site."
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        names = set(manifest["files"])
        sound = manifest["version"] == 1 and PAGE in names
        sound = sound and all(_is_inside(folder, name) for name in names)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise DeployError(f"{folder} is not a built site: it has no {MANIFEST}. {cure}") from error
    except (ValueError, KeyError, TypeError):
        sound = False
    if not sound:
        raise DeployError(f"{folder / MANIFEST} does not describe a site in that folder. {cure}")
    if missing := sorted(name for name in names if not (folder / name).is_file()):
        raise DeployError(f"{folder} is not a whole site: {missing[0]} is missing. {cure}")
    files = [SiteFile(name, (folder / name).read_bytes()) for name in sorted(names)]
    last = {"sw.js": 1, PAGE: 2}
    return sorted(files, key=lambda file: (not file.immutable, last.get(file.name, 0)))


def _is_inside(folder: Path, name: str) -> bool:
    plain = not {"", ".", ".."} & set(str(name).split("/"))
    return plain and folder.resolve() in (folder / name).resolve().parents
