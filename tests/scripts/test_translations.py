"""The catalogues against the source. `python scripts/translations.py` brings them up to date."""

import re
import runpy
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTranslator

ROOT = Path(__file__).parents[2]
script = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts" / "translations.py")))


@pytest.fixture(scope="module", params=script.LOCALES)
def catalogue(request):
    return script.FOLDER / f"{request.param}.ts"


def mismatched(catalogue, part):
    translated = script.messages(catalogue).items()
    return {source: text for source, text in translated if text and part(source) != part(text)}


def placeholders(text):
    """Named ones may move. Unnamed ones are filled in order, so they are counted off."""
    fields = [field[1:] for field in Formatter().parse(text) if field[1] is not None]
    return {field for field in fields if field[0]}, [field for field in fields if not field[0]]


def test_every_marked_text_has_a_finished_translation(catalogue):
    translated = script.messages(catalogue)
    assert [
        text for text in script.marked_texts(ROOT / "explorer") if not translated.get(text)
    ] == []


def test_the_compiled_file_says_what_the_catalogue_says(catalogue):
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    translated = script.messages(catalogue)
    for source, text in translated.items():
        context = "QFileDialog" if source in script.QT_GAPS else ""
        assert (compiled.translate(context, source) or "") == text


def test_translations_keep_their_placeholders(catalogue):
    assert mismatched(catalogue, placeholders) == {}


def test_translations_keep_mnemonics_options_and_the_ellipsis_of_a_dialog(catalogue):
    assert (
        mismatched(catalogue, lambda text: sorted(re.findall(r"&\w|--\w+|…$|[*$]", text.upper())))
        == {}
    )


def test_gathering_keeps_translations_finds_new_texts_and_drops_old_ones(tmp_path):
    source, catalogue = tmp_path / "panel.py", tmp_path / "zh_CN.ts"
    source.write_text('tr("Kept")\ntr("Dropped")\n')
    script.gather(tmp_path, catalogue)
    catalogue.write_bytes(catalogue.read_bytes().replace(b' type="unfinished">', b">done"))

    code = r"""
tr("Kept"), tr(variable), print("Not marked")
phrase("λ in \"two\"\n" 'parts')
f"{tr('In an f-string')} (*)"
"""
    source.write_text(code, encoding="utf-8")
    script.gather(tmp_path, catalogue)
    expected = {"Kept": "done", 'λ in "two"\nparts': "", "In an f-string": ""}
    found = script.messages(catalogue)
    assert {source: found[source] for source in found if source not in script.QT_GAPS} == expected


def test_a_draft_that_is_not_marked_as_finished_is_no_translation(tmp_path):
    catalogue = tmp_path / "zh_CN.ts"
    (tmp_path / "panel.py").write_text('tr("Fit")\n')
    script.gather(tmp_path, catalogue)
    catalogue.write_bytes(catalogue.read_bytes().replace(b'"unfinished">', b'"unfinished">draft'))
    assert script.messages(catalogue)["Fit"] == ""
