"""The command line: serving, the doctor, backups, the practice table, simulation and the generated manual."""
