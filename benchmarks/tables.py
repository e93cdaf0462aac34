"""Prints Markdown tables a row at a time, so that a long run shows its progress."""


def row(*cells):
    texts = (f"{cell:,.1f}" if isinstance(cell, float) else cell for cell in cells)
    print("|", " | ".join(texts), "|", flush=True)


def heading(*titles):
    print()
    row(*titles)
    print("|---" * len(titles) + "|")
