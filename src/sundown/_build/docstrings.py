"""mypyc drops docstrings, so `help(state.apply)` would be blank. This writes them into its C."""

import ast
import json
import re
from pathlib import Path

from sundown._build.sources import PACKAGE


def _append(code: str, table: str, name: str, doc: str | None) -> str:
    """Add `doc` to the signature of `name`, in the first C table whose name ends with `table`."""
    start = re.search(rf"state___{table} = {{", code)
    if start is None or not doc:
        return code
    end = code.index("\n};", start.end())
    found = re.compile(rf'PyDoc_STR\("{name}\(.*\\n--\\n\\n"').search(code, start.end(), end)
    if found is None:
        return code
    # C joins string literals that stand side by side.
    return f"{code[: found.end()]} {json.dumps(doc, ensure_ascii=False)}{code[found.end() :]}"


def restore(c_file: Path) -> None:
    """Restore those of `State` and `Observation`, the only compiled classes that users meet."""
    code = c_file.read_text("utf-8")
    for kind in ast.parse((PACKAGE / "core" / "state.py").read_text("utf-8")).body:
        if isinstance(kind, ast.ClassDef):
            code = _append(code, f"{kind.name}_template_", kind.name, ast.get_docstring(kind))
            for method in kind.body:
                if isinstance(method, ast.FunctionDef):
                    table = rf"{kind.name}_methods\[\]"
                    code = _append(code, table, method.name, ast.get_docstring(method))
    c_file.write_text(code, "utf-8")
