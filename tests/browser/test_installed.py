"""Installed away from the checkout, the command builds the very site that the other tests play."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from qubic.support.archives import read_folder

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as a commit of its own, so that uncommitted edits are tested too."""
    folder = tmp_path_factory.mktemp("repository")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for name in project["tool"]["setuptools"]["package-dir"].values():
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *words, cwd=folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_command_builds_the_same_bytes(way, repository, site, tmp_path):
    source = f"git+{repository.as_uri()}"
    if way == "wheel":
        run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        [source] = tmp_path.glob("*.whl")
    target, home = tmp_path / "installed", tmp_path / "home"
    run(*PIP, "install", "--no-deps", "--target", target, source)
    home.mkdir()
    for name in ("game", "engine", "web", "main"):
        (home / f"{name}.py").write_text("raise SystemExit('the user’s own module')", "utf-8")
    options = {"cwd": home, "env": os.environ | {"PYTHONPATH": str(target)}}
    used = run(sys.executable, "-c", "import qubic; print(qubic.__file__)", **options)
    assert Path(used.strip()).is_relative_to(target)
    run(sys.executable, "-m", "qubic", "build", **options)
    built, expected = read_folder(home / "dist"), read_folder(site)
    assert [name for name in built | expected if built.get(name) != expected.get(name)] == []
