"""The days of the daily puzzle, each written YYYY-MM-DD."""

from collections.abc import Collection
from datetime import date, timedelta

FIRST_DAY = "2026-12-25"
WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")  # from Monday
RISES_FROM = "2027-01-04"  # every earlier day was medium, and must keep its board


def shifted(day: str, days: int) -> str:
    return str(date.fromisoformat(day) + timedelta(days))


def weekday(day: str) -> int:
    """Monday is 0."""
    return date.fromisoformat(day).weekday()


def number(day: str) -> int:
    return (date.fromisoformat(day) - date.fromisoformat(FIRST_DAY)).days + 1


def difficulty(day: str) -> str:
    return WEEK[weekday(day)] if day >= RISES_FROM else "medium"


def is_day(text: str) -> bool:
    try:
        return str(date.fromisoformat(text)) == text
    except ValueError:
        return False


def month_of(day: str) -> list[str]:
    days = (shifted(f"{day[:7]}-01", count) for count in range(31))
    return [it for it in days if it[:7] == day[:7]]


def streak(played: Collection[str], today: str) -> int:
    """Days in a row up to today, whose own puzzle may be still to come."""
    day, count = today if today in played else shifted(today, -1), 0
    while day in played:
        day, count = shifted(day, -1), count + 1
    return count


def best_streak(played: Collection[str]) -> int:
    last_days = (day for day in played if shifted(day, 1) not in played)
    return max((streak(played, day) for day in last_days), default=0)
