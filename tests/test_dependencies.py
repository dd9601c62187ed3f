import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]


def imported_packages(folders):
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_whatever_is_imported_is_declared():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project, providers = settings["project"], packages_distributions()
    requirements = project["dependencies"] + project["optional-dependencies"]["cluster"]
    declared = {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}
    imported = set(imported_packages(["api", "cli", "common", "cypher", "loader"]))
    undeclared = {
        package
        for package in imported - sys.stdlib_module_names
        if not declared & {name.lower().replace("_", "-") for name in providers.get(package, [])}
    }
    assert "numpy" in imported and not undeclared
