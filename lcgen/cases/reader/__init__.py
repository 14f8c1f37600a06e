"""Valid inputs for a problem, from its constraints. Knows no problem: what one needs is in its entry, as `hints`.

Text becomes facts in `reading`, with `formulas`, `phrases` and `promises`. Facts become inputs in `inputs`, with
`blueprint` and `drawing`. An input is kept only if `Domain.admits` it. Stored votes rest on those, which never change.
A test set is chosen from many more: `small` changes drawn inputs, and `recipes` names large ones.
"""
