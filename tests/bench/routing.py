"""Each routing strategy over a simulated week, beside the best fixed order and an oracle. It needs no hub."""

import json
import subprocess
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from bench.report import Result, at_least, at_most
from harness.process import TARGET

# The routing code was tuned on seeds 1 to 30.
SEEDS = range(101, 111)
BUSY, QUIET = 20_000, 200
STRATEGIES = ("approval", "cost", "priority", "split")
FIXED = "best fixed order"
HOURS_A_POINT = 4

Week = dict[str, dict[str, Any]]


def simulate(payments_a_day: int) -> dict[str, Any]:
    command = [str(TARGET / "release/apipay-simulation"), str(payments_a_day), *map(str, SEEDS)]
    return dict(json.loads(subprocess.check_output(command)))


def share(weeks: list[Week], name: str) -> float:
    """Of the oracle's approvals, in percent."""
    return float(
        100 * sum(week[name]["approved"] for week in weeks) / sum(week["oracle"]["approved"] for week in weeks)
    )


def plot(axes: Axes, weeks: list[Week], title: str) -> None:
    for name in ("oracle", FIXED, *STRATEGIES):
        points = zip(*(week[name]["buckets"] for week in weeks), strict=True)
        rates = [100 * sum(paid for paid, _ in point) / sum(count for _, count in point) for point in points]
        days = [(place + 0.5) * HOURS_A_POINT / 24 for place in range(len(rates))]
        style = "-" if name in STRATEGIES else "--"
        axes.plot(
            days, rates, style, linewidth=2 if name == "approval" else 1, label=f"{name}: {share(weeks, name):.1f}%"
        )
    axes.set(title=title, xlabel="Day", ylabel="Real payments approved, %")
    axes.legend(title="Of the oracle's approvals", loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    axes.spines[["top", "right"]].set_visible(False)


def routing(_rig: object) -> list[Result]:
    busy, quiet = simulate(BUSY), simulate(QUIET)["weeks"]
    weeks = busy["weeks"]
    figure = Figure(figsize=(10, 7), layout="constrained")
    upper, lower = figure.subplots(2)
    plot(upper, weeks, f"{BUSY:,} payments a day")
    plot(lower, quiet, f"{QUIET} payments a day")
    figure.savefig(TARGET / "routing.png")

    def others(of: list[Week]) -> str:
        return ", ".join(f"{name} {share(of, name):.2f}%" for name in (FIXED, *STRATEGIES))

    def counts(field: str, names: tuple[str, ...] = STRATEGIES) -> list[int]:
        return [week[name][field] for week in (*weeks, *quiet) for name in names]

    wins = sum(week["approval"]["approved"] > week[FIXED]["approved"] for week in weeks)
    worst = min(share([week], "approval") for week in weeks)
    to_leave = max(counts("attempts_in_outage") + counts("attempts_in_collapse"))
    marked = sum(counts("marked_by_bad_cards"))
    wrongly = f"of all strategies; {sum(counts('marked_otherwise'))} at other times"
    return [
        at_least(
            "`approval`, of the oracle's approvals",
            share(weeks, "approval"),
            99,
            "%",
            f"{others(weeks)}; worst week {worst:.2f}%",
        ),
        at_least(
            "Weeks in which it beats the best fixed order", wins, len(weeks), "", f"at {QUIET} a day: {others(quiet)}"
        ),
        at_most(
            "Attempts before a failing gateway is left",
            to_leave,
            20,
            "",
            "the most, of all strategies and both tenants",
        ),
        Result("Gateways that bad cards mark as down", str(marked), "0", marked == 0, wrongly),
        at_most("A decision among 100 rules", busy["decision_microseconds"], 20, " µs"),
    ]
