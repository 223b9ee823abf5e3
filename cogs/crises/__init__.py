"""What comes upon every realm at once."""
