"""Maps, charts and emblems. Drawing takes a while, so it is done in a thread or in the worker.

Pillow is imported where it is used, so that a bot which has drawn nothing does without it.
"""
