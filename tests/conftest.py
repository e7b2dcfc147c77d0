import os

import pytest
from hypothesis import HealthCheck, settings

# The first example of a run may wait for the compiler, so there is no deadline.
settings.register_profile(
    "daytrip",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("daytrip")

EXPECTED_SKIPS = (
    "The app lacks it, or draws it as the server's page does.",
    "This machine cannot run code for that processor.",
)


def refuse_unexpected_skip(report):
    """CI has all that the tests need, so there a skip would hide a test that never runs."""
    if report.skipped and os.environ.get("CI"):
        reason = str(report.longrepr[-1]).removeprefix("Skipped: ")
        if reason not in EXPECTED_SKIPS:
            report.outcome, report.longrepr = "failed", f"CI does not expect this skip: {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return refuse_unexpected_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return refuse_unexpected_skip((yield))
