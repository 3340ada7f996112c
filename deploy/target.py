"""Where to publish: the command's options, checked before anything slow or remote happens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from qubic.deploy.errors import DeployError
from qubic.deploy.framers import OPTION, framers
from qubic.support.site_address import EXPECTED_URL, URL, folder_url

_STACK = r"[A-Za-z][A-Za-z0-9-]{0,127}"
_DOMAIN = r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+"
_CERTIFICATE = r"arn:aws:acm:us-east-1:\d{12}:certificate/[\w-]+"


@dataclass(frozen=True)
class StackTarget:
    """`parameters` are those of the template that are to change."""

    name: str
    parameters: dict[str, str]


@dataclass(frozen=True)
class BucketTarget:
    """`prefix` and `url` are empty, or end in a slash."""

    name: str
    prefix: str = ""
    endpoint: str | None = None
    url: str = ""


def choose_target(
    *,
    stack: str | None = None,
    bucket: str | None = None,
    domain: str | None = None,
    certificate: str | None = None,
    framing: Sequence[str] | None = None,
    prefix: str | None = None,
    endpoint: str | None = None,
    url: str | None = None,
) -> StackTarget | BucketTarget:
    if stack is not None and bucket is None:
        _refuse("--bucket", {"--prefix": prefix, "--endpoint-url": endpoint, "--url": url})
        name = _checked("--stack", stack, _STACK, "a letter, then letters, digits and hyphens")
        sites = {"Framers": framers(framing)} if framing else {}
        return StackTarget(name, _parameters(domain, certificate) | sites)
    if bucket is not None and stack is None:
        _refuse("--stack", {"--domain": domain, "--certificate": certificate})
        if framing:
            raise DeployError(
                f"{OPTION} works only with --stack. A bucket sends no security headers, so any "
                "site may frame it unless the server in front of it says otherwise."
            )
        return _bucket_target(bucket, prefix, endpoint, url)
    raise DeployError(
        "give either --stack NAME, to set up S3 and CloudFront, or --bucket NAME, to use a "
        "bucket that you have."
    )


def _bucket_target(
    bucket: str, prefix: str | None, endpoint: str | None, url: str | None
) -> BucketTarget:
    name, _, folder = bucket.strip().removeprefix("s3://").partition("/")
    name = _checked("--bucket", name, r"[\w.-]{1,255}", "a bucket's name, such as my-games")
    if folder and prefix:
        raise DeployError("name the folder in --bucket or in --prefix, not in both.")
    parts = [part for part in (prefix or folder).strip().split("/") if part not in ("", ".")]
    if ".." in parts:
        raise DeployError("a folder in a bucket can't have `..` in it. Write it as games/qubic.")
    if endpoint is not None:
        endpoint = _checked("--endpoint-url", endpoint, URL, EXPECTED_URL)
    if url is not None:
        url = folder_url(_checked("--url", url, URL, EXPECTED_URL))
    return BucketTarget(name, "".join(f"{part}/" for part in parts), endpoint, url or "")


def _parameters(domain: str | None, certificate: str | None) -> dict[str, str]:
    if domain is None and certificate is None:
        return {}
    host = re.sub(r"^https?://", "", (domain or "").strip().lower()).rstrip("/.")
    if host == "none" and certificate is None:
        return {"Domain": "", "Certificate": ""}
    if domain is None or certificate is None:
        raise DeployError(
            "--domain and --certificate go together. Request a certificate for the domain from "
            "AWS Certificate Manager in us-east-1, and give its ARN."
        )
    return {
        "Domain": _checked("--domain", host, _DOMAIN, "a name such as qubic.example.org"),
        "Certificate": _checked(
            "--certificate",
            certificate,
            _CERTIFICATE,
            "the ARN of an ACM certificate in us-east-1, the one region that CloudFront accepts",
        ),
    }


def _refuse(needed: str, options: dict[str, str | None]) -> None:
    for option, value in options.items():
        if value is not None:
            raise DeployError(f"{option} works only with {needed}.")


def _checked(option: str, value: str, pattern: str, expected: str) -> str:
    if not re.fullmatch(pattern, value.strip(), re.ASCII):
        raise DeployError(f"{option} takes {expected}; {value!r} is not that.")
    return value.strip()
