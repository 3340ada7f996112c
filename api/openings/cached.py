"""The table's file, made once and kept in the cache."""

import gzip
from pathlib import Path

import bitbully_databases

from qubic.engine.solve.table import slots
from qubic.support.archives import gzipped
from qubic.support.cache import CachedFile, sha256
from qubic.support.progress import progress_bar, say

NAME = "connect4.table.gz"


def table() -> bytes:
    return gzip.decompress(gzipped_table())


def gzipped_table() -> bytes:
    """If the cache can't be written, the table is made again in each process."""
    here = Path(__file__)
    makers = [here, here.with_name("derive.py"), here.with_name("layer.py"), Path(slots.__file__)]
    inputs = [sha256(path) for path in (_database(), *makers)]
    try:
        return CachedFile("openings", inputs, _write, NAME).get().read_bytes()
    except OSError as error:
        say(f"Connect Four's opening table can't be kept in the cache: {error}")
        return _derived()


def _database() -> Path:
    return Path(bitbully_databases.BitBullyDatabases.get_database_path("12-ply-dist"))


def _write(folder: Path) -> None:
    (folder / NAME).write_bytes(_derived())


def _derived() -> bytes:
    from qubic.openings.derive import table_file  # numpy is slow to import.

    with progress_bar("Making Connect Four's opening table (only once)"):
        return gzipped(table_file(_database()))
