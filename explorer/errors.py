"""The one error that is the user's to mend."""


class InputError(ValueError):
    """Bad input. The message is one sentence that names the cause, fit to show as it is."""
