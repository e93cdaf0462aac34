"""The range check for settings of simulated data, which can arrive from a saved file."""

from explorer.errors import InputError
from explorer.language import tr

MAX_SEED = 2**64


def check_setting(key: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        message = tr("The setting “{key}” is {value}; it must be from {low:g} to {high:g}.")
        raise InputError(message.format(key=key, value=value, low=low, high=high))
