"""Runs inside Pyodide: for each NAME.py in sources.zip, writes NAME.pyc and NAME.json."""

import ast
import json
import marshal
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, source_hash

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_MARSHAL_VERSION = 2
"""Later versions record which objects are shared, which depends on what was compiled before."""
_BRANCHES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.If, ast.ExceptHandler)
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
_OURS = ("qubic/", "main.py")
"""These keep their assertions, but not their docstrings."""
_KEPT_WHOLE = ("pygame", "pyodide/", "_pyodide/")
"""These keep both. Pyodide reads its docstrings at run time."""


def _is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False


def imports(node: ast.AST, package: list[str], late: bool) -> Iterator[tuple[str, bool]]:
    """Each name under `node` that may be an imported module, and whether it is in a branch."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, late) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        parts = package[: len(package) + 1 - node.level] if node.level else []
        base = ".".join([*parts, node.module] if node.module else parts)
        yield base, late
        yield from ((f"{base}.{alias.name}", late) for alias in node.names)
    elif isinstance(node, ast.If) and _is_main_guard(node.test):
        for child in node.orelse:
            yield from imports(child, package, late)
    else:
        late = late or isinstance(node, _BRANCHES)
        for block in ("body", "orelse", "handlers", "finalbody", "cases"):
            for child in getattr(node, block, ()):
                yield from imports(child, package, late)


def without_docstrings(tree: ast.Module) -> ast.Module:
    """The compiler drops them only together with the assertions."""
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            first, *rest = node.body
            node.body = rest or [ast.copy_location(ast.Pass(), first)]
    return tree


def main() -> None:
    """Compile every source, and stop at the first that has a mistake."""
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as out:
        for name in sources.namelist():
            source = sources.read(name)
            level = 0 if name.startswith(_OURS + _KEPT_WHOLE) else 2
            try:
                tree = ast.parse(source, name)
                tree = without_docstrings(tree) if name.startswith(_OURS) else tree
                code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
            except SyntaxError as error:
                raise SyntaxError(f"{name}, line {error.lineno}: {error.msg}") from None
            header = MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source)
            out.writestr(f"{name}c", header + marshal.dumps(code, _MARSHAL_VERSION))
            found = set(imports(tree, name.split("/")[:-1], late=False))
            out.writestr(f"{name.removesuffix('.py')}.json", json.dumps(sorted(found)))


if __name__ == "__main__":
    main()
