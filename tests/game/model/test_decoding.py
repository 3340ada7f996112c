import random
from itertools import repeat

import pytest

from qubic.engine.errors import QubicError
from qubic.game.model.decoding import text_lines

LINES = ["[XName “Zoë”]\n", "\n", "1.\xa0a1 b1 {it’s — María} ½–½\n", "café"]
ENCODINGS = [("", "utf-8"), ("", "cp1252")]
ENCODINGS += [("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be")]


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved_and_wherever_it_is_cut(mark, encoding, line_end):
    content = (mark + "".join(LINES)).replace("\n", line_end).encode(encoding)
    for cut in range(len(content) + 1):
        assert list(text_lines([content[:cut], content[cut:]])) == LINES, cut


def test_windows_1252_may_first_show_late_in_a_stream():
    chunks = [b"a1 b1\n" * 1000, "a1\xa0b1 1–0\n".encode("cp1252")]
    assert list(text_lines(chunks))[-1] == "a1\xa0b1 1–0\n"


@pytest.mark.parametrize("line", [b"-\n", b"4453\n", b"\xbd\n", "4\n".encode("utf-16")])
def test_a_line_is_given_before_more_is_asked_for(line):
    chunks = iter([line, b"more"])
    assert next(text_lines(chunks)).endswith("\n")
    assert list(chunks) == [b"more"]


def test_an_endless_line_is_refused():
    with pytest.raises(QubicError, match="32 MB"):
        list(text_lines(repeat(b"a" * 2**20)))


def test_any_bytes_give_text_or_a_clear_error():
    chance, errors = random.Random(15), set()
    for _ in range(500):
        start = chance.choice([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"])
        try:
            "".join(text_lines([start, chance.randbytes(5), chance.randbytes(2)])).encode()
        except QubicError as error:
            errors.add(str(error))
    assert errors == {
        "That isn't plain text, and pictures can't be imported. Save the games as text, in UTF-8."
    }
