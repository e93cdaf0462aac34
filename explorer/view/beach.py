"""What the layers that show the hidden cause share."""

from explorer.language import phrase
from explorer.model.confounding import Study, beach_recipe, study_of
from explorer.model.display import Option
from explorer.model.geometry.sample import MOST_POINTS
from explorer.view.layer import Computation, Layer

REVEALED = Option("cause.revealed", False)
_STUDY = Computation(
    phrase("Comparing the slopes"),
    lambda scene, _: (scene.data, scene.split),
    lambda analysis, _: study_of(analysis),
)


def is_revealed(layer: Layer) -> bool:
    """Adjusting for the cause reveals it too."""
    recipe = beach_recipe(layer.scene.data)
    return recipe is not None and (layer.display[REVEALED] or bool(recipe.knobs["adjusted"]))


def study_for(layer: Layer) -> Study | None:
    if layer.scene.data.next_id <= MOST_POINTS:
        return study_of(layer.analysis)
    return layer.latest(_STUDY)
