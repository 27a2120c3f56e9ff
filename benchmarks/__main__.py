"""`FAISLA_DATA=DIR python -m benchmarks [NAME...]` prints the figures as Markdown tables."""

import importlib
import os
import pkgutil
import sys
from pathlib import Path

import benchmarks

known = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
known = [name for name in known if name not in ("__main__", "harness")]

if __name__ == "__main__":
    if "FAISLA_DATA" not in os.environ or not set(sys.argv[1:]) <= set(known):
        sys.exit(f"usage: FAISLA_DATA=DIR python -m benchmarks [{'|'.join(known)}]...")
    data = Path(os.environ["FAISLA_DATA"]).resolve()
    for name in sys.argv[1:] or known:
        print(f"\n## {name}\n\n| Measure | faisla | Baseline | Ratio | Target |\n{'|---' * 5}|")
        for figure in importlib.import_module(f"benchmarks.{name}").run(data):
            print(f"| {' | '.join(figure)} |", flush=True)
