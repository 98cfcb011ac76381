"""Compiling each language's catalogues into one file. The build runs this, so it needs only Babel."""

from pathlib import Path

from babel.messages import Catalog, mofile, pofile

FOLDER = Path(__file__).parent


def merged(folder: Path) -> Catalog:
    """All of a language's messages."""
    whole = Catalog(locale=folder.name, fuzzy=False)
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file, abort_invalid=True):
                if message.id:
                    whole[message.id] = message
    return whole


def compile_language(folder: Path) -> None:
    with (folder / "longtable.mo").open("wb") as file:
        mofile.write_mo(file, merged(folder))


def folders() -> list[Path]:
    return sorted({path.parent for path in FOLDER.glob("*/*.po")})


if __name__ == "__main__":
    for each in folders():
        compile_language(each)
