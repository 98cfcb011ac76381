"""Component data in a host's own folder: one subfolder for each game that they have corrected."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import Any, get_args

from engines import GAMES
from engines.core import AnyGame, Box
from engines.core.box import shipped_files
from engines.core.faults import BadData, Fault, parsed, refuse
from engines.core.strategy.computer import choose
from render import PAINTERS, Scene

LARGEST_FILE = 1_000_000  # bytes
LONGEST_TRIAL = 20_000  # moves


def export(game: AnyGame, folder: Path, overwrite: bool = False) -> Path:
    """Write a game's shipped data files for a host to correct. Returns the folder that they are in.

    Without `overwrite`, it writes nothing if that would undo a correction.
    """
    target = folder if folder.name == game.id else folder / game.id
    files = {target / name: data for name, data in shipped_files(f"engines.{game.id}").items()}
    changed = [path for path, data in files.items() if path.exists() and path.read_bytes() != data]
    if changed and not overwrite:
        raise FileExistsError(0, f"{min(changed)} has been changed. To replace it, add --overwrite")
    target.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        path.write_bytes(data)
    return target


def read(folder: Path) -> dict[str, Box]:
    """The corrected components in a folder, by game. Raises `BadData`.

    A file that is not there keeps its shipped contents.
    """
    boxes = {}
    faults: list[Fault] = []
    for game, path in _subfolders(folder, faults):
        try:
            boxes[game.id] = _box(game, path)
        except BadData as error:
            faults += [fault._replace(file=str(path / fault.file)) for fault in error.faults]
    refuse(faults)
    return boxes


def _subfolders(folder: Path, faults: list[Fault]) -> Iterator[tuple[AnyGame, Path]]:
    """Each game with its folder of data. What is out of place is added to `faults`."""
    if not folder.is_dir():
        raise BadData([Fault(str(folder), "", "There is no such folder")])
    is_game_folder = folder.resolve().name in GAMES and any(folder.glob("*.json"))
    if is_game_folder:
        yield GAMES[folder.resolve().name], folder
        return
    paths = [path for path in sorted(folder.iterdir()) if not path.name.startswith(".")]
    for path in paths:
        if game := GAMES.get(path.name.casefold()):
            yield game, path
        elif path.suffix == ".json" or any(path.glob("*.json")):
            faults.append(Fault(str(path), "", f"Data goes in a folder named one of: {', '.join(GAMES)}"))
    if not faults and not any(path.name.casefold() in GAMES for path in paths):
        faults.append(Fault(str(folder), "", "It holds no game's data. Begin with: longtable data export"))


def _box(game: AnyGame, folder: Path) -> Box:
    """A game's components with the folder's corrections, checked and tried out."""
    contents = json.loads(game.box.text)
    faults: list[Fault] = []
    for path in sorted(folder.iterdir()):
        name = path.name.casefold()
        if name in contents:
            try:
                contents[name] = _parse(path)
            except BadData as error:
                faults += error.faults
        elif name.endswith((".json", ".json.txt")) and not name.startswith("."):
            near = get_close_matches(name, contents, 1, 0)[0]
            faults.append(Fault(path.name, "", f"{game.title} has no such file. Did you mean {near}?"))
    refuse(faults)
    box = Box.of(contents)
    try:
        game.parts(box)
    except LookupError as error:
        raise BadData([Fault("", "", f"A record that the game needs is missing: {error}")]) from error
    if box != game.box:
        refuse(_trial(game, box))
    return box


def _parse(path: Path) -> Any:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadData([Fault(path.name, "", f"A file may have at most {LARGEST_FILE:,} bytes")])
        return parsed(path.name, path.read_bytes())
    except OSError as error:
        raise BadData([Fault(path.name, "", f"Cannot read it: {error.strerror}")]) from error


def _trial(game: AnyGame, box: Box) -> Iterator[Fault]:
    """Play a game at each size. Figures that are each allowed can still make one break, or never end."""
    for players in game.players:
        rng = Random(players)
        try:
            for name, option in game.options.model_fields.items():
                for value in get_args(option.annotation):
                    game.setup(players, players, game.options.model_validate({name: value}), box=box)
            state = game.setup(players, players, box=box)
            for _ in range(LONGEST_TRIAL):
                game.check(state)
                if not (waiting := game.waiting(state)):
                    break
                game.words.prompt(game.view(state, waiting[0]), game.moves(state, waiting[0]))
                game.apply(state, waiting[0], choose(game, state, waiting[0], "normal", rng))
            else:
                raise TimeoutError("it did not end")
            PAINTERS[game.id].board(game.view(state, None), Scene.of([""] * players, ()))
        except Exception as error:
            yield Fault(
                "", "", f"Each field is allowed, but a trial game for {players} failed: {error!r:.200}"
            )
            return
