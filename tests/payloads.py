"""What Discord would refuse, and simcord lets through."""

import json
import re
import unicodedata
from functools import cache

from jsonschema import Draft202012Validator

from tests.conformance.limits import check_components, walk

LARGEST_FILE = 10 * 2**20
openapi = None  # the folder of Discord's OpenAPI description, from --openapi


def check_limits(body, sizes=()):
    assert all(size <= LARGEST_FILE for size in sizes)
    if not isinstance(body, dict):
        return
    if "data" in body:
        check_limits(body["data"])
    if "title" not in body:  # a form's fields have limits of their own
        check_components(body.get("components") or [])
    for control in walk(body.get("components") or []):
        for each in [control, *control.get("options", [])]:
            assert all(isinstance(each.get(flag, True), bool) for flag in ("default", "disabled")), each
            assert "emoji" not in each or each["emoji"].get("id") or is_emoji(each["emoji"]["name"]), each
    assert len(body.get("content") or "") <= 2000
    assert len(body.get("choices", [])) <= 25
    assert len(str(body.get("nonce", ""))) <= 25
    pictures = [each for each in body.get("attachments", []) if each["filename"].endswith(".png")]
    assert all(0 < len(each["description"]) <= 1024 for each in pictures)


def is_emoji(text):
    """A character that is drawn as one, or is asked to be. Signs such as ★ and → are neither."""
    return unicodedata.east_asian_width(text[0]) == "W" or text[1:2] == "\ufe0f"


def check_schema(method, path, body):
    if openapi and body is not None:
        template = re.sub(r"/(\d+|simcord_interaction_\d+)(?=/|$)", "/{}", path)
        _validator(method.lower(), template).validate(_with_text_ids(body))


def _with_text_ids(value, key=""):
    """discord.py sends some ids as numbers, which Discord takes."""
    if isinstance(value, dict):
        return {name: _with_text_ids(each, f"{key}.{name}") for name, each in value.items()}
    if isinstance(value, list):
        return [_with_text_ids(each, key) for each in value]
    is_id = key.endswith(
        (
            "attachments.id",
            "recipient_id",
            "allowed_mentions.users",
            "allowed_mentions.roles",
            "default_values.id",
            "emoji.id",
        )
    )
    return str(value) if is_id and value is not None else value


@cache
def _description():
    return json.loads((openapi / "openapi.json").read_text(encoding="utf-8"))


@cache
def _validator(method, template):
    (operations,) = (
        each for path, each in _description()["paths"].items() if re.sub(r"\{\w+\}", "{}", path) == template
    )
    schema = operations[method]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _description()["components"]})
