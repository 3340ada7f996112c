from tests.deploy.fixtures import no_aws, s3, store  # noqa: F401
