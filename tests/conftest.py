import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def crag_shelf(tmp_path_factory):
    from dicehall.solvers.cache import Cache
    from dicehall.solvers.shelves import SolvingShelf

    return SolvingShelf(Cache(tmp_path_factory.mktemp("crag")))
