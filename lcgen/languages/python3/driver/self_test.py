"""Solves the self-test with LeetCode's implicit imports and recent syntax."""

# ruff: noqa: F821


class Solution:
    """LeetCode's wrapper."""

    def sumAll(self, nums: List[int]) -> int:
        globals()  # So every implicit module is imported, and a broken one shows.
        heapify(nums)
        match deque(nums):
            case [first, *rest]:
                return first + reduce(add, rest, 0) + pow(2, 3, 8)
        return 0
