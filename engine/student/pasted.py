"""Code as it comes out of slides, a PDF or a chat, made into the Python that was meant."""

import re
import warnings
from math import inf
from textwrap import dedent

_SPACES = str.maketrans(
    dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
    | dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], "")
    | dict.fromkeys([0x0B, 0x85, 0x2028, 0x2029], "\n")
)
_DOUBLE_QUOTES = str.maketrans(dict.fromkeys("\u201c\u201d\u201e\u2033", '"'))
_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | {"\u00d7": "*", "\u2217": "*", "\u2264": "<=", "\u2265": ">=", "\u2260": "!="}
    | {"\u2192": "->", "\u2026": "..."}
)
_SINGLE_QUOTES = str.maketrans(dict.fromkeys("\u2018\u2019\u201a\u2032", "'"))
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_PROMPT = re.compile(r"^(?:>>>|\.\.\.|\u2026) ?", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


def mended(code: str) -> str:
    """`code` with as few repairs as make it compile, or else as get furthest through it."""
    tries = [code, _respaced(_unprompted(_respaced(code)))]
    for table in (_SIGNS, _DOUBLE_QUOTES, _SINGLE_QUOTES):
        tries.append(tries[-1].translate(table))
    return max(dict.fromkeys(tries), key=_how_far_it_compiles)


def _respaced(code: str) -> str:
    lines = re.sub(r"\r\n?", "\n", code).translate(_SPACES)
    return dedent(_FENCE.sub("", _INDENT.sub(lambda indent: indent[0].expandtabs(4), lines)))


def _unprompted(code: str) -> str:
    """As copied from Python's console."""
    return _PROMPT.sub("", code) if re.search("^>>>", code, re.MULTILINE) else code


def _how_far_it_compiles(code: str) -> tuple[float, int]:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.lineno or 0, error.offset or 0
    except (ValueError, RecursionError, MemoryError):
        return 0, 0
    return inf, 0
