from functools import cache

from pokercli.check.exercises import EXERCISES

# An exercise's cases never change, and take longer to make than most tests take to use them.
EXERCISES.update({name: cache(make) for name, make in EXERCISES.items()})
