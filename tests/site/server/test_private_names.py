"""A library may change a private name in any release, so one module holds all that we use."""

import ast
import functools
import importlib
import inspect
import re
from pathlib import Path

import pytest
from twisted.internet.testing import StringTransport

from ligretto_site.server import private_names
from tests.support.server import ROOT

OURS = ("ligretto_site", "games", "accounts")
LIBRARIES = ("django", "rest_framework", "twisted", "autobahn", "daphne")
# Documented. Their underscores only keep them apart from a model's or a tuple's fields.
PUBLIC = {"_meta", "_default_manager", "_asdict", "_field_defaults", "_fields", "_make", "_replace"}
PUBLIC |= {"_exit"}  # of `os`
THE_MODULE = Path(private_names.__file__)


@pytest.mark.parametrize(
    "sent",
    [
        b"nonsense\r\n",
        b"GET / HTTP/1.1\r\nno colon\r\n\r\n",
        b"GET / HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
        b"GET / HTTP/1.1\r\nA: " + b"a" * 9000 + b"\r\nB: " + b"b" * 9000 + b"\r\n",
        b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nno size\r\n",
    ],
    ids=["request line", "header", "length", "size of headers", "chunk"],
)
def test_twisted_leaves_the_answer_to_a_malformed_request_to_us(sent):
    class Channel(private_names.HTTPChannel):
        def refuse_malformed(self):
            self.transport.write(b"ours")

    channel, transport = Channel(), StringTransport()
    channel.makeConnection(transport)
    channel.dataReceived(sent)
    assert (transport.value(), transport.disconnecting) == (b"ours", False)


def test_each_private_name_in_the_module_has_a_test_above():
    assert names_found(THE_MODULE.read_text()) == {"_respondToBadRequestAndDisconnect"}


def test_no_other_module_uses_a_librarys_private_name():
    files = [file for package in OURS for file in (ROOT / package).rglob("*.py")]
    files.remove(THE_MODULE)
    found = [
        f"{file.relative_to(ROOT)}:{line}: {name}"
        for file in files
        for line, name in private_uses(file.read_text())
        # Django itself writes these two, for a Q.
        if not (file.parent.name == "migrations" and name in ("_connector", "_negated"))
    ]
    assert not found, "\n".join(sorted(found))


HANDLER = "from django.core.handlers import base\nclass Ours(base.BaseHandler):\n  "
VIEW = "from ligretto_site.api.views import View\nclass Ours(View):\n  "
SOCKET = "from daphne.ws_protocol import WebSocketProtocol as Theirs\n"


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("request._request", "_request"),
        ("self.transport._tempDataLen", "_tempDataLen"),
        ("channel._HTTPChannel__header", "_HTTPChannel__header"),
        ("getattr(transport, '_tempDataLen')", "_tempDataLen"),
        ("Q(a=1, _negated=True)", "_negated"),
        ("from twisted.web.http import _parseRequestLine", "_parseRequestLine"),
        ("from django.utils._os import safe_join", "_os"),
        ("import twisted.web._responses", "_responses"),
        (HANDLER + "def _get_response(self): ...", "_get_response"),
        (HANDLER + "def f(self): super()._get_response()", "_get_response"),
        (HANDLER + "def f(self): self._view_middleware = []", "_view_middleware"),
        (HANDLER + "_middleware_chain = None", "_middleware_chain"),
        (VIEW + "def _allowed_methods(self): ...", "_allowed_methods"),
        (SOCKET + "class A(Theirs):\n  def f(self): self._raw_query_string", "_raw_query_string"),
        (SOCKET + "class A(Theirs): ...\nclass B(A):\n  def _send(self): ...", "_send"),
        (SOCKET + "class A:\n  def _send(self): ...\nclass B(A, Theirs): ...", "_send"),
    ],
)
def test_the_scan_finds(source, name):
    assert names_found(source) == {name}


@pytest.mark.parametrize(
    "source",
    [
        "Game._meta.db_table, cards._replace(hand=())._asdict(), request.__class__",
        "class Ours:\n  def f(self): return self._request, Ours._request",
        HANDLER + "def _send(self): self._request = None",
    ],
)
def test_the_scan_passes_over_public_names_and_our_own(source):
    assert names_found(source) == set()


def names_found(source):
    return {name for _, name in private_uses(source)}


def private_uses(source):
    """Each as (line, name).

    A class's own member counts if a library class that it extends has that name. The type of
    any other object is unknown, so its attribute counts if a library has that name anywhere.
    """
    nodes = list(ast.walk(ast.parse(source)))
    classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    own = {"self", "cls", "super()", *classes}

    found = {
        (node.lineno, part)
        for node in imports
        for alias in node.names
        for parts in [f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")]
        for part in parts
        if parts[0] in LIBRARIES and is_private(part)
    }
    for line, owner, name in accesses(nodes):
        is_mangled = re.match(r"_[A-Z]\w*__", name)
        if owner not in own and (is_mangled or name in names_in_libraries()):
            found.add((line, name))
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            family = list(lineage(node, classes, imports))
            local = [each for each in family if isinstance(each, ast.ClassDef)]
            used = {member for each in local for member in members(each, own)}
            theirs = {name for each in family if each not in local for name in names_in(each)}
            found |= {(line, name) for line, name in used if name in theirs}
    return found


def is_private(name):
    return bool(re.fullmatch(r"_[A-Za-z]\w*", name)) and name not in PUBLIC


def accesses(nodes):
    """Each attribute or keyword argument, as (line, the source of its owner, name)."""
    for node in nodes:
        match node:
            case (
                ast.Attribute(value=owner, attr=name)
                | ast.Call(
                    func=ast.Name(id="getattr" | "setattr" | "hasattr" | "delattr"),
                    args=[owner, ast.Constant(value=name), *_],
                )
            ):
                yield node.lineno, ast.unparse(owner), name
            case ast.keyword(arg=str(name)):
                yield node.lineno, None, name


def members(definition, own):
    for line, owner, name in accesses(ast.walk(definition)):
        if owner in own:
            yield line, name
    for node in definition.body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name), *_])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                yield node.lineno, name


def lineage(definition, classes, imports):
    """Definitions for the classes in this file, and real classes for those that it imports.

    Only the bases are imported, since some of our modules start things as they load.
    """
    yield definition
    for base in definition.bases:
        path = ast.unparse(base).partition("[")[0]
        if classes.get(path, definition) is not definition:
            yield from lineage(classes[path], classes, imports)
            continue
        for node in imports:
            bound = {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
            if path.partition(".")[0] in bound:
                namespace = {}
                exec(ast.unparse(node), namespace)
                yield from getattr(eval(path, namespace), "__mro__", ())


@functools.cache
def names_in(cls):
    if cls.__module__.partition(".")[0] not in LIBRARIES:
        return set()
    try:
        source = inspect.getsource(cls)
    except OSError:  # made at run time, as Django's managers are
        source = ""
    return set(filter(is_private, [*vars(cls), *re.findall(r"\.(_\w+)", source)]))


@functools.cache
def names_in_libraries():
    folders = [Path(importlib.import_module(name).__file__).parent for name in LIBRARIES]
    files = [file for folder in folders for file in folder.rglob("*.py")]
    words = {word for file in files for word in re.findall(rb"[ .(](_\w+)", file.read_bytes())}
    return set(filter(is_private, map(bytes.decode, words)))
