"""What the FD paper lacks: its Figures 14 and 15 at packet level, in ns-3 on SUMO traffic."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from lanelink.analysis import figures
from lanelink.analysis.intervals import mean_with_interval
from lanelink.reproductions import fd_paper
from lanelink.sweeps.sweeping import require_complete, run_points

# A fifth of the highway's vehicles, with a rate for each link, is nearest to the paper's network.
_SETTINGS = {
    "radio.equipped_share": 0.2,
    "radio.rate_mbps": "auto",
    "radio.link_margin_db": 3.0,
    "radio.known_cancellation_db": 30.0,
    "beacons.rate_hz": 0,
    "workload.rate_hz": 0,
    "workload.interval_s": 3.0,
    "workload.max_distance_m": 1000.0,
    "workload.ttl_s": 6.0,
}
_AGENTS = ("fd-optimal", "fd-dqn", "dijkstra", "min-hop")
_CONTROL = "fd-optimal, HD reserved"
_USUAL_SHARE, _USUAL_BYTES = 0.4, 40_000
_SHARES = (0.0, 0.2, 0.4, 0.7, 1.0)
_SIZES_BYTES = (400, 4000, 40_000, 1_000_000)
_SHARE, _SIZE = "radio.fd_share", "workload.size_bytes"


def reproduce_with_paper(
    out: Path, quick: bool, progress: Callable[[float, float], None]
) -> pd.DataFrame:
    on_graphs = fd_paper.reproduce(out, quick, lambda done, total: progress(done / total, 2))
    on_air = reproduce(out, quick, lambda done, total: progress(1 + done / total, 2))
    return pd.concat([on_graphs, on_air], ignore_index=True)


def reproduce(out: Path, quick: bool, progress: Callable[[float, float], None]) -> pd.DataFrame:
    shares, sizes = ((0.0, 1.0), (400,)) if quick else (_SHARES, _SIZES_BYTES)
    agents = ("fd-optimal", "min-hop") if quick else _AGENTS
    messages, seeds = (4, [1, 2]) if quick else (8, [1, 2, 3, 4])
    cases = {(share, _USUAL_BYTES) for share in shares}
    cases |= {(share, size) for share in (0.0, _USUAL_SHARE) for size in sizes}
    points = [point | {"seed": seed} for point in _points(sorted(cases), agents) for seed in seeds]
    times = {"workload.stop_s": 3.0 * messages + 1, "duration_s": 3.0 * messages + 7}
    sweep = run_points("highway", points, _SETTINGS | times, out / "packets", progress=progress)
    sent = require_complete(sweep).table("messages")
    sent["agent"] = sent["routing.agent"].where(sent["radio.access"] == "csma", _CONTROL)
    # A message that waited for traffic to bring a path would measure the traffic, not the route.
    keys = [*sweep.varied, "seed", "message"]
    sent = sent.join(sweep.table("transfers").groupby(keys)["start_s"].min(), on=keys)
    sent["in_transit_ms"] = 1000 * (sent["ended_s"] - sent["start_s"]).where(
        sent["delay_s"].notna()
    )
    sent["formula_ms"] = 1000 * sent["predicted_delay_s"]
    sent["delivery_ratio"] = sent["state"] == "delivered"

    metrics = ["in_transit_ms", "formula_ms", "delivery_ratio"]
    by_run = sent.groupby(["agent", _SHARE, _SIZE, "seed"])[metrics].mean().reset_index()
    table = mean_with_interval(by_run, ["agent", _SHARE, _SIZE], metrics)
    ends = ["delivery_ratio_low", "delivery_ratio_high"]
    table[ends] = table[ends].clip(0, 1)
    table.to_csv(out / "fig14-15-packets.csv", index=False)
    _draw(table, out)
    claims = pd.DataFrame(_claims(by_run), columns=["claim", "paper", "ours", "holds"])
    return claims.assign(holds=None) if quick else claims


def _points(cases: Sequence[tuple[float, int]], agents: Sequence[str]) -> Iterator[dict[str, Any]]:
    for share, size_bytes in cases:
        keys = {_SHARE: share, _SIZE: size_bytes, "radio.access": "csma"}
        for agent in agents:
            if share or size_bytes == _USUAL_BYTES or agent == "fd-optimal":
                yield keys | {"routing.agent": agent}
        if not share:
            yield keys | {"routing.agent": "fd-optimal", "radio.access": "reserved"}


def _draw(table: pd.DataFrame, out: Path) -> None:
    usual = table[table[_SIZE] == _USUAL_BYTES]
    control = usual[usual["agent"] == _CONTROL]
    by_share = pd.concat([usual, control.assign(**{_SHARE: 1.0})])
    by_size = table[(table[_SHARE] == _USUAL_SHARE) | (table[_SHARE] == 0)]
    by_size = by_size[(by_size[_SHARE] > 0) | by_size["agent"].str.startswith("fd-optimal")]
    by_size.loc[(by_size[_SHARE] == 0) & (by_size["agent"] != _CONTROL), "agent"] += ", HD CSMA"
    figure, panels = figures.panels(4)
    for column, (rows, x, labels) in enumerate(
        [
            (by_share, _SHARE, {"xlabel": "Share of FD vehicles (40 kB)"}),
            (by_size, _SIZE, {"xlabel": "Message size, bytes (40% FD)", "xscale": "log"}),
        ]
    ):
        delay = {"ylabel": "Time in transit, ms", "yscale": labels.get("xscale", "linear")}
        figures.draw_lines(panels[column], rows, x, "in_transit_ms", "agent", **labels, **delay)
        figures.draw_lines(
            panels[2 + column], rows, x, "delivery_ratio", "agent",
            ylabel="Delivery ratio", ylim=(0, 1.05), **labels,
        )  # fmt: skip
    figures.save(figure, out / "fig14-15-packets")


def _claims(by_run: pd.DataFrame) -> Iterator[tuple[str, str, str, bool]]:
    delay_ms = by_run.set_index(["agent", _SHARE, _SIZE, "seed"])["in_transit_ms"].sort_index()

    def change(ours: tuple[Any, ...], other: tuple[Any, ...]) -> tuple[str, float, float]:
        percent = (100 * (delay_ms.loc[ours] / delay_ms.loc[other] - 1)).to_frame("pc")
        row = mean_with_interval(percent.assign(all=0), ["all"], ["pc"]).iloc[0]
        text = f"{row['pc']:+.0f}% ({row['pc_low']:+.0f}% to {row['pc_high']:+.0f}%)"
        return text, row["pc"], row["pc_high"]

    def faster(claim: str, paper: str, ours: tuple[Any, ...], other: tuple[Any, ...]) -> Any:
        text, _, highest = change(ours, other)
        return f"In ns-3, {claim}", paper, text, bool(highest < 0)

    best, usual = "fd-optimal", _USUAL_BYTES
    all_fd = (best, 1.0, usual)
    yield faster("Fig. 14: all FD beats HD with CSMA", "lower", all_fd, (best, 0.0, usual))
    yield faster("Fig. 14: all FD beats HD with reservation", "", all_fd, (_CONTROL, 0.0, usual))
    agents = set(by_run["agent"])
    for agent in sorted(agents & {"dijkstra", "min-hop"}):
        claim = f"Fig. 14: with all FD, {best} beats {agent}"
        yield faster(claim, "lower", all_fd, (agent, 1.0, usual))
    if "fd-dqn" in agents:
        text, mean, _ = change(("fd-dqn", 1.0, usual), all_fd)
        yield (
            f"In ns-3, Fig. 14: with all FD, fd-dqn is within 3% of {best}",
            "close",
            text,
            bool(mean <= 3),
        )
    for size in sorted(set(by_run.loc[by_run[_SHARE] == _USUAL_SHARE, _SIZE])):
        claim = f"Fig. 15: 40% FD beats HD with CSMA at {size:,} B"
        yield faster(claim, "lower", (best, _USUAL_SHARE, size), (best, 0.0, size))
