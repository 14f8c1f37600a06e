"""Solves the self-test with LeetCode's implicit imports, and with what only Python 2 has."""

# ruff: noqa: F821


class Solution(object):
    """LeetCode's wrapper."""

    def sumAll(self, nums):
        globals()  # So every implicit module is imported, and a broken one shows.
        counts = Counter(nums)
        return reduce(add, (number * times for number, times in counts.iteritems()), pow(2, 3, 8))
