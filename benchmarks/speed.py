"""Measures the figures of docs/speed.md. Run it on an otherwise idle machine."""

import argparse
import tempfile
from pathlib import Path

import features
import overheads
import versus_cpp

PARTS = {
    part.__name__: part
    for part in (
        versus_cpp.beacons,
        versus_cpp.stock_channel,
        overheads.step,
        overheads.start_up,
        overheads.agents,
        overheads.growth,
        overheads.agent_growth,
        overheads.buildings,
        overheads.memory,
        overheads.two_workers,
        features.readers,
        features.environments,
        features.resets,
        features.analysis,
        features.long_replay,
        features.commands,
        features.training,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"default: all of {', '.join(PARTS)}")
    parser.add_argument("--city", help="a SUMO configuration with buildings, to time as well")
    parser.add_argument("--dtn", help="a scenario on which to time each DTN agent's whole command")
    arguments = parser.parse_args()
    for name in arguments.parts or PARTS:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](Path(scratch))
            if name == "buildings" and arguments.city:
                overheads.buildings(Path(scratch), arguments.city, warmup_s=300)
            if name == "start_up" and arguments.dtn:
                overheads.dtn_commands(Path(scratch), arguments.dtn)


if __name__ == "__main__":
    main()
