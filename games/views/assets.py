"""The browser table's script and styles, and the JavaScript kit, each joined into one file.

The table's modules would take seventy requests, and a server is to need no build step.
"""

import gzip
import hashlib
import json
import os
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from django.apps import apps
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from ligretto_site.core import languages
from ligretto_site.core.pages import SCREENS

# The modules of all apps form one tree, so a feature's can import `../dom/elements.js`.
FOLDERS = [
    folder for app in apps.get_app_configs() if (folder := Path(app.path, "static/table")).is_dir()
]
# The style sheets that others build on. Any other sheet in a `styles` folder comes after them.
STYLES = ("page", "cards", "table", "replay")
TYPES = {"js": "text/javascript; charset=utf-8", "css": "text/css; charset=utf-8"}

# The only forms of import and export that a module may use.
IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";$', re.MULTILINE)
REEXPORT = re.compile(r'^export \{([^}]*)\} from "(\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)


class Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    # A hash of the content, so that a new release has new addresses.
    version: str


def assets() -> dict[str, Asset]:
    """Returns the bundles `js`, `css` and `kit`, rebuilt whenever a file has been edited."""
    # In a clone, `kit` is a link, which the first pattern does not follow.
    files = [
        file for folder in FOLDERS for each in ("**/*.*", "kit/*") for file in folder.glob(each)
    ]
    return _joined(max(file.stat().st_mtime_ns for file in files))


@lru_cache(maxsize=1)
def _joined(edited_at: int) -> dict[str, Asset]:
    sheets = dict.fromkeys(_find(f"styles/{name}.css") for name in STYLES)
    sheets |= dict.fromkeys(
        file for folder in FOLDERS for file in sorted(folder.glob("styles/*.css"))
    )
    styles = b"".join(file.read_bytes() for file in sheets)
    return {
        "js": _asset(_script("main.js", *(screen.module for screen in SCREENS))),
        "css": _asset(styles),
        "kit": _asset(_script("kit/index.js")),
    }


@cache
def prelude(language: str) -> Asset:
    """The script that runs before the table's: one language's words, and `too-old.js`."""
    catalogue = languages.catalogue(language)
    done = (each for each in catalogue if each.id and not each.fuzzy)
    sentences = {each.id[0] if each.pluralizable else each.id: each.string for each in done}
    # A catalogue's rule for plurals is an expression in C, which JavaScript reads the same way.
    form_for = f"function (n) {{ return Number({catalogue.plural_expr}); }}"
    listed = json.dumps(sentences, ensure_ascii=False)
    words = f"self.catalogue = {{ formFor: {form_for}, sentences: {listed} }};\n"
    return _asset(words.encode() + _find("too-old.js").read_bytes())


def _asset(text: bytes) -> Asset:
    return Asset(text, gzip.compress(text, mtime=0), hashlib.sha256(text).hexdigest()[:16])


def _find(name: str) -> Path:
    return next((each / name for each in FOLDERS if (each / name).exists()), FOLDERS[0] / name)


def _script(entry: str, *screens: str) -> bytes:
    """Bundles modules into one script. The entry comes last, and finds screens via `screens.js`."""
    modules: dict[str, str] = {}
    if screens:
        for name in ("screens.js", *screens):
            _add_module(name, modules)
        modules[""] = 'Object.assign(modules["screens.js"].screens, modules);'
    exports = f'export const {{ {_add_module(entry, modules)} }} = modules["{entry}"];'
    return "\n".join(["const modules = {};", *modules.values(), exports]).encode()


def _add_module(name: str, modules: dict[str, str]) -> str:
    """Adds a module to the bundle after its imports, and returns the names that it exports.

    Each module becomes a block that leaves its exports in the script's `modules`.
    """

    def link(statement: re.Match[str]) -> str:
        imported = os.path.normpath(os.path.join(os.path.dirname(name), statement[2]))
        if imported not in modules:
            _add_module(imported, modules)
        return f'const {statement[1].replace(" as ", ": ")} = modules["{imported}"];'

    source = _find(name).read_text("utf-8")
    passed_on = [names.strip() for names, _ in REEXPORT.findall(source)]
    source = IMPORT.sub(link, REEXPORT.sub(r'import {\1} from "\2";', source))
    exports = ", ".join([*passed_on, *(exported for _, exported in EXPORT.findall(source))])
    body = EXPORT.sub(r"\1", source)
    modules[name] = f'{{\n{body}modules["{name}"] = {{ {exports} }};\n}}'
    return exports


def _response(request: HttpRequest, found: Asset, ending: str) -> HttpResponse:
    is_gzipped = "gzip" in request.headers.get("Accept-Encoding", "")
    response = HttpResponse(found.gzipped if is_gzipped else found.plain, TYPES[ending])
    if is_gzipped:
        response["Content-Encoding"] = "gzip"
    response["Vary"] = "Accept-Encoding"
    return response


@require_safe
def asset(request: HttpRequest, version: str, ending: str, language: str = "") -> HttpResponse:
    if language and language not in languages.offered():
        raise Http404
    response = _response(
        request, found := prelude(language) if language else assets()[ending], ending
    )
    # Another release's page may ask, and must not cache this file under that release's URL.
    is_ours = version == found.version
    response["Cache-Control"] = "public, max-age=31536000, immutable" if is_ours else "no-store"
    return response


@require_safe
def kit(request: HttpRequest) -> HttpResponse:
    response = _response(request, assets()["kit"], "js")
    response["Access-Control-Allow-Origin"] = "*"
    response["Cache-Control"] = "public, max-age=600"
    return response
