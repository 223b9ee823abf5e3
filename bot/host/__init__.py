"""The command line: serving, backups, the practice table, simulation and the generated manual."""
