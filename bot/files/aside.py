"""Long work in a process of its own.

Python runs one thread at a time, so seconds of work in a thread would slow every server. A process also gives its
memory back.
"""

import asyncio
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.base.refusal import Refusal

T = TypeVar("T")

LONGEST = 120  # seconds

_one_at_a_time = asyncio.Lock()


async def run(job: Callable[[], T]) -> T:
    """The job and its result are pickled. A Refusal comes back as one."""
    program, pipe = f"from {__name__} import serve; serve()", asyncio.subprocess.PIPE
    async with _one_at_a_time:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", program, stdin=pipe, stdout=pipe, cwd=Path(__file__).parents[2]
        )
        try:
            answer, _ = await asyncio.wait_for(process.communicate(pickle.dumps(job)), LONGEST)
        except TimeoutError:
            raise Refusal(f"That world is too large: it took over {LONGEST} seconds. Nothing was changed.") from None
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
    if process.returncode:
        raise RuntimeError(f"The process for a long job ended with code {process.returncode}")
    result: T | Refusal = pickle.loads(answer)
    if isinstance(result, Refusal):
        raise result
    return result


def serve() -> None:
    try:
        result = pickle.load(sys.stdin.buffer)()
    except Refusal as refusal:
        result = Refusal(*refusal.args)  # A subclass may not unpickle.
    pickle.dump(result, sys.stdout.buffer)
