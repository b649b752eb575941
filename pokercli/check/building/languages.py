"""The languages that can be built. A new one needs only its record in this list."""

from pokercli.check.building.c import CPP, C
from pokercli.check.building.java.javac import JAVA
from pokercli.check.building.language import Language
from pokercli.check.building.python import PYTHON

LANGUAGES = [JAVA, C, CPP, PYTHON]


def language_of(name: str) -> Language | None:
    return next((one for one in LANGUAGES if name.lower().endswith(one.suffixes)), None)


def source_suffixes() -> tuple[str, ...]:
    """The suffixes of all source files, headers too."""
    return tuple(suffix for one in LANGUAGES for suffix in one.suffixes + one.headers)
