"""What a client written against an older schema could no longer rely on."""

LOWER_BOUNDS = ("minimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")


def breaks(old, new):
    compare = Comparison(old, new)
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            where, now = f"{method} {path}", new["paths"].get(path, {}).get(method)
            if now is None or now["operationId"] != was["operationId"]:
                yield f"{where}: gone or renamed"
            else:
                yield from compare.operation(where, was, now)
    for name, is_sent in (("MoveFrame", True), ("ServerFrame", False)):
        frame = {"$ref": f"#/components/schemas/{name}"}
        yield from compare.shape(name, frame, frame, is_sent)


class Comparison:
    def __init__(self, old, new):
        self.shapes = old["components"]["schemas"], new["components"]["schemas"]

    def operation(self, where, was, now):
        if {} in was["security"] and {} not in now["security"]:
            yield f"{where}: now needs a token"
        yield from self.shape(where, _inputs(was), _inputs(now), is_sent=True)
        for status, answer in was["responses"].items():
            later = now["responses"].get(status)
            if later is None or answer.get("content", {}).keys() - later.get("content", {}).keys():
                yield f"{where}: no longer answers {status} as it did"
                continue
            for media, content in answer.get("content", {}).items():
                yield from self.shape(
                    where, content["schema"], later["content"][media]["schema"], False
                )

    def shape(self, where, was, now, is_sent):
        """What a client sends may only get looser. What it reads may gain fields and choices."""
        if "anyOf" in was:
            for pair in zip(was["anyOf"], now.get("anyOf", [now] * 9), strict=False):
                yield from self.shape(where, *pair, is_sent)
            return
        if "anyOf" in now:  # it may now be something else as well
            yield from min(
                (list(self.shape(where, was, it, is_sent)) for it in now["anyOf"]), key=len
            )
            return
        if "$ref" in was and was.get("$ref") != now.get("$ref"):
            yield f"{where}: is no longer {was['$ref']}"
            return
        if "$ref" in was:
            where = was["$ref"].rsplit("/", 1)[1]
            was, now = (shapes.get(where) for shapes in self.shapes)
            if now is None:
                yield f"{where}: gone"
                return

        offered, expected = (was, now) if is_sent else (now, was)
        if "type" in expected and not _types(offered) <= _types(expected):
            yield f"{where}: its type changed"
        if not {*expected.get("required", ())} <= {*offered.get("required", ())}:
            yield f"{where}: what is required changed"
        if was.get("const") != now.get("const") or not _choices_kept(was, now):
            yield f"{where}: lost a value"
        if is_sent and _is_tighter(was, now):
            yield f"{where}: takes less than it did"

        for name, field in was.get("properties", {}).items():
            if name not in now.get("properties", {}):
                yield f"{where}.{name}: gone"
            else:
                yield from self.shape(f"{where}.{name}", field, now["properties"][name], is_sent)
        if "items" in was:
            yield from self.shape(f"{where}[]", was["items"], now.get("items", {}), is_sent)
        for choice in was.get("oneOf", ()):
            if choice not in now.get("oneOf", ()):
                yield f"{where}: can no longer be {choice}"
            else:
                yield from self.shape(where, choice, choice, is_sent)


def _inputs(operation):
    """Its parameters and body, as the fields of one object."""
    # A path is text on the wire, whatever its parts are called.
    sent = [each for each in operation.get("parameters", ()) if each["in"] != "path"]
    inputs = {f"{each['in']} {each['name']}": each for each in sent}
    if body := operation.get("requestBody"):
        inputs["body"] = {**body, **body["content"]["application/json"]}
    return {
        "properties": {name: each["schema"] for name, each in inputs.items()},
        "required": [name for name, each in inputs.items() if each.get("required")],
    }


def _types(shape):
    named = shape.get("type", "anything")
    return {named} if isinstance(named, str) else set(named)


def _choices_kept(was, now):
    return "enum" not in now or ("enum" in was and set(was["enum"]) <= set(now["enum"]))


def _is_tighter(was, now):
    """Blank text was always refused, though earlier schemas did not say so."""
    now = {
        name: it
        for name, it in now.items()
        if (name, it) not in (("minLength", 1), ("pattern", r"\S"))
    }
    return (
        any(name in now and now[name] > was.get(name, float("-inf")) for name in LOWER_BOUNDS)
        or any(name in now and now[name] < was.get(name, float("inf")) for name in UPPER_BOUNDS)
        or now.get("pattern") not in (None, was.get("pattern"))
        or now.get("default") != was.get("default", now.get("default"))
    )
