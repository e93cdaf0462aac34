"""Undo and redo, as stacks of Scenes."""

from dataclasses import dataclass, field

from explorer.model.scene import Scene


@dataclass
class History:
    """Each entry is the name of an edit and the Scene on its far side."""

    past: list[tuple[str, Scene]] = field(default_factory=list)
    future: list[tuple[str, Scene]] = field(default_factory=list)

    def record(self, name: str, before: Scene) -> None:
        self.past.append((name, before))
        self.future.clear()

    def undo(self, present: Scene) -> Scene:
        return _step(self.past, self.future, present)

    def redo(self, present: Scene) -> Scene:
        return _step(self.future, self.past, present)


def _step(
    source: list[tuple[str, Scene]], target: list[tuple[str, Scene]], present: Scene
) -> Scene:
    if not source:
        return present
    name, scene = source.pop()
    target.append((name, present))
    return scene
