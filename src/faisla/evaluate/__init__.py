"""Scoring: metrics, folds and ablation."""
