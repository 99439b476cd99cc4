import ast
import pathlib
import sys

files = list(pathlib.Path(sys.argv[1]).rglob("*.py"))
if not files:
    sys.exit("no Python files")
for file in files:
    ast.parse(file.read_bytes())
