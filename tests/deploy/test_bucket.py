"""The command against a real S3 server."""

import gzip
import itertools
import threading

import pytest

from qubic.deploy import live
from qubic.deploy.bucket import Bucket, in_parallel
from qubic.deploy.record import KEPT_RELEASES, RECORD
from tests.deploy import seaweed
from tests.deploy.edge import edge
from tests.deploy.fixtures import release, write_site

ENTRIES = ["manifest.webmanifest", "sw.js", "index.html"]


class Writes(list):
    """The names written or deleted. The connection drops when there have been `limit`."""

    limit = None


@pytest.fixture
def writes(monkeypatch):
    names, lock = Writes(), threading.Lock()

    def watched(method):
        def call(bucket, item):
            with lock:
                if len(names) == names.limit:
                    raise ConnectionResetError("cut off")
                names.append(getattr(item, "name", item))
            method(bucket, item)

        return call

    monkeypatch.setattr(Bucket, "put", watched(Bucket.put))
    monkeypatch.setattr(Bucket, "delete", watched(Bucket.delete))
    return names


def versions(store):
    return {key.split("/")[1].removeprefix("app-") for key in store.names() if "/app-" in key}


def test_only_built_files_go_up_with_their_headers_and_the_page_last(store, writes, tmp_path):
    site = release(tmp_path, 1)
    (site / ".git").mkdir()
    (site / ".git/config").write_text("private")
    assert store.deploy(site)[:2] == (0, f"s3://{store.name}/index.html\n")
    assert store.names() == {*ENTRIES, RECORD, "static/app-1/main.js", "static/py-0/a.wasm"}
    assert writes[0] == RECORD
    assert [name for name in writes if name != RECORD][-3:] == ENTRIES
    wasm = store.get("static/py-0/a.wasm")
    assert (wasm["ContentType"], wasm["ContentEncoding"]) == ("application/wasm", "gzip")
    assert wasm["CacheControl"] == "public, max-age=31536000, immutable"
    assert gzip.decompress(wasm["Body"].read()) == b"0" * 5000
    assert {store.get(name)["CacheControl"] for name in ENTRIES} == {"no-cache"}
    assert store.get("manifest.webmanifest")["ContentType"] == "application/manifest+json"


def test_only_changed_or_lost_files_are_sent(store, writes, tmp_path):
    store.deploy(release(tmp_path, 1))
    writes.clear()
    assert store.deploy(release(tmp_path, 1))[0] == 0
    assert writes == []
    store.deploy(release(tmp_path, 2))
    assert set(writes) == {*ENTRIES, RECORD, "static/app-2/main.js"}
    writes.clear()
    store.client.delete_object(Bucket=store.name, Key="static/py-0/a.wasm")
    store.deploy(release(tmp_path, 2))
    assert writes == ["static/py-0/a.wasm"]


def test_a_dry_run_shows_the_plan_and_changes_nothing(store, tmp_path):
    status, output, _ = store.deploy(release(tmp_path, 1), "--dry-run")
    assert (status, store.names()) == (0, set())
    assert "upload index.html\n5 to upload" in output


def test_old_releases_go_but_never_what_others_uploaded(store, tmp_path):
    theirs = {"photo.jpg", "static/app-0/theirs.js", "static/app-1/main.js"}
    for version in range(KEPT_RELEASES + 3):
        assert store.deploy(release(tmp_path, version))[0] == 0
        if version == 1:
            for key in theirs:
                store.put(key, b"mine")
    kept = {f"static/app-{version + 3}/main.js" for version in range(KEPT_RELEASES)}
    assert store.names() == {*ENTRIES, RECORD, "static/py-0/a.wasm", *kept, *theirs}
    assert {store.read(key) for key in theirs} == {b"mine"}


