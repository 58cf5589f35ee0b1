"""Start a translation, report on it, and check every language's files."""
