"""The one place that turns a user's bytes into text. Import it only when there are some.

webencodings' decoder obeys a byte-order mark, of UTF-8 or UTF-16. Without one it uses the codec
that it is given: Yelp's `internet`, which is UTF-8, or Windows-1252 where the bytes can't be that.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from io import BufferedIOBase, IncrementalNewlineDecoder

from webencodings import Encoding, IncrementalDecoder
from yelp_encodings.internet import codec_map

from qubic.engine.errors import NotationError
from qubic.engine.notation.text import check_size
from qubic.engine.problems import Problem

_UNMARKED = Encoding("internet", codec_map["internet"])
_CHUNK = 64 * 1024


def chunks_of(stream: BufferedIOBase) -> Iterator[bytes]:
    """The bytes of a file or a pipe as they arrive, without waiting for more."""
    return iter(partial(stream.read1, _CHUNK), b"")


def text_lines(chunks: Iterable[bytes]) -> Iterator[str]:
    r"""Each line as soon as it is whole. All but the last end in `\n`, however they were saved.

    Raises `NotationError` for bytes that belie their mark, or for one line over a file's limit.
    """
    begun: list[str] = []
    length = 0
    for text in _texts(chunks):
        *whole, rest = text.split("\n")
        for end in whole:
            yield "".join([*begun, end, "\n"])
            begun, length = [], 0
        begun.append(rest)
        check_size(length := length + len(rest))
    if length:
        yield "".join(begun)


def _texts(chunks: Iterable[bytes]) -> Iterator[str]:
    decoder = IncrementalNewlineDecoder(IncrementalDecoder(_UNMARKED, "strict"), translate=True)
    try:
        for chunk in chunks:
            # Unless flushed, it holds out for three bytes, and a script may send `-` and wait.
            yield decoder.decode(chunk, final=chunk[1:] == b"\n")
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        raise NotationError(Problem.NOT_PLAIN_TEXT) from None
