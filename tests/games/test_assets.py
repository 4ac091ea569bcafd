import re
import shutil

from games.views import assets


def test_an_edited_module_gets_a_new_address_and_only_the_right_one_is_cached(
    db, client, tmp_path, monkeypatch
):
    copy = shutil.copytree(assets.FOLDERS[0], tmp_path / "table")
    monkeypatch.setattr(assets, "FOLDERS", [copy, *assets.FOLDERS[1:]])

    def addresses():
        return re.findall(r'"(/assets/.*?)"', client.get("/").text)

    styles, _words, script = addresses()
    zipped = client.get(script, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in zipped["Cache-Control"] and zipped["Content-Encoding"] == "gzip"
    assert not re.search(r"(?m)^(import|export \{)", client.get(script).text)

    with (copy / "dom/elements.js").open("a") as module:
        module.write("// edited\n")
    same_styles, _words, new_script = addresses()
    assert (same_styles, "// edited" in client.get(new_script).text) == (styles, True)
    assert new_script != script and client.get(script)["Cache-Control"] == "no-store"
