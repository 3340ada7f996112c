"""The CloudFormation template: a private bucket that only its CloudFront distribution reads."""

from typing import Any

from qubic.deploy.files import PAGE

# Deployed stacks are recognised by this text, so it must never change.
DESCRIPTION = "Qubic: a static site in S3, behind CloudFront"

# Pyodide needs both kinds of eval. The sites that may frame the game are added at the end.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; connect-src 'self' blob:; worker-src 'self'; "
    "manifest-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'self'"
)
LONGEST_POLICY = 1783  # CloudFront's limit.
_CACHING_OPTIMIZED = "658327ea-f89d-4fab-a63d-7e88639e58f6"  # One of AWS's managed policies.

# These names must be unique in the account and short, so they use the stack's UUID.
_UNIQUE_NAME = {
    "Fn::Join": [
        "-",
        ["qubic", {"Fn::Select": [2, {"Fn::Split": ["/", {"Ref": "AWS::StackId"}]}]}],
    ]
}


def template() -> dict[str, Any]:
    return {
        "AWSTemplateFormatVersion": "2010-09-09",
        "Description": DESCRIPTION,
        "Parameters": {
            "Domain": {"Type": "String", "Default": ""},
            "Certificate": {"Type": "String", "Default": ""},
            "Framers": {"Type": "String", "Default": ""},
        },
        "Conditions": {
            "HasDomain": {"Fn::And": [_given("Domain"), _given("Certificate")]},
            "HasFramers": _given("Framers"),
        },
        "Resources": {
            "Bucket": _resource("S3::Bucket", **_bucket()),
            "BucketPolicy": _resource(
                "S3::BucketPolicy", Bucket={"Ref": "Bucket"}, PolicyDocument=_bucket_policy()
            ),
            "OriginAccess": _resource(
                "CloudFront::OriginAccessControl",
                OriginAccessControlConfig={
                    "Name": _UNIQUE_NAME,
                    "OriginAccessControlOriginType": "s3",
                    "SigningBehavior": "always",
                    "SigningProtocol": "sigv4",
                },
            ),
            "Headers": _resource(
                "CloudFront::ResponseHeadersPolicy", ResponseHeadersPolicyConfig=_headers()
            ),
            "Distribution": _resource(
                "CloudFront::Distribution", DistributionConfig=_distribution()
            ),
        },
        "Outputs": {
            "Bucket": {"Value": {"Ref": "Bucket"}},
            "Distribution": {"Value": {"Ref": "Distribution"}},
            "Host": {"Value": {"Fn::GetAtt": ["Distribution", "DomainName"]}},
        },
    }


def _given(parameter: str) -> dict[str, object]:
    return {"Fn::Not": [{"Fn::Equals": [{"Ref": parameter}, ""]}]}


def _resource(kind: str, **properties: object) -> dict[str, object]:
    return {"Type": f"AWS::{kind}", "Properties": properties}


def _bucket() -> dict[str, object]:
    blocks = ("BlockPublicAcls", "BlockPublicPolicy", "IgnorePublicAcls", "RestrictPublicBuckets")
    # S3 encrypts a new bucket and turns its ACLs off without being asked.
    return {"PublicAccessBlockConfiguration": dict.fromkeys(blocks, True)}


def _bucket_policy() -> dict[str, object]:
    objects = {"Fn::Sub": "${Bucket.Arn}/*"}
    reader = "arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}"
    return {
        "Version": "2012-10-17",
        "Statement": [
            {
                "Effect": "Allow",
                "Principal": {"Service": "cloudfront.amazonaws.com"},
                "Action": "s3:GetObject",
                "Resource": objects,
                "Condition": {"StringEquals": {"AWS:SourceArn": {"Fn::Sub": reader}}},
            },
            {
                "Effect": "Deny",
                "Principal": "*",
                "Action": "s3:*",
                "Resource": [{"Fn::GetAtt": ["Bucket", "Arn"]}, objects],
                "Condition": {"Bool": {"aws:SecureTransport": "false"}},
            },
        ],
    }


def _headers() -> dict[str, object]:
    def header(**settings: object) -> dict[str, object]:
        return {**settings, "Override": True}

    def with_framers(given: object, otherwise: object) -> dict[str, object]:
        return {"Fn::If": ["HasFramers", given, otherwise]}

    wider = {"Fn::Sub": CONTENT_SECURITY_POLICY + " ${Framers}"}
    headers = {
        "ContentSecurityPolicy": header(
            ContentSecurityPolicy=with_framers(wider, CONTENT_SECURITY_POLICY)
        ),
        "ContentTypeOptions": header(),
        # This older header can't name other sites.
        "FrameOptions": with_framers({"Ref": "AWS::NoValue"}, header(FrameOption="SAMEORIGIN")),
        "ReferrerPolicy": header(ReferrerPolicy="no-referrer"),
        "StrictTransportSecurity": header(AccessControlMaxAgeSec=31536000),
    }
    return {"Name": _UNIQUE_NAME, "SecurityHeadersConfig": headers}


def _distribution() -> dict[str, object]:
    certificate = {
        "AcmCertificateArn": {"Ref": "Certificate"},
        "MinimumProtocolVersion": "TLSv1.2_2021",
        "SslSupportMethod": "sni-only",
    }
    return {
        "Enabled": True,
        "Comment": "Qubic",
        "DefaultRootObject": PAGE,
        "HttpVersion": "http2and3",
        "IPV6Enabled": True,
        "Aliases": {"Fn::If": ["HasDomain", [{"Ref": "Domain"}], {"Ref": "AWS::NoValue"}]},
        "ViewerCertificate": {
            "Fn::If": ["HasDomain", certificate, {"CloudFrontDefaultCertificate": True}]
        },
        "Origins": [
            {
                "Id": "bucket",
                "DomainName": {"Fn::GetAtt": ["Bucket", "RegionalDomainName"]},
                "OriginAccessControlId": {"Fn::GetAtt": ["OriginAccess", "Id"]},
                "S3OriginConfig": {"OriginAccessIdentity": ""},
            }
        ],
        "DefaultCacheBehavior": {
            "TargetOriginId": "bucket",
            "ViewerProtocolPolicy": "redirect-to-https",
            "Compress": True,
            "CachePolicyId": _CACHING_OPTIMIZED,
            "ResponseHeadersPolicyId": {"Ref": "Headers"},
        },
    }
