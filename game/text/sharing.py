"""The sheet behind Share."""

LINK = "Link"
NOT_COPIED = "That could not be copied. Copy it from the box."
SNIPPET = "Embed code"
COPY_SNIPPET = "Copy embed code"
SNIPPET_NOTE = "HTML that shows this in a course page or a slide"
SNIPPET_COPIED = "Embed code copied. Paste it into a page’s HTML."

_ESCAPES = str.maketrans({"&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;"})


def snippet(address: str, title: str) -> str:
    """The HTML that shows `address` in another page."""
    address, title = address.translate(_ESCAPES), title.translate(_ESCAPES)
    return (
        f'<iframe src="{address}" title="{title}" width="960" height="560" '
        'style="border:0;max-width:100%" allow="clipboard-write" loading="lazy"></iframe>'
    )
