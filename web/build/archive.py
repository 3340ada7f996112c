"""How many files travel as one: a zip that stores them as they are, gzipped whole.

That is smaller than a deflated zip, even from a host that compresses nothing. The browser undoes
the gzip natively, so Python inflates nothing. A host may also send the zip inside with a
Content-Encoding, as `deploy --stack` does with Brotli; the page takes either form.
"""

import gzip
from collections.abc import Mapping

from qubic.support.archives import gzipped, zip_files


def archive(files: Mapping[str, bytes]) -> bytes:
    """The contents of a .gz file that web/page/python.js can unpack."""
    return gzipped(zip_files(files, level=0))


def forms(name: str, content: bytes) -> list[bytes]:
    """Each way in which a site's file may arrive whole."""
    return [content, gzip.decompress(content)] if name.endswith(".gz") else [content]
