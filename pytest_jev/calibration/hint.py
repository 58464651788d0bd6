def queue_hint(*_: object) -> None:
    """No threshold is tuned, so there is no hint."""
