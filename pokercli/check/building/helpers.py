"""Finding the *helpers* of a main file: the other files that define what it lacks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from pokercli.check.building.failures import ChoiceError, CompileError
from pokercli.check.building.leftovers import best_first, leftover_rank
from pokercli.check.building.sources import Name, common_folder
from pokercli.check.building.workspace import Workspace
from pokercli.core.wording import listed, some_of, visible

_MOST_ASKED = 20  # Files in one round, so that a crowded folder costs little.


class HelperSearch(ABC):
    """Adds files to a main until nothing is missing. A subclass puts the questions to its tools."""

    # Whether a macro or an include can make a file define a name against its looks.
    has_macros = False

    def __init__(self, workspace: Workspace, main: Name) -> None:
        self.workspace = workspace
        self.main = main

    @abstractmethod
    def missing_from(self, files: list[Name]) -> set[str]:
        """The names that the tools cannot find when they build these files."""

    @abstractmethod
    def defined_in(self, file: Name) -> set[str]:
        """The names that a file has to offer, by the tools' account. May raise `CompileError`."""

    @abstractmethod
    def may_define(self, file: Name, name: str) -> bool:
        """Whether a file looks worth asking about a name. The tools have the last word."""

    def files_among(self, sources: list[Name]) -> list[Name]:
        """The main, the files that the user named, and as many helpers as can be found."""
        named = [name for name in self.workspace.layout.named if name in sources]
        files = list(dict.fromkeys([self.main, *named]))
        while missing := self.missing_from(files):
            helpers = self._helpers(missing, [name for name in sources if name not in files])
            if not helpers:
                break
            files += helpers
        return files

    def _helpers(self, missing: set[str], spare: list[Name]) -> list[Name]:
        for group in best_first(spare, self._rank):
            likely = [file for file in group if any(self.may_define(file, one) for one in missing)]
            others = [file for file in group if self.has_macros and file not in likely]
            for suspects in (likely, others):
                if helpers := self._definers(missing, suspects[:_MOST_ASKED]):
                    return helpers
            # A helper that is broken must not give way to an older copy of itself.
            self._refuse_broken(likely[:_MOST_ASKED], missing)
        return []

    def _rank(self, file: Name) -> tuple[int, ...]:
        """A key that sorts helpers: leftovers last, and those beside a user's chosen main first."""
        within_shared_folder = file.relative_to(common_folder([file, self.main]))
        is_apart = bool(self.workspace.layout.chosen) and file.parent != self.main.parent
        return *leftover_rank(within_shared_folder), is_apart

    def _definers(self, missing: set[str], suspects: Iterable[Name]) -> list[Name]:
        definers: dict[str, list[Name]] = {}
        for file in suspects:
            try:
                for name in sorted(missing & self.defined_in(file)):
                    definers.setdefault(name, []).append(file)
            except CompileError:
                continue
        for name, files in definers.items():
            if len(files) > 1:
                cause = f"{self.main} needs {name}, which {listed(files)} each define"
                fix = f"remove all but one, or name the one that is meant after {self.main}"
                raise ChoiceError(visible(f"{cause}: {fix}"))
        return list(dict.fromkeys(file for (file,) in definers.values()))

    def _refuse_broken(self, likely: list[Name], missing: set[str]) -> None:
        for file in likely:
            try:
                self.defined_in(file)
            except CompileError as error:
                need = visible(f"Without {file}, nothing defines {some_of(sorted(missing))}.")
                raise CompileError(error.reason, [*error.details, need]) from None
