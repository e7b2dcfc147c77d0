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
