import pytest

from tests.server.running import Server


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    """One server with the usual settings, for the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("hall")) as server:
        yield server
