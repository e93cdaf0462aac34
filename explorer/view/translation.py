"""Puts a language in force, for our own text and for Qt's dialogs."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import as_file, files

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase

from explorer import language
from explorer.errors import InputError
from explorer.language import ENGLISH, LANGUAGES, tr
from explorer.view.chrome import load_fonts
from explorer.view.drawing.theme import FONT_FAMILY

LOCALES = {"zh": "zh_CN"}
# Left to itself, Qt may take a Japanese font, which draws many characters differently.
_CHINESE_FONTS = (
    "PingFang SC",
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
)
# Not translated: it is read by someone whose screen cannot show the translation.
_NO_FONT = (
    "No Chinese font is installed, so the text stays in English. Install Noto Sans CJK SC "
    "(the package fonts-noto-cjk on Debian and Ubuntu), and start the program again."
)

_installed: list[QTranslator] = []
_chosen = False


def use_language(code: str) -> None:
    """Switch every open window to "en" or "zh". The application must exist.

    Raises InputError, and changes nothing, if the language cannot be shown.
    """
    global _chosen
    if code not in LANGUAGES:
        message = tr("There is no language “{code}”; the languages are {codes}.")
        raise InputError(message.format(code=code, codes=", ".join(LANGUAGES)))
    if not can_show(code):
        raise InputError(_NO_FONT)
    _chosen = True
    if code == language.current():
        return
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if code == ENGLISH:
        language.translate_with(str)
    else:
        _prefer_chinese_glyphs()
        ours, qts = _translators(LOCALES[code])
        # A QTranslator is only read, which any thread may do. The cache keeps `tr` out of Qt.
        language.translate_with(cache(lambda text: ours.translate("", text) or text), code)
        # Ours also fills the gaps in Qt's.
        for translator in (ours, qts):
            _installed.append(translator)
            QCoreApplication.installTranslator(translator)
    if application := QCoreApplication.instance():
        QCoreApplication.sendEvent(application, QEvent(QEvent.Type.LanguageChange))


def was_chosen() -> bool:
    """Whether a language has been asked for since the program began."""
    return _chosen


def system_language() -> str:
    return first_known(QLocale.system().uiLanguages())


def first_known(tags: Iterable[str]) -> str:
    """The first of the user's languages, such as "zh-Hans-CN", that the program speaks."""
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def can_show(code: str) -> bool:
    return code != "zh" or bool(_chinese_families())


def _chinese_families() -> list[str]:
    return QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)


@cache
def _prefer_chinese_glyphs() -> None:
    installed = _chinese_families()
    QFont.insertSubstitutions(FONT_FAMILY, [name for name in _CHINESE_FONTS if name in installed])
    # Adding a font makes Qt forget the fallbacks that it has already chosen.
    load_fonts.__wrapped__()


@cache
def _translators(locale: str) -> tuple[QTranslator, QTranslator]:
    """Ours and Qt's. They are kept for good, since a worker thread may be reading one."""
    ours, qts = QTranslator(), QTranslator()
    with as_file(files("explorer.assets").joinpath("translations", f"{locale}.qm")) as path:
        ours.load(str(path))
    qts.load(f"qtbase_{locale}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return ours, qts
