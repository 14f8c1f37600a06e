"""`lcgen bench`: tries models and ways of running on a sample, each in a library of its own, and names the best.

`sample` and `ways` say what is tried, `running` has it generated, `results` measures it, and `text` and `page` show it.
"""
