"""The files that a GM uploads and downloads: exports, scenarios and homebrew rules."""