def test_a_foreign_page_is_refused_and_a_prefix_avoids_it(store, tmp_path):
    store.put("index.html", b"my blog")
    status, _, errors = store.deploy(release(tmp_path, 1))
    assert (status, store.names()) == (2, {"index.html"})
    assert "/index.html, which `qubic deploy` did not upload" in errors
    assert store.deploy(release(tmp_path, 1), "--prefix", "/games/qubic/")[0] == 0
    assert {key for key in store.names() if not key.startswith("games/qubic/")} == {"index.html"}
    assert store.read("index.html") == b"my blog"
    assert "0 to upload" in store.deploy(release(tmp_path, 1), "--prefix", "games/qubic")[2]


def test_a_cut_at_each_write_leaves_a_working_site_and_is_cleared_up(store, writes, tmp_path):
    for version in range(KEPT_RELEASES):
        store.deploy(release(tmp_path, version))
    for limit in itertools.count():
        writes.clear()
        writes.limit = limit
        status = store.deploy(release(tmp_path, f"cut{limit}"))[0]
        needed = {name for entry in ENTRIES for name in store.read(entry).decode().split()}
        assert needed <= store.names()
        if status == 0:
            break
    assert limit > 8
    writes.limit = None
    final = {f"end{number}" for number in range(KEPT_RELEASES)}
    for version in final:
        store.deploy(release(tmp_path, version))
    assert versions(store) == final


def test_failed_deploys_do_not_push_out_the_release_in_open_tabs(store, writes, tmp_path):
    store.deploy(release(tmp_path, "open"))
    for number in range(KEPT_RELEASES):
        writes.clear()
        writes.limit = 5
        assert store.deploy(release(tmp_path, number))[0] == 2
        assert writes[-1] == "sw.js"
    writes.limit = None
    store.deploy(release(tmp_path, "new"))
    assert {"open", "0", "new"} <= versions(store)


def test_files_are_found_past_the_first_thousand_keys(store, tmp_path):
    in_parallel(lambda number: store.put(f"static/a/{number}", b""), range(1005))
    store.deploy(release(tmp_path, 1))
    assert "0 to upload" in store.deploy(release(tmp_path, 1))[2]
    assert len(store.names()) == 1005 + 6


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"{", "is damaged"), (b'{"version": 2}', "a newer Qubic"), (b"[]", "is damaged")],
)
def test_an_unreadable_record_stops_the_deploy(store, tmp_path, content, words):
    store.put(RECORD, content)
    status, _, errors = store.deploy(release(tmp_path, 1))
    assert (status, store.names(), store.read(RECORD)) == (2, {RECORD}, content)
    assert words in errors


@pytest.mark.parametrize(
    ("environment", "options", "words"),
    [
        ({"AWS_ACCESS_KEY_ID": "", "AWS_SECRET_ACCESS_KEY": ""}, [], "no AWS credentials"),
        ({"AWS_SECRET_ACCESS_KEY": "wrong"}, [], "credentials were not accepted"),
        ({"AWS_ACCESS_KEY_ID": seaweed.READER_KEY}, [], "PutObject was refused"),
        ({}, ["--bucket", "absent"], "the bucket absent does not exist"),
        ({}, ["--profile", "absent"], "(absent) could not be found"),
    ],
)
def test_a_failure_is_one_line(store, monkeypatch, tmp_path, environment, options, words):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    status, output, errors = store.deploy(release(tmp_path, 1), *options)
    assert (status, output, store.names()) == (2, "", set())
    assert errors.splitlines()[-1].startswith("qubic: ")
    assert words in errors.splitlines()[-1]


def test_the_live_check_notices_a_stale_or_missing_site(store, monkeypatch, tmp_path):
    monkeypatch.setattr(live, "PAUSES", (0,))
    other = write_site(tmp_path / "other", {"index.html": "other"})
    with edge(store) as url:
        assert "403" in store.deploy(other, "--prefix", "x", "--url", url)[2]
        assert store.deploy(release(tmp_path, 1), "--url", url.rstrip("/"))[:2] == (0, f"{url}\n")
        status, _, errors = store.deploy(other, "--prefix", "x", "--url", url)
    assert status == 2
    assert f"{url} differs from the file that was built" in errors
