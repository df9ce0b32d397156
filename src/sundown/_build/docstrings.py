"""mypyc drops docstrings, so `help(state.apply)` would be blank. This writes them into its C."""

import ast
import json
import re
from pathlib import Path

from sundown._build.sources import PACKAGE

MODULES = ("hooks", "state", "observation")  # The only compiled classes that users meet.


def _append(code: str, table: str, name: str, doc: str | None) -> str:
    """Add `doc` to the signature of `name`, in the C table whose name ends with `table`."""
    if not doc:
        return code
    start = re.search(rf"{table} = {{", code)
    signature = re.compile(rf'PyDoc_STR\("{name}\(.*\\n--\\n\\n"')
    found = start and signature.search(code, start.end(), code.index("\n};", start.end()))
    if not found:
        raise SystemExit(f"sundown: mypyc's C has no place for {name}'s docstring: mend {__file__}")
    # C joins string literals that stand side by side.
    return f"{code[: found.end()]} {json.dumps(doc, ensure_ascii=False)}{code[found.end() :]}"


def restore(c_file: Path) -> None:
    """Stops the build if mypyc no longer writes its C as this expects."""
    code = c_file.read_text("utf-8")
    for module in MODULES:
        for kind in ast.parse((PACKAGE / "core" / f"{module}.py").read_text("utf-8")).body:
            if isinstance(kind, ast.ClassDef):
                prefix = f"{module}___{kind.name}"
                code = _append(code, f"{prefix}_template_", kind.name, ast.get_docstring(kind))
                for method in kind.body:
                    # A property has no signature in the C, and so no docstring.
                    if isinstance(method, ast.FunctionDef) and not method.decorator_list:
                        table = rf"{prefix}_methods\[\]"
                        code = _append(code, table, method.name, ast.get_docstring(method))
    c_file.write_text(code, "utf-8")
