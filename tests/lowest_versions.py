"""Print constraints for pip that hold each dependency to its lower bound in pyproject.toml."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PYPROJECT = Path(__file__).parents[1] / "pyproject.toml"


def lowest_versions(pyproject, extras=None):
    """Of all extras, unless some are named. A dependency without a lower bound is left to pip."""
    project = tomllib.loads(pyproject.read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    groups = [project["dependencies"], *(optional[name] for name in extras or optional)]
    return [
        f"{requirement.name}=={bound.version}"
        for group in groups
        for requirement in map(Requirement, group)
        for bound in requirement.specifier
        if bound.operator == ">="
    ]


if __name__ == "__main__":
    print(*lowest_versions(PYPROJECT), sep="\n")
