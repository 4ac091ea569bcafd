"""The modules beside a strategy's file, kept apart from those of the same name beside another's."""

import sys
from functools import cache
from pathlib import Path
from types import ModuleType


class Neighbours:
    """Inside `with`, imports work as they would for a script in this folder."""

    def __init__(self, folder: Path) -> None:
        self._path = [str(folder), *sys.path]
        self._modules: dict[str, ModuleType] = {}
        # The caller may have imported a module of its own under a neighbour's name.
        beside = (each.stem for each in folder.glob("*") if each.suffix == ".py" or each.is_dir())
        self._hides = {name for name in beside if _is_another(sys.modules.get(name), folder)}

    def __enter__(self) -> None:
        names = self._hides.union(self._modules)
        self._outer = {name: sys.modules.pop(name) for name in names if name in sys.modules}
        sys.modules.update(self._modules)
        self._outer_path, sys.path = sys.path, self._path
        self._count = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        self._path, sys.path = sys.path, self._outer_path
        if len(sys.modules) != self._count:
            self._note_new_modules()
        for name in self._modules:
            sys.modules.pop(name, None)
        sys.modules.update(self._outer)

    def _note_new_modules(self) -> None:
        """They are those from its folder, or from one that the strategy has added to the path."""
        own = {Path(self._path[0]), *(Path(it).resolve() for it in {*self._path} - {*sys.path})}
        for name, module in list(sys.modules.items())[self._count :]:
            if _folder_of(sys.modules.get(name.partition(".")[0])) in own:
                self._modules[name] = module


def _folder_of(module: ModuleType | None) -> Path | None:
    """The folder of the path in which a top-level module or package was found."""
    facts = vars(module) if module else {}
    place = next(iter(getattr(facts.get("__path__"), "_path", facts.get("__path__") or ())), None)
    place = place or facts.get("__file__")
    return Path(place).resolve().parent if place else None


def _is_another(module: ModuleType | None, folder: Path) -> bool:
    """Whether a module is a user's own, from another folder. Installed modules are shared."""
    found = _folder_of(module)
    installed = (Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[1] / "clients")
    is_ours = found == Path(__file__).resolve().parents[1]
    return bool(
        found and found != folder and not is_ours and not any(map(found.is_relative_to, installed))
    )


@cache
def neighbours_in(folder: Path) -> Neighbours:
    """Strategies in one folder share its modules, which are loaded once for a process."""
    return Neighbours(folder)
