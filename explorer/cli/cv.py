"""`cv`: the cross-validated error at every λ."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from typing import Literal

from explorer.cli.command import Command
from explorer.cli.description import data_notes, print_model, print_notes
from explorer.cli.model_options import add_model_arguments, load
from explorer.cli.output import add_json_option, number, print_json, print_table
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.cross_validation import (
    CrossValidation,
    cross_validation,
    cross_validation_at_lambda,
    folding_of,
)
from explorer.model.scene import Folds

_KEYS = ("lambdas", "mse", "standard_error", "lambda_min", "lambda_1se")


def _fold_count(text: str) -> int | Literal["loo"]:
    try:
        return "loo" if text.lower() == "loo" else int(text)
    except ValueError:
        message = tr("give a whole number or loo, not “{text}”")
        raise ArgumentTypeError(message.format(text=text)) from None


def _add_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser)
    # The shared option says that λ defaults to 1, which is not so here.
    (lam,) = (action for action in parser._actions if action.dest == "lam")
    lam.help = tr("cross-validate at this λ alone (default: 100 along the whole path)")
    add = parser.add_argument_group(tr("the folds")).add_argument
    add("--folds", type=_fold_count, metavar="K|loo", help=tr("loo leaves one out (default: 5)"))
    add("--seed", type=int, metavar="S", help=tr("shuffles the points into folds (default: 0)"))
    add_json_option(parser)


def _run(arguments: Namespace) -> None:
    scene, _ = load(arguments)
    count = scene.folds.count if arguments.folds is None else arguments.folds
    seed = scene.folds.seed if arguments.seed is None else arguments.seed
    analysis = Analysis(replace(scene, folds=Folds(count, seed)))
    on_grid = arguments.lam is None
    result = cross_validation(analysis) if on_grid else cross_validation_at_lambda(analysis)
    notes = data_notes(scene, len(result.fold_of))
    if arguments.json:
        print_json({key: getattr(result, key) for key in _KEYS})
    else:
        print_model(scene, with_lambda=not on_grid)
        _print_errors(result)
        message = tr("{points:,} points were held out in turn, in {folds:,} folds.")
        notes.append(message.format(points=len(result.fold_of), folds=folding_of(analysis).count))
        if len(result.lambdas) > 1:
            notes.append(tr("The error is least at λ = {}.").format(number(result.lambda_min)))
            message = tr("The largest λ within one standard error of that is {}.")
            notes.append(message.format(number(result.lambda_1se)))
    print_notes(notes, arguments.json)


def _print_errors(result: CrossValidation) -> None:
    rows = [
        [number(value, digits=6) for value in row]
        for row in zip(result.lambdas, result.mse, result.standard_error, strict=True)
    ]
    print_table([["λ", tr("mean squared error"), tr("standard error")], *rows])


COMMAND = Command(
    phrase("Cross-validate at every λ, or only at the one given."), _add_arguments, _run
)
