import pytest
from playwright.sync_api import expect, sync_playwright

from tests.offline.site import Site
from tests.offline.tablet import PATIENCE_MS, Tablet

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def site():
    with Site() as serving:
        yield serving


@pytest.fixture
def tablets(site, tmp_path):
    """Makes a `Tablet`. The test fails if its page raises, or asks for a file that is not there."""
    made = []

    def make(**options):
        made.append(Tablet(playwright, site, tmp_path / f"profile-{len(made)}", **options))
        return made[-1]

    with sync_playwright() as playwright:
        yield make
        for tablet in made:
            tablet.context.close()
    assert [fault for tablet in made for fault in tablet.faults] == []
    assert site.missing == []
