"""Bring the translations up to date with the source: python scripts/translations.py

lupdate gathers every `tr` and `phrase` literal into assets/translations/*.ts, keeping what is
already translated, and lrelease compiles each to the .qm that the program loads.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"
LOCALES = ("zh_CN",)


def gather(sources: Path, catalogue: Path) -> None:
    _run(
        "lupdate",
        *("-extensions", "py", "-tr-function-alias", "tr+=phrase"),
        # Line numbers would change the file with every edit of the source.
        *("-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext"),
        *("-source-language", "en_GB", "-target-language", catalogue.stem),
        *(sources, "-ts", catalogue),
    )


def release(catalogue: Path, compiled: Path) -> None:
    _run("lrelease", "-nounfinished", catalogue, "-qm", compiled)


def messages(catalogue: Path) -> dict[str, str]:
    """Each source text with its translation, which is empty until it is marked as finished."""
    found = {}
    for message in ElementTree.parse(catalogue).iter("message"):
        finished = message.find("translation[@type]") is None
        found[message.findtext("source", "")] = message.findtext("translation", "") * finished
    return found


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


def main() -> int:
    untranslated = 0
    for locale in LOCALES:
        catalogue = FOLDER / f"{locale}.ts"
        gather(ROOT / "explorer", catalogue)
        release(catalogue, catalogue.with_suffix(".qm"))
        translations = list(messages(catalogue).values())
        untranslated += translations.count("")
        print(f"{locale}: {len(translations)} texts, {translations.count('')} still to translate")
    return int(untranslated > 0)


if __name__ == "__main__":
    sys.exit(main())
