"""What the browser loads: styles, scripts, theme templates and the worker's entry point."""
