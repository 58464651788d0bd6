"""The files under `.jev/`."""
