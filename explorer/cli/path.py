"""`path`: the weights at every λ."""

from argparse import ArgumentParser, Namespace

from explorer.cli.command import Command
from explorer.cli.description import data_notes, print_model, print_notes
from explorer.cli.model_options import add_model_arguments, load
from explorer.cli.output import add_json_option, number, print_json, print_table
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.result import PathResult


def _add_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser)
    add_json_option(parser)


def _run(arguments: Namespace) -> None:
    scene, _ = load(arguments)
    analysis = Analysis(scene)
    path = PathResult.of(analysis)
    notes = data_notes(scene, analysis.problem.n)
    if arguments.json:
        print_json({"terms": path.terms, "lambdas": path.lambdas, "weights": path.weights})
    else:
        print_model(scene, with_lambda=False)
        rows = [
            [number(value, digits=6) for value in (lam, *weights)]
            for lam, weights in zip(path.lambdas, path.weights, strict=True)
        ]
        print_table([["λ", *path.terms], *rows])
        notes.append(tr("Each row holds the weights at one λ."))
        if len(analysis.path.knots):
            notes.append(tr("These are the knots: between them, the weights are straight in λ."))
        if scene.penalty.kind == "none":
            notes.append(tr("No penalty was chosen, so this is the ridge path."))
    print_notes(notes, arguments.json)


COMMAND = Command(phrase("Print the weights at every λ."), _add_arguments, _run)
