"""Numbers as a lecturer would write them."""

from explorer.language import tr
from explorer.model.rounding import NearZero

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def superscript(whole: int) -> str:
    return str(whole).translate(_RAISED)


def number(value: float | None, digits: int = 3) -> str:
    """To `digits` significant figures, so that only zero reads as 0."""
    if value is None or value != value:
        return tr("undefined")
    if value == 0:
        return "0"
    if isinstance(value, NearZero):
        return "≈ 0"
    text = f"{value:.0f}" if 10**digits - 1 <= abs(value) < 1e6 else f"{value:.{digits}g}"
    mantissa, _, exponent = text.replace("inf", "∞").partition("e")
    mantissa = mantissa.replace("-", "−")
    return f"{mantissa}×10{superscript(int(exponent))}" if exponent else mantissa


def stated(name: str, value: float | None) -> str:
    """Such as "RSS = 1.5", or "RSS ≈ 0"."""
    return f"{name} {'' if isinstance(value, NearZero) else '= '}{number(value)}"
