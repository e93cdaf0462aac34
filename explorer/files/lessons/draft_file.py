"""A draft as bytes, however unfinished, for bringing it back after a crash."""

from copy import copy
from typing import Any

import msgspec

from explorer.errors import InputError
from explorer.files.lessons.draft import Draft, DraftStep
from explorer.files.lessons.setups import State
from explorer.files.scenes import decode_scene, encode_scene
from explorer.language import tr


class _Step(msgspec.Struct):
    words: dict[str, Any]
    states: dict[str, msgspec.Raw]


class _Draft(msgspec.Struct):
    title: dict[str, str]
    summary: dict[str, str]
    steps: list[_Step]
    id: str


def snapshot(draft: Draft) -> Draft:
    """A copy that further typing leaves alone, so that a thread may read it."""
    steps = [DraftStep(**{k: copy(v) for k, v in vars(step).items()}) for step in draft.steps]
    return Draft(dict(draft.title), dict(draft.summary), steps, draft.id)


def encode_draft(draft: Draft) -> bytes:
    steps = list(map(_encoded, draft.steps))
    try:
        return msgspec.json.encode(_Draft(draft.title, draft.summary, steps, draft.id))
    except UnicodeEncodeError:
        raise InputError(tr("The lesson's text has a broken character in it.")) from None


def decode_draft(content: bytes) -> Draft:
    try:
        kept = msgspec.json.decode(content, type=_Draft)
        return Draft(kept.title, kept.summary, list(map(_decoded, kept.steps)), kept.id)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError) as error:
        message = tr("The file is cut short, damaged or not a lesson ({detail}).")
        raise InputError(message.format(detail=error)) from None


def _encoded(step: DraftStep) -> _Step:
    kept = _Step({}, {})
    for name, value in vars(step).items():
        if isinstance(value, State):
            kept.states[name] = msgspec.Raw(encode_scene(value.scene, value.display))
        else:
            kept.words[name] = value
    return kept


def _decoded(kept: _Step) -> DraftStep:
    values = {k: tuple(v) if isinstance(v, list) else v for k, v in kept.words.items()}
    states = {name: State(*decode_scene(bytes(raw))) for name, raw in kept.states.items()}
    given: dict[str, Any] = values | states
    return DraftStep(**given)
