"""Bring the translations up to date with the source: python scripts/translations.py

lupdate merges every `tr` and `phrase` literal into assets/translations/*.ts, keeping what is
already translated, and lrelease compiles each to the .qm that the program loads.
"""

import ast
import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"
LOCALES = ("zh_CN",)
# Qt's own Chinese catalogue lacks these labels of its file chooser.
QT_GAPS = ("&Look in:", "Files of &type:")


def marked_texts(sources: Path) -> list[str]:
    """Every literal given to `tr` or `phrase`, once, in the order of the source."""
    found = []
    for path in sorted(sources.rglob("*.py")):
        calls = []
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr" | "phrase"), [ast.Constant(str(text))]):
                    calls.append((node.lineno, node.col_offset, text))
        found += [text for *_, text in sorted(calls)]
    return list(dict.fromkeys(found))


def gather(sources: Path, catalogue: Path) -> None:
    # lupdate overlooks calls inside f-strings, so it is given a plain list of them.
    calls = [f"tr({json.dumps(text, ensure_ascii=False)})\n" for text in marked_texts(sources)]
    calls += [f'QCoreApplication.translate("QFileDialog", "{text}")\n' for text in QT_GAPS]
    with TemporaryDirectory() as folder:
        listing = Path(folder) / "texts.py"
        listing.write_text("".join(calls), encoding="utf-8")
        _run(
            "lupdate",
            *("-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext"),
            *("-source-language", "en_GB", "-target-language", catalogue.stem),
            *(listing, "-ts", catalogue),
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
