"""The documented names: `load`, `train`, `compare` and the objects that they give."""
