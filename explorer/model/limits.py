"""The sizes past which input is refused, and the refusals."""

from explorer.errors import InputError
from explorer.language import tr

MAX_ROWS = 1_000_000
MAX_COLUMNS = 500
MAX_CELLS = 50_000_000
MAX_POLYNOMIAL_DEGREE = 30
MAX_FILE_BYTES = 200_000_000
MAX_VALUE = 1e100
MAX_PICTURE_SIDE = 16_384


def check_design_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(tr("The data has more rows than the limit of {:,}.").format(MAX_ROWS))
    if columns > MAX_COLUMNS:
        message = tr("The model has {:,} columns, past the limit of {:,}.")
        raise InputError(message.format(columns, MAX_COLUMNS))
    if rows * columns > MAX_CELLS:
        message = tr("{:,} rows by {:,} columns is past the limit of {:,} cells.")
        raise InputError(message.format(rows, columns, MAX_CELLS))


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        message = tr("The file holds more than the limit of {} MB.")
        raise InputError(message.format(MAX_FILE_BYTES // 1_000_000))


def check_picture_size(width: int, height: int) -> None:
    if max(width, height) > MAX_PICTURE_SIDE:
        message = tr("A picture of {}×{} is past the limit of {:,} pixels a side.")
        raise InputError(message.format(width, height, MAX_PICTURE_SIDE))
