"""The figures of docs/speed.md. `./run benchmark` takes them all; all load goes to stand-ins on this machine."""
