"""Views as PNG pictures. Drawing takes a while, so call these in a thread."""
