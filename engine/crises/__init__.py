"""What comes upon every realm at once, and what each does about it."""
