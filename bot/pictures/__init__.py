"""Maps, charts and emblems. Drawing takes a while, so it is done in a thread or in the worker."""
