"""Each module but `harness` has `run(data)`, which yields figures beside their baselines."""
