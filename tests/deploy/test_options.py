"""Bad options and bad sites are refused before anything is sent."""

import json

import pytest

from qubic.deploy.target import BucketTarget, choose_target
from tests.deploy.fixtures import command, release

ARN = "arn:aws:acm:us-east-1:123456789012:certificate/abc"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", "either --stack"),
        ("--stack a --bucket b", "either --stack"),
        ("--stack my_site", "letters, digits and hyphens"),
        ("--stack a --prefix b", "--prefix works only with --bucket"),
        ("--bucket b --domain a.org", "--domain works only with --stack"),
        ("--stack a --domain a.org", "go together"),
        (f"--stack a --domain a.org --certificate {ARN.replace('east', 'west')}", "us-east-1"),
        ("--bucket b --allow-framing a.org", "sends no security headers"),
        ("--stack a --allow-framing a.org;script-src", "'a.org;script-src' is not that"),
        ("--stack a --allow-framing none --allow-framing a.org", "`none` alone"),
        ("--stack a --allow-framing https://me@a.org", "is not that"),
        ("--stack a --allow-framing ,", "is not that"),
        (f"--stack a --allow-framing {','.join(f'{n}.a.org' for n in range(99))}", "more sites"),
        ("--bucket b --prefix ../a", "`..`"),
        ("--bucket b --endpoint-url store", "starts with https://"),
        ("--bucket b --site absent", "no qubic-site.json"),
    ],
)
def test_bad_options_get_one_line(capsys, options, words):
    status, output, errors = command(capsys, *options.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert words in errors


def test_pasted_names_are_understood():
    assert choose_target(bucket=" s3://games/a/b/") == BucketTarget("games", "a/b/")
    target = choose_target(stack="a", domain="https://Play.Example.org/", certificate=ARN)
    assert target.parameters == {"Domain": "play.example.org", "Certificate": ARN}
    assert choose_target(stack="a", domain="none").parameters == {"Domain": "", "Certificate": ""}


@pytest.mark.parametrize(
    ("given", "sources"),
    [
        ([" https://Moodle.Example.edu/course/view.php?id=7 "], "https://moodle.example.edu"),
        (["a.org, *.b.org", "a.org/"], "https://a.org https://*.b.org"),
        (["http://localhost:8888/lab", "*"], "http://localhost:8888 *"),
        (["None"], ""),
    ],
)
def test_the_sites_that_may_frame_it_are_named_by_origin(given, sources):
    assert choose_target(stack="a", framing=given).parameters == {"Framers": sources}


@pytest.mark.parametrize(
    ("name", "words"),
    [("../private", "does not describe"), (3, "does not describe"), ("a.js", "a.js is missing")],
)
def test_a_damaged_site_is_refused(capsys, tmp_path, name, words):
    site = release(tmp_path, 1)
    (tmp_path / "private").write_text("private")
    (site / "qubic-site.json").write_text(json.dumps({"version": 1, "files": ["index.html", name]}))
    status, _, errors = command(capsys, "--bucket", "games", "--site", site)
    assert status == 2
    assert words in errors


@pytest.mark.parametrize("option", ["--bucket", "--stack"])
def test_an_endpoint_that_does_not_answer_is_named(capsys, tmp_path, option):
    status, _, errors = command(capsys, option, "games", "--site", release(tmp_path, 1))
    assert status == 2
    assert "could not reach" in errors
    assert "127.0.0.1" in errors.splitlines()[-1]
