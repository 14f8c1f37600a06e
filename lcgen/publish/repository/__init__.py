"""The files that make a library a repository: what git ignores, its workflows, and its deployments."""
