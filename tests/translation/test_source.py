"""The source marks its sentences so that a translator gets each one whole. This covers the rare ones too."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from engines import GAMES
from tests.translation.messages import ROOT, marking_calls

FOLDERS = [
    *(f"{layer}/{game}" for layer in ("engines", "render") for game in GAMES),
    "engines/core",
    "render/common",
    *sorted(str(each.relative_to(ROOT)) for each in (ROOT / "bot/cogs").glob("[a-z]*") if each.is_dir()),
    *(f"bot/{folder}" for folder in ("ui", "delivery", "tables", "competitions", "workers")),
]
EVERY_FOLDER = pytest.mark.parametrize("folder", FOLDERS)
# These speak to programmers, or to a host at the terminal, and stay English.
ENGLISH_CALLS = {"require", "AssertionError", "RuntimeError", "TypeVar", "Field", "compile"}
ENGLISH_FILES = {"upgrades.py", "invariants.py", "checks.py", "faults.py", "box.py"}
ENGLISH_FUNCTIONS = {"setup", "lay_out"}
SENTENCE = re.compile(r"\b[A-Z][a-z]* [a-z]{2,}|[a-z]{2,} [a-z]{2,}[.?!]")
TEXTS = {"_": 1, "N_": 1, "locale_str": 1, "NP_": 2, "pgettext": 2, "ngettext": 2, "npgettext": 3}


def modules(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        yield path.relative_to(ROOT), ast.parse(path.read_text(encoding="utf-8"))


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_english(node):
    """Whether the text inside it never reaches a player."""
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        return name.startswith("log.") or name.rpartition(".")[2] in ENGLISH_CALLS
    if isinstance(node, ast.FunctionDef):
        return node.name in ENGLISH_FUNCTIONS
    return isinstance(node, ast.Assert) or (isinstance(node, ast.Expr) and is_text(node.value))


def report(faults):
    return "\n".join(f"{path}:{node.lineno}: {ast.unparse(node)[:90]}" for path, node in faults)


def unmarked_sentences(tree):
    exempt = {inner for node in ast.walk(tree) if is_english(node) for inner in ast.walk(node)}
    exempt |= {text for call in marking_calls(tree) for text in call.args}
    texts = (node for node in ast.walk(tree) if is_text(node) and node not in exempt)
    return [node for node in texts if SENTENCE.search(node.value)]


def is_whole(call):
    """Its texts are written out, have no loose ends, and use just the fields that it is given."""
    name = call.func.id
    texts = call.args[: TEXTS[name]]
    if not all(map(is_text, texts)):
        return False
    forms = [text.value for text in texts[1:]] if "p" in name.lower() else [text.value for text in texts]
    if any(form != form.strip() and re.search(r"[\w{]", form) for form in forms):
        return False
    fields = {
        field for form in forms for _text, field, *_rest in Formatter().parse(form) if field is not None
    }
    if not all(field.isidentifier() for field in fields):
        return False
    if name in ("N_", "NP_", "locale_str"):
        return True
    given = {keyword.arg for keyword in call.keywords}
    return None in given or (
        fields - {"count"} <= given <= fields and ("count" not in fields - given or name[0] == "n")
    )


def is_condition(node):
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in ("bool", "any", "all")
    return isinstance(node, ast.Compare) or (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not))


def is_trick(node):
    """Arithmetic on a condition, or text that is multiplied."""
    if isinstance(node, ast.AugAssign):
        return not isinstance(node.op, ast.BitOr | ast.BitAnd) and is_condition(node.value)
    if isinstance(node, ast.Subscript):
        return is_condition(node.slice)
    if not isinstance(node, ast.BinOp):
        return False
    sides = node.left, node.right
    worded = any(isinstance(side, ast.JoinedStr) or (is_text(side) and len(side.value) > 1) for side in sides)
    marked = any(side in set(marking_calls(side)) for side in sides)
    return (
        any(map(is_condition, sides))
        or (isinstance(node.op, ast.Mult) and worded)
        or (marked and isinstance(node.op, ast.Mult | ast.Add))
    )


def translated_on_import(node):
    """The calls that run before any reader's language is known."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        inside = [*node.args.defaults, *getattr(node, "decorator_list", ())]
    else:
        inside = ast.iter_child_nodes(node)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "_",
            "ngettext",
            "pgettext",
            "from_data",
        ):
            yield node
    for each in inside:
        yield from translated_on_import(each)


@EVERY_FOLDER
def test_no_sentence_is_left_unmarked(folder):
    spoken = ((path, tree) for path, tree in modules(folder) if Path(path).name not in ENGLISH_FILES)
    assert not (
        faults := report((path, node) for path, tree in spoken for node in unmarked_sentences(tree))
    ), faults


@EVERY_FOLDER
def test_each_message_is_whole_and_gets_its_fields(folder):
    calls = ((path, call) for path, tree in modules(folder) for call in marking_calls(tree))
    assert not (faults := report((path, call) for path, call in calls if not is_whole(call))), faults


@EVERY_FOLDER
def test_nothing_is_translated_before_its_reader_is_known(folder):
    calls = ((path, call) for path, tree in modules(folder) for call in translated_on_import(tree))
    assert not (faults := report(calls)), faults


@EVERY_FOLDER
def test_no_throwaway_variable_hides_gettext(folder):
    faults = [
        (path, node)
        for path, tree in modules(folder)
        if any(isinstance(node, ast.alias) and node.name == "_" for node in ast.walk(tree))
        for node in ast.walk(tree)
        if (isinstance(node, ast.arg) and node.arg == "_")
        or (isinstance(node, ast.Name) and node.id == "_" and isinstance(node.ctx, ast.Store))
    ]
    assert not faults, report(faults)


@EVERY_FOLDER
def test_no_condition_is_used_as_a_number(folder):
    nodes = ((path, node) for path, tree in modules(folder) for node in ast.walk(tree))
    assert not (faults := report((path, node) for path, node in nodes if is_trick(node))), faults
