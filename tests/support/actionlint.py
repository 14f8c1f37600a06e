"""actionlint, and the shellcheck that it calls, from conda-forge. Run this module to install them."""

from lcgen import conda

ENVIRONMENT = conda.Environment("actionlint", ("actionlint 1.7.*", "shellcheck"))

if __name__ == "__main__" and not ENVIRONMENT.installed:
    conda.install(conda.resolve(ENVIRONMENT))
