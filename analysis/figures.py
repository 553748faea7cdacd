"""Figures for papers, in one style."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

_PANEL_INCHES = (4.2, 3.1)
_MARKERS = "osD^v<>PX*"


def panels(count: int, columns: int = 2) -> tuple[Figure, list[Axes]]:
    """Made without pyplot, so that no window opens and a notebook's own figures are left alone."""
    columns = min(columns, count)
    rows = -(-count // columns)
    size = (_PANEL_INCHES[0] * columns, _PANEL_INCHES[1] * rows)
    figure = Figure(figsize=size, layout="constrained")
    axes = [figure.add_subplot(rows, columns, index + 1) for index in range(count)]
    for panel in axes:
        panel.grid(alpha=0.3)
        panel.spines[["top", "right"]].set_visible(False)
    return figure, axes


def draw_lines(panel: Axes, table: pd.DataFrame, x: str, y: str, by: str, **labels: Any) -> None:
    """A line for each value of `by`, in a band from `<y>_low` to `<y>_high` if those exist."""
    for name, rows in table.groupby(by, sort=False):
        # A dollar sign in a user's name would start a formula.
        label = str(name).replace("$", r"\$")
        # A name looks the same in every panel.
        drawn = [line.get_label() for axes in panel.figure.axes for line in axes.lines]
        index = list(dict.fromkeys([*drawn, label])).index(label)
        marker = _MARKERS[index % len(_MARKERS)] if len(rows) <= 30 else None
        colour = f"C{index}"
        panel.plot(rows[x], rows[y], color=colour, marker=marker, markersize=3.5, label=label)
        if f"{y}_low" in rows:
            low, high = (rows[f"{y}_{end}"].astype(float) for end in ("low", "high"))
            panel.fill_between(rows[x], low, high, color=colour, alpha=0.15, linewidth=0)
    panel.set(**({"xlabel": x, "ylabel": y} | labels))
    if len(table):
        panel.legend(fontsize=7, frameon=False)


def save(figure: Figure, stem: Path, formats: Sequence[str] = ("pdf", "svg", "png")) -> None:
    for suffix in formats:
        figure.savefig(stem.with_name(f"{stem.name}.{suffix}"), dpi=110)
