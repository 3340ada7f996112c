"""The words of the daily puzzle."""

import time

from qubic.game.model.daily import SECONDS_A_DAY, Daily
from qubic.game.model.training import Step, Training
from qubic.game.text import common, words

TITLE = "Daily puzzle"
TODAYS = "Today’s puzzle"
TODAY = "Today’s"
SHARE_RESULT = "Share result"
GRADE_TITLES = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "very-hard": "Very hard"}
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SHARING = {
    "shared": "Result shared.",
    "copied": "Result copied. It gives nothing away.",
    "cancelled": "The result was not sent.",
    "failed": "The result could not be copied.",
}

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SQUARES = {Step.WRONG: "🟥", Step.HINT: "💡", Step.ANSWER: "⬛", Step.SOLVED: "🟩"}
_MOST_SQUARES = 10


def teaser(daily: Daily, training: Training) -> str:
    """Under the button on home."""
    solved = Step.SOLVED in training.days.get(daily.key, "")
    state = "Solved" if solved else GRADE_TITLES[daily.grade]
    if days := training.streak(daily.day):
        return common.facts(state, _streak(days))
    return common.facts(words.BOARD_TITLES[daily.board], state)


def streak(daily: Daily, training: Training) -> str:
    days = training.streak(daily.day)
    if not days:
        return "Solve one a day for a streak."
    if daily.day not in training.solved_days():
        return f"{_streak(days)}, up to yesterday."
    return f"{_streak(days)}. Come back tomorrow!"


def week(solved: tuple[bool, ...]) -> str:
    days = [name for name, done in zip(WEEKDAYS, solved, strict=True) if done]
    return f"Solved this week: {', '.join(days)}." if days else "None solved this week."


def outcome(steps: str) -> str:
    """Of a sitting that is settled."""
    if Step.SOLVED not in steps:
        return "Not solved this time."
    tries = steps.count(Step.WRONG) + 1
    solved = "Solved first time" if tries == 1 else f"Solved in {tries} tries"
    return f"{solved}, with a hint." if Step.HINT in steps else f"{solved}."


def result(daily: Daily, training: Training) -> str:
    """To share. It names no move and no theme."""
    steps, date = training.days[daily.key], time.gmtime(daily.day * SECONDS_A_DAY)
    title = common.facts(
        f"{words.BOARD_TITLES[daily.board]} daily puzzle",
        f"{date.tm_mday} {_MONTHS[date.tm_mon - 1]} {date.tm_year}",
        GRADE_TITLES[daily.grade],
    )
    squares = "".join(_SQUARES[Step(step)] for step in steps[-_MOST_SQUARES:])
    days = training.streak(daily.day) if Step.SOLVED in steps else 0
    told = common.sentences(squares, outcome(steps), f"{_streak(days)}." if days else "")
    return f"{title}\n{told}"


def _streak(days: int) -> str:
    return f"{days:,}-day streak"
