"""What makes a draft's folder one that language servers and debuggers understand. Each folder here is a language's.

`layout` reads its `folder.toml`, `program` turns a case into calls, and `writing` fills its templates.
"""
