"""What players write and show of their realms, and the GM's means to strike it."""
