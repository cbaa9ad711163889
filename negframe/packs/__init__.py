"""Language packs: their format, and how they are read, compiled and checked."""
