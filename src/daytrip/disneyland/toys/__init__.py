"""The physical toys, by the names that their chance steps carry."""

from daytrip.engine.toy import Toy

TOYS: dict[str, Toy] = {}
