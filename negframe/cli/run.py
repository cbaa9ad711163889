def run() -> None:
    """Label texts."""
