"""--stack, with botocore's Stubber answering for AWS, and SeaweedFS as the stack's bucket."""

import brotli
import pytest
from botocore.stub import ANY

from qubic.deploy import live, publish
from tests.deploy.aws import HOST
from tests.deploy.edge import edge
from tests.deploy.fixtures import command, release

DOMAIN = {"Domain": "play.example.org", "Certificate": "arn:aws:acm:us-east-1:1:certificate/a"}
FRAMERS = {"Framers": "https://a.org"}


@pytest.fixture
def deploy(capsys, tmp_path):
    site = release(tmp_path, 1)
    (site / "index.html").write_text('<meta property="og:image" content="card.png">')
    return lambda *options: command(capsys, "--stack", "games", "--site", site, *options)


@pytest.mark.parametrize("state", ["new", "changed", "unchanged"])
def test_a_deploy_uploads_invalidates_and_checks(aws, deploy, store, monkeypatch, state):
    aws.clients["s3"] = store.client
    if state == "new":
        aws.absent()
        aws.expects("create_stack", FRAMERS)
        aws.shows("CREATE_IN_PROGRESS")
        aws.shows("CREATE_COMPLETE", store.name)
    elif state == "changed":
        aws.shows("CREATE_IN_PROGRESS")
        aws.shows("CREATE_COMPLETE", store.name, DOMAIN | FRAMERS)
        aws.expects("update_stack", DOMAIN | FRAMERS)  # They stay, though not given again.
        aws.shows("UPDATE_COMPLETE", store.name, DOMAIN)
    else:
        aws.shows("UPDATE_ROLLBACK_COMPLETE", store.name)
        message = "No updates are to be performed."
        aws.stacks.add_client_error("update_stack", "ValidationError", message)
    paths = {"Quantity": 4, "Items": ["/", "/manifest.webmanifest", "/sw.js", "/index.html"]}
    batch = {"Paths": paths, "CallerReference": ANY}
    request = {"DistributionId": "E1", "InvalidationBatch": batch}
    aws.stubs["cloudfront"].add_response("create_invalidation", {}, request)
    checked = []
    with edge(store) as url:

        def check_on_loopback(address, files):
            checked.append(address)
            live.check_live(url, files)

        monkeypatch.setattr(publish, "check_live", check_on_loopback)
        status, output, errors = deploy(*["--allow-framing", "a.org/course"] * (state == "new"))
    assert (status, output) == (0, f"https://{DOMAIN['Domain'] if state == 'changed' else HOST}/\n")
    assert errors.startswith("Account 123456789012, region eu-west-1.")
    assert checked == [f"https://{HOST}/"]
    assert f'content="{output.strip()}card.png"'.encode() in store.read("index.html")
    wasm = store.get("static/py-0/a.wasm")
    assert wasm["ContentEncoding"] == "br"
    assert brotli.decompress(wasm["Body"].read()) == b"0" * 5000


def test_a_dry_run_only_reads(aws, deploy, store):
    aws.clients["s3"] = store.client
    aws.shows("CREATE_COMPLETE", store.name)
    status, output, _ = deploy("--dry-run", "--domain", "none")
    assert (status, store.names()) == (0, set())
    assert "update the stack games" in output
    assert "set Domain to none" in output


def test_a_dry_run_makes_no_stack(aws, deploy):
    aws.absent()
    status, output, _ = deploy("--dry-run")
    assert status == 0
    assert output.startswith("create the stack games")
    assert "upload index.html" in output


def test_somebody_elses_stack_is_left_alone(aws, deploy):
    aws.shows("CREATE_COMPLETE", description="Our database")
    status, _, errors = deploy()
    assert status == 2
    assert "was not made by `qubic deploy`" in errors


@pytest.mark.parametrize("failed_earlier", [False, True])
def test_a_failed_stack_gives_its_first_cause_and_the_cure(aws, deploy, failed_earlier):
    if not failed_earlier:
        aws.absent()
        aws.expects("create_stack", {})
    aws.shows("ROLLBACK_COMPLETE")
    aws.fails()
    status, _, errors = deploy()
    assert status == 2
    assert "Distribution: Your account must be verified. " in errors.splitlines()[-1]
    assert "delete-stack --stack-name games --region eu-west-1" in errors.splitlines()[-1]


def test_a_refusal_names_the_call(aws, deploy):
    aws.absent()
    aws.stacks.add_client_error("create_stack", "AccessDenied", "not authorized", 403)
    assert "CreateStack was refused for the stack games" in deploy()[2]
