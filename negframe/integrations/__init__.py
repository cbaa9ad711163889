"""Other libraries' ways into the analyzer. Nothing here is imported until it is used."""
