"""Stands in for CloudFront: it serves a bucket's objects as stored, with the template's headers."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from string import Template
from urllib.parse import unquote, urlsplit

from botocore.exceptions import ClientError

from qubic.deploy.template import template


def resolved(value, framers):
    """As CloudFormation would read it, with that parameter."""
    match value:
        case {"Fn::If": ["HasFramers", given, otherwise]}:
            return resolved(given if framers else otherwise, framers)
        case {"Fn::Sub": text}:
            return Template(text).substitute(Framers=framers)
        case dict():
            parts = ((key, resolved(part, framers)) for key, part in value.items())
            return {key: part for key, part in parts if part != {"Ref": "AWS::NoValue"}}
    return value


def template_headers(framers=""):
    policy = template()["Resources"]["Headers"]["Properties"]["ResponseHeadersPolicyConfig"]
    forms = {
        "ContentSecurityPolicy": ("Content-Security-Policy", "{ContentSecurityPolicy}"),
        "ContentTypeOptions": ("X-Content-Type-Options", "nosniff"),
        "FrameOptions": ("X-Frame-Options", "{FrameOption}"),
        "ReferrerPolicy": ("Referrer-Policy", "{ReferrerPolicy}"),
        "StrictTransportSecurity": (
            "Strict-Transport-Security",
            "max-age={AccessControlMaxAgeSec}",
        ),
    }
    settings = resolved(policy["SecurityHeadersConfig"], framers)
    return {forms[name][0]: forms[name][1].format(**settings[name]) for name in settings}


@contextmanager
def edge(store, sent=None):
    """The list `sent` gets each answer's path and size. Like S3, it ignores Accept-Encoding."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            try:
                answer = store.get(unquote(urlsplit(self.path).path)[1:] or "index.html")
            except ClientError:
                self.send_error(403)
                return
            stored = answer["ResponseMetadata"]["HTTPHeaders"]
            body = answer["Body"].read()
            if sent is not None:
                sent.append((self.path, len(body)))
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            for name in {"content-type", "content-encoding", "cache-control"} & set(stored):
                self.send_header(name, stored[name])
            for name, value in template_headers().items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *parts):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
