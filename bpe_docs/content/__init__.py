"""Read what authors and translators write under `docs/`."""
