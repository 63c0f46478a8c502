"""The long run of payments: its progress, its figures, and the evidence for what it finds."""

import contextlib
import threading
import time
import traceback
from collections import Counter, defaultdict

from faults.audit import Finding
from faults.books import Books
from faults.evidence import evidence
from faults.meter import Meter
from faults.rig import Rig
from faults.run import Run, audits, settle

BUYERS, OVERLAP = 64, 8
# With the rig's last wait of seconds, the look-ups of abandoned pages would soon be all that the hub does.
SCHEDULE, LONGEST_WAIT = "1s,4s,12s,45s,3m", 180
# Of each merchant's faulty orders. The others are in the database that is kept.
MOST_TOLD = 20
WIDEST_LINE = 1500


class Progress:
    def __init__(self, meter):
        self.meter, self.started = meter, time.monotonic()

    def say(self, text):
        print(f"[{time.monotonic() - self.started:5.0f} s] {text}; {self.meter}", flush=True)

    @contextlib.contextmanager
    def every(self, seconds, text):
        stopped = threading.Event()

        def repeat():
            while not stopped.wait(seconds):
                self.say(text())

        threading.Thread(target=repeat, daemon=True).start()
        try:
            yield
        finally:
            stopped.set()
        self.say(text())


def run_payments(folder, seed, payments, faults, plain):
    """Prints the figures, and returns the findings."""
    figures = defaultdict(Counter)
    with Meter() as meter, Rig(folder, nodes=2, replicated=True, keep=True, reconcile_schedule=SCHEDULE) as rig:
        progress = Progress(meter)
        run = Run(rig, seed, payments, plain)
        progress.say(f"{len(run.merchants)} merchants are ready")

        def so_far():
            return f"{len(run.placed)} orders, {len(run.struck)} faults, {len(run.findings)} unfinished"

        with progress.every(30, so_far):
            run.go(faults, BUYERS, OVERLAP)
        (folder / "faults.log").write_text("\n".join(run.mishaps.log + run.misfires) + "\n")
        figures["orders"].update(run.placed)
        figures["faults"].update(run.struck)
        figures["others"].update({"misfired faults": len(run.misfires)})
        figures["others"].update({"commits cut off by a failover": sum(run.mishaps.cut_off)})

        findings, audited = list(run.findings), []
        with progress.every(30, lambda: f"{len(audited)} merchants audited, {len(findings)} findings"):
            for merchant, audit in audits(rig, run.merchants, patience=LONGEST_WAIT + 30):
                count(figures, merchant, audit)
                findings += audit.findings
                try:
                    # First, since the settlements may have the hub mend what was found.
                    tell(folder, rig.keeper, merchant, audit)
                    while (books := Books(merchant, audit)).is_after_audit:
                        [audit] = settle(rig, [merchant])
                        findings += (each for each in audit.findings if each not in findings)
                    figures["others"]["journal entries"] += len(books.entries)
                    findings += books.findings()
                except Exception:
                    findings.append(Finding("unfinished", traceback.format_exc()))
                audited.append(merchant)
    for name, counts in figures.items():
        print(f"  {dict(counts)}" if name == "others" else f"  {counts.total()} {name}: {dict(counts.most_common())}")
    return findings


def count(figures, merchant, audit):
    def flat(groups):
        return (each for group in groups.values() for each in group)

    figures["payments"].update(intent["status"] for intent in flat(audit.intents))
    figures["refunds"].update(refund["origin"] for refund in flat(audit.refunds))
    figures["open reviews"].update(review["reason"] for review in flat(audit.reviews))
    figures["orders by a listed way"].update(order.way for order in merchant.orders if order.way)
    figures["others"]["payments with several attempts"] += sum(len(each) > 1 for each in audit.attempts.values())
    figures["others"]["events"] += len(audit.events)


def tell(folder, hub, merchant, audit):
    for amount in sorted({finding.amount for finding in audit.findings} - {None})[:MOST_TOLD]:
        lines = [f"{finding.rule}: {finding.detail}" for finding in audit.findings if finding.amount == amount]
        lines += evidence(hub, merchant, audit, amount)
        (folder / f"{merchant.tenant.id}-{amount}.txt").write_text("\n".join(lines) + "\n")
        print("\n".join(line[:WIDEST_LINE] for line in lines), flush=True)
