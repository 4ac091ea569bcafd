"""Each kit installed on its own, outside the checkout, and its README's example played."""

import shutil
import sys

import pytest

from tests.package.test_installed import a_git_url, run
from tests.support.docs import blocks
from tests.support.server import ROOT

pytestmark = [pytest.mark.needs("git"), pytest.mark.timeout(600)]

TYPED = """
import { type Game, Ligretto, legalMoves } from "ligretto-client";
for await (const game of new Ligretto("http://127.0.0.1").follow("x")) {
  const same: Game = game;
  // @ts-expect-error: no move is of this type
  legalMoves(same)[0].type === "cheat";
}
const server = new Ligretto("http://127.0.0.1");
const { id } = await server.request("POST", "/games", { preset: "online" });
const joined: Game = await server.request("post", `/games/${id}/join?invite=x`);
for await (const { seq } of server.pages(`${server.follow(id).path}/events`)) seq + joined.seq;
(await server.request("GET", String(id))).anything;
// @ts-expect-error: no such route
await server.request("GET", "/gamez");
// @ts-expect-error: no such method
await server.request("PUT", `/games/${id}`);
// @ts-expect-error: no such field
(await server.request("GET", "/games")).nonsense;
// @ts-expect-error: nor where the path has an id in it
(await server.request("GET", `/games/${id}`)).nonsense;
// @ts-expect-error: no such preset
await server.request("POST", "/games", { preset: "offline" });
"""


def example(kit, language, server):
    source = blocks(f"clients/{kit}/README.md", language)[0]
    assert len(source.splitlines()) < 20
    return source.replace("http://127.0.0.1:8000", server.url)


def a_wheel(folder):
    source = shutil.copytree(ROOT / "clients/python", folder / "source")
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, source)
    return next(folder.glob("*.whl"))


def a_folder_of_a_git_url(folder):
    return a_git_url(folder) + "#subdirectory=clients/python"


@pytest.mark.parametrize("source", [a_wheel, a_folder_of_a_git_url])
def test_the_python_kit_plays_with_no_django(tmp_path, server, source):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, python = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/python"
    run(pip, "install", "--quiet", "-c", ROOT / "constraints.txt", source(tmp_path))
    assert "django" not in run(pip, "list").lower() and list(
        tmp_path.glob("venv/**/ligretto_client/py.typed")
    )
    assert "Winners: " in run(python, "-c", example("python", "python", server), cwd=tmp_path)


@pytest.mark.needs("node_modules")
@pytest.mark.parametrize("form", ["folder", "package", "git"])
def test_the_javascript_kit_plays_and_is_typed(tmp_path, server, form):
    ignore = shutil.ignore_patterns("node_modules")
    source, app = (
        shutil.copytree(ROOT / "clients/js", tmp_path / "kit", ignore=ignore),
        tmp_path / "app",
    )
    if form == "git":
        source = a_git_url(tmp_path)
    elif form == "package":
        source /= run("npm", "pack", "--silent", "--ignore-scripts", cwd=source).strip()
    app.mkdir()
    (app / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--silent", "--no-audit", "--no-fund", source, cwd=app)
    (app / "play.mjs").write_text(example("js", "js", server))
    assert run("node", "play.mjs", cwd=app).startswith("Winners: ")
    (app / "typed.ts").write_text(TYPED)
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023"]
    run(ROOT / "node_modules/.bin/tsc", *options, "typed.ts", cwd=app)
