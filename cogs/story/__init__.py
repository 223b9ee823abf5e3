"""The chronicle, reports, decisions, threads and the ruling family."""
