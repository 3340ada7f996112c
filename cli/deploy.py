"""The command that publishes the site. boto3 is imported only when it runs."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from qubic.web.errors import SiteError

commands = typer.Typer()


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


@commands.command(epilog="Example: qubic deploy --stack qubic --region eu-west-1")
def deploy(
    stack: Annotated[
        str | None, _option("NAME", "Create or update this stack of S3 and CloudFront.")
    ] = None,
    bucket: Annotated[str | None, _option("NAME", "Upload to a bucket that you have.")] = None,
    site: Annotated[
        Path | None, _option("DIR", "Publish this earlier build instead of making one.")
    ] = None,
    profile: Annotated[str | None, _option("P", "The AWS profile.")] = None,
    region: Annotated[
        str | None, _option("R", "By default as for the AWS CLI, or else us-east-1.")
    ] = None,
    domain: Annotated[
        str | None, _option("NAME", "With --stack: your own domain; `none` removes it.")
    ] = None,
    certificate: Annotated[
        str | None, _option("ARN", "With --domain: its ACM certificate, in us-east-1.")
    ] = None,
    allow_framing: Annotated[
        list[str] | None,
        _option("SITE", "With --stack: a site that may embed the game. Repeat it; `none` resets."),
    ] = None,
    prefix: Annotated[str | None, _option("FOLDER", "With --bucket: a folder in it.")] = None,
    endpoint_url: Annotated[
        str | None, _option("ADDRESS", "With --bucket: an S3-compatible store.")
    ] = None,
    url: Annotated[
        str | None,
        _option("ADDRESS", "With --bucket: where the site is served, for links and a check."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the plan and change nothing.")
    ] = False,
) -> None:
    """Publish the site to S3 and CloudFront, or to any S3-compatible bucket."""
    if find_spec("boto3") is None or find_spec("brotli") is None:
        raise SiteError(
            'deploying needs boto3 and brotli. Run `pip install "boto3[crt]" brotli`, '
            "or use `python3 run.py deploy`."
        )
    import tempfile

    from qubic.deploy.errors import DeployError
    from qubic.deploy.files import read_site
    from qubic.deploy.publish import publish
    from qubic.deploy.session import open_session
    from qubic.deploy.target import choose_target

    report = partial(typer.echo, err=True)
    try:
        target = choose_target(
            stack=stack,
            bucket=bucket,
            domain=domain,
            certificate=certificate,
            framing=allow_framing,
            prefix=prefix,
            endpoint=endpoint_url,
            url=url,
        )
        session = open_session(profile, region)
        if site is None:
            from qubic.web.build.site import build_site

            report("Building the site.")
            with tempfile.TemporaryDirectory(prefix="qubic-deploy-") as folder:
                build_site(Path(folder))
                files = read_site(Path(folder))
        else:
            files = read_site(site.expanduser())
        typer.echo(publish(session, target, files, report, dry_run=dry_run))
    except DeployError as error:
        raise SiteError(str(error)) from error
