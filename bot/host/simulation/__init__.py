"""`seneschal simulate`: games played with nobody at the table, to read or to measure."""
