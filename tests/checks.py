"""What `python3 run.py test` runs, inside .venv: the static checks, and then pytest.

The browser, the slow parts of the site and an S3 server are got while the static checks run. Every
step runs even if an earlier one has failed, so one run shows all that is wrong.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from qubic.game.art import cached_media
from qubic.openings.cached import gzipped_table
from qubic.support.progress import progress_bar
from qubic.tools.browser.drive import chromium_program
from qubic.web.errors import SiteError
from qubic.web.runtime.bytecode.compiler import Compiler
from qubic.web.runtime.nodejs import find_node
from qubic.web.runtime.programs import run_program
from qubic.web.runtime.pyodide import pyodide_folder
from qubic.web.runtime.wheel import pygame_wheel

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))  # Run as a script, it can't otherwise import from tests/.

from tests.deploy import seaweed  # noqa: E402

BROWSER_TESTS = ROOT / "tests" / "browser"
DEPLOY_TESTS = ROOT / "tests" / "deploy"
CHROMIUM = "chromium-headless-shell"
TYPESCRIPT = "typescript@7.1.2"

Step = Callable[[], object]


def run(*command: str, folder: Path = ROOT) -> None:
    subprocess.run(command, cwd=folder, check=True)


def check_javascript() -> None:
    npm, environment = find_node("npm")
    options = ["--yes", "--prefer-offline", "--loglevel=error", f"--package={TYPESCRIPT}"]
    command = [npm, "exec", *options, "--", "tsc", "--project", "web/page/tsconfig.json"]
    subprocess.run(command, cwd=ROOT, env=os.environ | environment, check=True)


def check_imports() -> None:
    run(str(Path(sys.executable).with_name("lint-imports")), "--no-cache", "--no-logo")


STATIC_CHECKS: dict[str, Step] = {
    "ruff check": partial(run, sys.executable, "-m", "ruff", "check"),
    "ruff format": partial(run, sys.executable, "-m", "ruff", "format", "--check"),
    "mypy": partial(run, sys.executable, "-m", "mypy"),
    "import-linter": check_imports,
    "tsc": check_javascript,
}


def install_browser() -> None:
    """Use the Chromium on PATH, or else Playwright's download, or else, as root, APT's."""
    if chromium_program():
        return
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    apt = shutil.which("apt-get") if as_root else None
    try:
        with progress_bar("Fetching Playwright's Chromium"):
            command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
            run_program(command, job="download Chromium", folder=ROOT)
    except SiteError as error:
        if not apt:
            raise SiteError(f"{error}. Install Chromium, so that `chromium` is on PATH.") from error
        with progress_bar("That download failed, so installing Chromium with APT"):
            for words in (["update"], ["install", "--yes", "--no-install-recommends", CHROMIUM]):
                run_program(
                    [apt, "-oDPkg::Lock::Timeout=120", *words],
                    job="install Chromium with APT",
                    folder=ROOT,
                    environment={"DEBIAN_FRONTEND": "noninteractive"},
                )


SET_UP: dict[str, Step] = {
    "pygame wheel": pygame_wheel,
    "Chromium": install_browser,
    "Pyodide and its library": lambda: Compiler(pyodide_folder()),
    "art": cached_media,
    "opening table": gzipped_table,
    "SeaweedFS": seaweed.install,
}


def chosen_tests(arguments: list[str]) -> list[Path]:
    """The test files and folders that pytest's `arguments` name; none means all of them."""
    names = (word.partition("::")[0] for word in arguments)
    paths = (Path(name).resolve() for name in names if os.access(name, os.F_OK))
    return [path for path in paths if path.is_relative_to(ROOT / "tests")]


def needs_browser(arguments: list[str]) -> bool:
    paths = chosen_tests(arguments)
    return not paths or any(
        path.is_relative_to(BROWSER_TESTS) or BROWSER_TESTS.is_relative_to(path) for path in paths
    )


def run_tests(arguments: list[str]) -> None:
    # A file's tests share browser tabs, so each file stays with one worker.
    # In the folders' own order the slow browser files start early, and none is left to the end.
    sharing = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
    everything = [*sharing, "-m", "not slow", str(ROOT / "tests")]
    options = [] if chosen_tests(arguments) else everything
    run(sys.executable, "-P", "-m", "pytest", *options, *arguments, folder=Path.cwd())


def passes(name: str, step: Step) -> bool:
    """Run a step, and report how it went on standard error."""
    started = time.monotonic()
    verdict = "ok"
    try:
        step()
    except subprocess.CalledProcessError:
        verdict = "FAILED"
    except (SiteError, OSError) as error:
        verdict = f"FAILED: {error}"
    print(f"== {name} ({time.monotonic() - started:.0f} s): {verdict}", file=sys.stderr, flush=True)
    return verdict == "ok"


def main(arguments: list[str]) -> int:
    set_up = SET_UP if needs_browser(arguments) else {}
    if not set_up and any(path.is_relative_to(DEPLOY_TESTS) for path in chosen_tests(arguments)):
        set_up = {"SeaweedFS": seaweed.install}
    with ThreadPoolExecutor() as pool:
        under_way = {name: pool.submit(passes, name, step) for name, step in set_up.items()}
        results = {name: passes(name, step) for name, step in STATIC_CHECKS.items()}
        results |= {name: future.result() for name, future in under_way.items()}
    results["pytest"] = passes("pytest", partial(run_tests, arguments))
    failed = [name for name, passed in results.items() if not passed]
    print(f"Failed: {', '.join(failed)}." if failed else "Everything passed.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
