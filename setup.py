"""Builds the page with Deno, and compiles the hot modules with mypyc where a C compiler works."""

import os
import shutil
import sys
import tempfile
import types
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import CCompilerError, ExecError, PlatformError

ROOT = Path(__file__).resolve().parent

# An empty stand-in for the package, whose own `__init__` would load the modules being built.
sys.modules["sundown"] = types.ModuleType("sundown")
sys.modules["sundown"].__path__ = [str(ROOT / "src" / "sundown")]
from sundown._build import docstrings, page, sources  # noqa: E402

del sys.modules["sundown"]

# Left alone, GCC inlines no function of a shared library, as another library might replace it.
INLINING = [
    *("-fno-semantic-interposition", "-fvisibility=hidden", "-fno-plt"),
    *("--param=max-inline-insns-auto=45", "--param=inline-unit-growth=60"),
]
# Loading two fields at once stalls the processor if they were just stored one by one.
SCALAR = "-fno-tree-vectorize"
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
        package = sources.PACKAGE if self.inplace else Path(self.build_lib, "sundown")
        stamp = package / sources.ENGINE_STAMP.relative_to(sources.PACKAGE)
        sources.remove_compiled(package)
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


def extensions() -> list[Extension]:
    if not BUILD_COMMANDS & set(sys.argv):
        return []
    if os.environ.get("SUNDOWN_PURE") == "1" or not compiler_works():
        print("sundown: not compiling; the rules will run as plain Python")
        if "editable_wheel" in sys.argv:
            sources.remove_compiled(sources.PACKAGE)
        return []
    from mypyc.build import mypycify

    modules = [str(file.relative_to(ROOT)) for file in sources.hot_modules()]
    # The server's libraries are not installed while building, and nothing compiled uses them.
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify(flags + modules, opt_level="2", debug_level="0", group_name="sundown_engine")
    if sys.platform == "linux":
        built[0].extra_compile_args = [*built[0].extra_compile_args, SCALAR, *INLINING]
    docstrings.restore(ROOT / "build" / "__native_sundown_engine.c")
    return built


ENGINE = sources.engine_stamp()

setup(
    ext_modules=extensions(),
    cmdclass={"build_py": BuildPy, "build_ext": BuildExt, "sdist": Sdist},
)
