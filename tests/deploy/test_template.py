"""cfn-lint, and the faults that it is known to miss."""

import json

from cfnlint.api import ManualArgs, lint

from qubic.deploy.template import template
from tests.deploy.edge import template_headers

RESOURCES = {name: resource["Properties"] for name, resource in template()["Resources"].items()}


def test_cfn_lint_finds_nothing_but_a_planted_fault():
    text, config = json.dumps(template()), ManualArgs(regions=["us-east-1"])
    assert lint(text, config=config) == []
    assert lint(text.replace("redirect-to-https", "redirect"), config=config) != []


def test_only_this_distribution_reads_the_bucket():
    assert list(RESOURCES["Bucket"]["PublicAccessBlockConfiguration"].values()) == [True] * 4
    statements = RESOURCES["BucketPolicy"]["PolicyDocument"]["Statement"]
    (grant,) = (statement for statement in statements if statement["Effect"] == "Allow")
    assert grant["Principal"] == {"Service": "cloudfront.amazonaws.com"}
    assert grant["Action"] == "s3:GetObject"
    source = grant["Condition"]["StringEquals"]["AWS:SourceArn"]["Fn::Sub"]
    assert source.endswith(":distribution/${Distribution}")
    (origin,) = RESOURCES["Distribution"]["DistributionConfig"]["Origins"]
    assert origin["OriginAccessControlId"] == {"Fn::GetAtt": ["OriginAccess", "Id"]}
    assert origin["DomainName"] == {"Fn::GetAtt": ["Bucket", "RegionalDomainName"]}


def test_the_distribution_can_serve_webassembly():
    config = RESOURCES["Distribution"]["DistributionConfig"]
    behaviour = config["DefaultCacheBehavior"]
    assert config["DefaultRootObject"] == "index.html"
    assert "CustomErrorResponses" not in config  # A missing script must not arrive as the page.
    assert behaviour["CachePolicyId"] == "658327ea-f89d-4fab-a63d-7e88639e58f6"
    assert behaviour["ViewerProtocolPolicy"] == "redirect-to-https"
    assert behaviour["ResponseHeadersPolicyId"] == {"Ref": "Headers"}
    policy = template_headers()["Content-Security-Policy"]
    assert "'wasm-unsafe-eval'" in policy
    assert len(policy) <= 1783  # CloudFront's limit.


def test_only_the_site_itself_may_frame_it_unless_others_are_named():
    usual, wider = template_headers(), template_headers("https://a.org")
    assert usual["Content-Security-Policy"].endswith("; frame-ancestors 'self'")
    assert usual.pop("X-Frame-Options") == "SAMEORIGIN"
    usual["Content-Security-Policy"] += " https://a.org"
    assert wider == usual
