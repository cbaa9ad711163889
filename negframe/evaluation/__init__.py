"""Measuring labels and scopes, and testing differences."""
