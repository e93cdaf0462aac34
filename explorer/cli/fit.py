"""`fit`: the model at one λ."""

from argparse import ArgumentParser, Namespace

from explorer.cli.command import Command
from explorer.cli.description import data_notes, print_model, print_notes
from explorer.cli.model_options import add_model_arguments, load
from explorer.cli.output import add_json_option, number, print_json, print_table
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.result import Result

_KEYS = (
    *("n", "rank", "unique", "df", "lambda", "rss", "r_squared", "objective"),
    *("terms", "intercept", "coefficients", "weights", "standard_errors", "fitted"),
)


def _add_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser)
    add_json_option(parser)


def _run(arguments: Namespace) -> None:
    scene, _ = load(arguments)
    result = Result(Analysis(scene))
    notes = data_notes(scene, result.n)
    if arguments.json:
        print_json({key: getattr(result, key) for key in _KEYS})
    else:
        print_model(scene)
        _print_terms(result)
        _print_figures(result)
        notes += _uniqueness_notes(result)
    print_notes(notes, arguments.json)


def _print_terms(result: Result) -> None:
    names, values = list(result.terms), result.coefficients.tolist()
    if result.scene.intercept != "none":
        names, values = [tr("intercept"), *names], [result.intercept, *values]
    errors = [None] * len(names) if result.standard_errors is None else result.standard_errors
    rows = zip(names, map(number, values), map(number, errors), strict=True)
    print_table([(tr("term"), tr("coefficient"), tr("standard error")), *rows])
    print()
    if result.labels and result.scene.features != "raw":
        weights = zip(result.labels, map(number, result.weights), strict=True)
        print_table([(tr("scaled column"), tr("weight")), *weights])
        print()


def _print_figures(result: Result) -> None:
    uncentred = result.scene.intercept == "none"
    print_table(
        [
            (tr("points"), f"{result.n:,}"),
            (tr("rank"), str(result.rank)),
            (tr("degrees of freedom"), number(result.df)),
            (tr("non-zero weights"), str((result.weights != 0).sum())),
            (tr("RSS"), number(result.rss)),
            (tr("uncentred R²") if uncentred else tr("R²"), number(result.r_squared)),
            (tr("objective"), number(result.objective)),
        ]
    )


def _uniqueness_notes(result: Result) -> list[str]:
    notes = []
    if not result.unique and result.scene.penalty.alpha == 1:
        notes.append(tr("The answer is not unique: other weights are just as good."))
    elif not result.unique:
        notes.append(tr("The answer is not unique: these are the weights of least norm."))
    if result.numerically_dependent and result.scene.basis.kind == "polynomial":
        notes.append(tr("The columns are numerically dependent; try --basis legendre."))
    elif result.numerically_dependent:
        notes.append(tr("The columns are numerically dependent; try a lower degree."))
    return notes


COMMAND = Command(phrase("Fit a model and print its coefficients."), _add_arguments, _run)
