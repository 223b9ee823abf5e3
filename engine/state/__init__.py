"""Everything that is saved. These models hold data; what happens to it is decided in the layers above."""
