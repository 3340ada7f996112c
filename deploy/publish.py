"""A whole deploy. Each function returns its result: the site's address, or a dry run's plan."""

import uuid
from urllib.parse import quote

import boto3
from botocore.config import Config

from qubic.deploy.bucket import Bucket
from qubic.deploy.errors import DeployError, explained
from qubic.deploy.files import PAGE, SiteFile, as_served
from qubic.deploy.live import check_live
from qubic.deploy.stack import Stack, apply_stack, check_usable, find_stack
from qubic.deploy.target import BucketTarget, StackTarget
from qubic.deploy.upload import Report, plan_upload, upload

_CONFIG = Config(
    connect_timeout=10,
    retries={"mode": "standard"},
    # Many compatible stores refuse boto3's newer checksums, or store them as part of the file.
    request_checksum_calculation="when_required",
    response_checksum_validation="when_required",
)


def publish(
    session: boto3.Session,
    target: StackTarget | BucketTarget,
    files: list[SiteFile],
    report: Report,
    *,
    dry_run: bool = False,
) -> str:
    if isinstance(target, BucketTarget):
        with explained(f"the bucket {target.name}"):
            return _to_bucket(session, target, files, report, dry_run)
    with explained(f"the stack {target.name}"):
        account = session.client("sts", config=_CONFIG).get_caller_identity()["Account"]
        report(f"Account {account}, region {session.region_name}.")
        if dry_run:
            return _stack_plan(session, target, files)
        return _to_stack(session, target, files, report)


def _to_bucket(
    session: boto3.Session,
    target: BucketTarget,
    files: list[SiteFile],
    report: Report,
    dry_run: bool,
) -> str:
    try:
        client = session.client("s3", endpoint_url=target.endpoint, config=_CONFIG)
    except ValueError as error:
        raise DeployError(f"{error}. Check --endpoint-url and --region.") from error
    bucket = Bucket(client, target.name, target.prefix)
    report(f"{bucket.address()} at {client.meta.endpoint_url}, region {session.region_name}.")
    files = as_served(files, target.url)
    plan = plan_upload(bucket, files)
    if dry_run:
        return "\n".join(plan.lines())
    upload(bucket, plan, report)
    if not target.url:
        report(
            "Uploaded. Give the site's address with --url to have it checked, and for its links "
            "to show a picture in chat apps."
        )
        return bucket.address(PAGE)
    report(f"Checking {target.url}")
    check_live(target.url, files)
    return target.url


def _stack_plan(session: boto3.Session, target: StackTarget, files: list[SiteFile]) -> str:
    client = session.client("cloudformation", config=_CONFIG)
    stack = find_stack(client, target.name)
    bucket = None
    if stack is None:
        step = f"create the stack {target.name}: a private bucket behind CloudFront"
    else:
        check_usable(client, target.name, stack)
        step = f"update the stack {target.name}, if it differs from the template"
        if "Bucket" in stack.outputs:
            bucket = Bucket(session.client("s3", config=_CONFIG), stack.outputs["Bucket"])
    files = as_served(files, _address(stack, target.parameters) if stack else "", by_brotli=True)
    settings = (f"set {key} to {value or 'none'}" for key, value in target.parameters.items())
    return "\n".join([step, *settings, *plan_upload(bucket, files).lines()])


def _to_stack(
    session: boto3.Session, target: StackTarget, files: list[SiteFile], report: Report
) -> str:
    client = session.client("cloudformation", config=_CONFIG)
    stack = apply_stack(client, target.name, target.parameters, report)
    bucket = Bucket(session.client("s3", config=_CONFIG), stack.outputs["Bucket"])
    address = _address(stack, {})
    files = as_served(files, address, by_brotli=True)
    report("Compressing the files, which can take a minute the first time.")
    with explained(f"the bucket {bucket.name}"):
        upload(bucket, plan_upload(bucket, files), report)
    # Even if nothing was sent: the last deploy may have been cut off just before this.
    paths = ["/", *(f"/{quote(file.name)}" for file in files if not file.immutable)]
    session.client("cloudfront", config=_CONFIG).create_invalidation(
        DistributionId=stack.outputs["Distribution"],
        InvalidationBatch={
            "Paths": {"Quantity": len(paths), "Items": paths},
            "CallerReference": str(uuid.uuid4()),
        },
    )
    host = stack.outputs["Host"]
    report(f"Checking https://{host}/")
    check_live(f"https://{host}/", files)
    if domain := stack.parameters.get("Domain"):
        report(f"In your DNS, {domain} must be a CNAME or an alias for {host}.")
    if sites := stack.parameters.get("Framers"):
        report(f"These sites may show it in a frame: {sites}")
    return address


def _address(stack: Stack, changes: dict[str, str]) -> str:
    """Where the site is served once `changes` are made; empty while the stack has no host."""
    host = (stack.parameters | changes).get("Domain") or stack.outputs.get("Host")
    return f"https://{host}/" if host else ""
