"""Runs a Kaggle ConnectX agent as a bot: python3 -c THIS AGENT.py SECONDS

"game SEED" runs the agent's file afresh, and is answered with "ready". A position is answered with
a column from 1. After any failure the answer is "!" and the cause, and the adapter leaves.
"""

from __future__ import annotations

import sys

# -c puts the current folder first, where an agent named random.py would hide the library's.
sys.path[:] = [folder for folder in sys.path if folder]

import builtins
import inspect
import io
import numbers
import os
import random
import traceback
import types
from typing import Any, Callable, Dict

Agent = Callable[..., object]

ROWS = int(os.environ["ARCADE_ROWS"])
COLUMNS = int(os.environ["ARCADE_COLUMNS"])
CONNECT = int(os.environ["ARCADE_CONNECT"])
PATH = sys.argv[1]
FOLDER = os.path.dirname(os.path.abspath(PATH))
KAGGLE_FOLDER = "/kaggle_simulations/agent/"
MOVE_TIME = float(sys.argv[2])


class Forfeit(Exception):
    """Its text follows the agent's name."""


class Struct(Dict[str, Any]):
    """A dictionary whose keys are its attributes too."""

    def __init__(self, **fields: object) -> None:
        super().__init__(fields)
        self.__dict__ = self


def could_be_agent(value: object) -> bool:
    """Not a class, nor a function that a library has lent."""
    code = getattr(getattr(value, "__wrapped__", value), "__code__", None)
    if code is None:
        return not inspect.isclass(value) and not inspect.isbuiltin(value)
    return os.path.abspath(str(code.co_filename)).startswith(FOLDER)


def open_from_agents_folder(file: Any, *arguments: Any, **options: Any) -> Any:
    """On Kaggle the files that come with an agent are in KAGGLE_FOLDER, and agents name it."""
    if isinstance(file, str) and file.startswith(KAGGLE_FOLDER):
        file = FOLDER + os.sep + file[len(KAGGLE_FOLDER) :]
    return io.open(file, *arguments, **options)


def compile_agent() -> types.CodeType:
    try:
        with open(PATH, "rb") as file:
            source = file.read()
    except OSError as failure:
        raise Forfeit(f"cannot be read: {failure.strerror}") from None
    code: types.CodeType = compile(source, PATH, "exec", dont_inherit=True)
    return code


def load(code: types.CodeType, seed: int) -> Agent:
    random.seed(seed)
    module = types.ModuleType("kaggle_agent")
    module.__file__ = PATH
    sys.modules[module.__name__] = module
    exec(code, vars(module))
    functions: list[Agent] = [value for value in vars(module).values() if callable(value)]
    agents = [function for function in functions if could_be_agent(function)]
    if not agents:
        raise Forfeit("defines no function")
    return agents[-1]


def columns_played(position: str) -> list[int]:
    return [int(move) - 1 if move.isdigit() else ord(move) - ord("A") for move in position.strip("-")]


def grid_after(moves: list[int]) -> list[int]:
    grid = [0] * (ROWS * COLUMNS)
    heights = [0] * COLUMNS
    for turn, column in enumerate(moves):
        heights[column] += 1
        grid[(ROWS - heights[column]) * COLUMNS + column] = 1 + turn % 2
    return grid


def choose(agent: Agent, position: str) -> int:
    moves = columns_played(position)
    # On Kaggle a move may take actTimeout and then the overage, so each is half of the limit.
    half = MOVE_TIME / 2
    observation = Struct(
        board=grid_after(moves), mark=1 + len(moves) % 2, step=len(moves), remainingOverageTime=half
    )
    configuration = Struct(
        rows=ROWS,
        columns=COLUMNS,
        inarow=CONNECT,
        actTimeout=half,
        timeout=half,
        agentTimeout=60,
        runTimeout=1200,
        episodeSteps=1000,
        __raw_path__=PATH,
    )
    arguments = [observation, configuration]
    if inspect.isfunction(agent) and not agent.__code__.co_flags & inspect.CO_VARARGS:
        del arguments[agent.__code__.co_argcount :]
    answer = agent(*arguments)
    if not isinstance(answer, numbers.Real) or float(answer) not in range(COLUMNS):
        raise Forfeit(f"returned {answer!r:.40}, which is not a column from 0 to {COLUMNS - 1}")
    column = int(float(answer))
    if moves.count(column) == ROWS:
        raise Forfeit(f"returned {column}, which is a full column")
    return column


def report(failure: BaseException) -> str:
    """Prints the agent's part of the traceback, and returns the cause."""
    if isinstance(failure, Forfeit):
        return str(failure)
    frames = failure.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(failure), failure, frames)
    return f"raised {type(failure).__name__}: {failure}"


def main() -> None:
    # The agent keeps neither stream, so that nothing it prints is taken for a move.
    questions = os.fdopen(os.dup(0))
    answers = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    del os.environ["ARCADE_ADAPTER"], sys.argv[2:], sys.argv[0]
    sys.path.append(FOLDER)
    builtins.open = open_from_agents_folder
    try:
        code = compile_agent()
        for line in questions:
            if line.startswith("game "):
                agent = load(code, int(line.split()[1]))
                answers.write("ready\n")
            else:
                answers.write(f"{choose(agent, line.strip()) + 1}\n")
    except BaseException as failure:  # Even sys.exit() is a forfeit with a cause.
        answers.write("!" + " ".join(report(failure).split())[:200] + "\n")


main()
