"""Builds the page with Deno, and compiles the hot modules with mypyc where a C compiler works."""

import ast
import os
import shutil
import sys
import tempfile
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import CCompilerError, ExecError, PlatformError

ROOT = Path(__file__).resolve().parent

# An empty stand-in for the package, whose own `__init__` would load the modules being built.
sys.modules["sundown"] = types.ModuleType("sundown")
sys.modules["sundown"].__path__ = [str(ROOT / "src" / "sundown")]
from sundown._build import page, sources  # noqa: E402

del sys.modules["sundown"]

COMPILER_FAULTS = (CCompilerError, ExecError, PlatformError, OSError)
BUILD_COMMANDS = {"bdist_wheel", "editable_wheel", "build", "build_ext", "install", "develop"}


def refresh_page() -> None:
    try:
        page.refresh()
    except page.PageError as fault:
        raise SystemExit(f"sundown: {fault}") from None


class BuildPy(build_py):
    def run(self) -> None:
        refresh_page()
        super().run()
        if not self.editable_mode:
            target = Path(self.build_lib, "sundown", "page")
            shutil.rmtree(target, ignore_errors=True)
            shutil.copytree(sources.PAGE, target)


class Sdist(sdist):
    def run(self) -> None:
        refresh_page()
        super().run()


class BuildExt(build_ext):
    """Compiled modules are used only if their stamp is there, so a failure only costs speed."""

    def run(self) -> None:
        stamp = sources.ENGINE_STAMP
        if not self.inplace:
            stamp = Path(self.build_lib, "sundown", stamp.relative_to(sources.PACKAGE))
        stamp.unlink(missing_ok=True)
        self.parallel = True
        try:
            super().run()
        except COMPILER_FAULTS as fault:
            print(f"sundown: compiling failed, so the rules will run uncompiled: {fault}")
        else:
            stamp.parent.mkdir(parents=True, exist_ok=True)
            stamp.write_text(ENGINE, "utf-8")


def compiler_works() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
        )
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(probe)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except COMPILER_FAULTS:
            return False
    return True


def keep_docstrings() -> None:
    """mypyc drops docstrings, so `help(state.apply)` would be blank. This writes them in."""
    from mypyc.codegen import emitclass
    from mypyc.codegen.cstring import c_string_initializer

    docs = {}
    for node in ast.parse((sources.PACKAGE / "core" / "state.py").read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            name = f"sundown.core.state.{node.name}"
            methods = [item for item in node.body if isinstance(item, ast.FunctionDef)]
            docs[name] = ast.get_docstring(node)
            docs |= {f"{name}.{method.name}": ast.get_docstring(method) for method in methods}

    def documented(signature: Callable[[Any], str]) -> Callable[[Any], str]:
        def both(item: Any) -> str:
            head, doc = signature(item), docs.get(item.fullname)
            if not doc:
                return head
            # C joins string literals that stand side by side.
            return f"{head.removesuffix('NULL')} {c_string_initializer(doc.encode())}"

        return both

    for hook in ("native_function_doc_initializer", "native_class_doc_initializer"):
        setattr(emitclass, hook, documented(getattr(emitclass, hook)))


def extensions() -> list[Extension]:
    if not BUILD_COMMANDS & set(sys.argv):
        return []
    if os.environ.get("SUNDOWN_PURE") == "1" or not compiler_works():
        print("sundown: not compiling; the rules will run as plain Python")
        if "editable_wheel" in sys.argv:
            sources.ENGINE_STAMP.unlink(missing_ok=True)
        return []
    from mypyc.build import mypycify

    keep_docstrings()
    modules = [str(file.relative_to(ROOT)) for file in sources.hot_modules()]
    # The server's libraries are not installed while building, and nothing compiled uses them.
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(flags + modules, opt_level="2", debug_level="0", group_name="sundown_engine")


ENGINE = sources.engine_stamp()

setup(
    ext_modules=extensions(),
    cmdclass={"build_py": BuildPy, "build_ext": BuildExt, "sdist": Sdist},
)
