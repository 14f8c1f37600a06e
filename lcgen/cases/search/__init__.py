"""Finds more valid inputs of a problem from some valid ones, with its validator. Runs nothing, and chooses no case.

`layout` learns from the given inputs what their parts are, and `parts` changes those. `limits` crosses the ends of
their ranges, `tiny` goes through all very short inputs, and `changes` alters inputs at random.
`edits` varies large ones.
"""
