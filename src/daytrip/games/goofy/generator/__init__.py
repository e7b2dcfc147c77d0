"""Editions made from a seed. Published results name them by seed, so none may ever change."""
