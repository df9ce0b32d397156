"""Packs the site's Python as bytecode. Compiling it at each start would take most of the time."""

import dis
import gzip
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import CodeType

sys.dont_write_bytecode = True
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
# Flags that say: trust this, whatever source there may be.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# For networks, processes, consoles and a programmer's tools, which the site has no use for.
LEFT_OUT = {
    *("email", "ftplib", "http", "imaplib", "mailbox", "smtplib", "wsgiref", "xmlrpc"),
    *("_pyrepl", "bdb", "doctest", "multiprocessing", "optparse", "pdb", "pydoc", "unittest"),
    *("argparse", "compileall", "configparser", "modulefinder", "pickletools", "plistlib"),
    *("cProfile", "poplib", "profile", "pstats", "socketserver", "sqlite3", "timeit", "trace"),
}
FOR_FILES = ("et_xmlfile/", "openpyxl/", "tomli_w/")


def imports(code: CodeType) -> Iterator[str]:
    """The packages that it imports, in its functions too, if any might be left out."""
    if LEFT_OUT.intersection(name.partition(".")[0] for name in code.co_names):
        steps = dis.get_instructions(code)
        yield from (s.argval.partition(".")[0] for s in steps if s.opname == "IMPORT_NAME")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imports(inner)


def compiled(name: str, source: bytes, docstrings: bool = False) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    if name.startswith("sundown/") and (missing := LEFT_OUT & set(imports(code))):
        sys.exit(f"{name} imports {missing}: take that out of LEFT_OUT in web/site/pack.py")
    return f"{name}c", HEADER + marshal.dumps(code)


def pack_ours(names: list[str]) -> None:
    """In the form that `src/site/python.ts` reads."""
    read = {name: Path(name).read_bytes() for name in names}
    files = dict(compiled(*file) if file[0].endswith(".py") else file for file in read.items())
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    packed = gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
    Path("/tmp/sundown.bin").write_bytes(packed)


def pack_for_files(names: list[str]) -> None:
    """An archive to import from. Compressed as a whole, it is much smaller than file by file."""
    plain = io.BytesIO()
    with zipfile.ZipFile(plain, "w") as archive:
        for name in names:
            name, content = compiled(name, Path(name).read_bytes())
            archive.writestr(zipfile.ZipInfo(name), content)
    Path("/tmp/files.bin").write_bytes(gzip.compress(plain.getvalue(), mtime=0))


def pack_stdlib() -> None:
    """The modules that have been imported become bytecode. The others stay source, the smaller."""
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(STDLIB) as old, zipfile.ZipFile("/tmp/python_stdlib.zip", "w") as new:
        for name in sorted(old.namelist()):
            content, top = old.read(name), name.split("/")[0].removesuffix(".py")
            if f"{STDLIB}/{name}" in used:
                name, content = compiled(name, content, docstrings="pyodide" in top)
            elif top in LEFT_OUT:
                continue
            # With no dates, the same sources give the same site, and no device downloads it again.
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=9)


names = sorted(file.as_posix() for file in Path().rglob("*") if file.is_file())
# This also fails the build if a module needs something that the site lacks.
import_module("sundown.site.bridge")
for name in names:
    if name.startswith(("sundown/games/", "sundown/bots/")) and name.endswith(".py"):
        import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
pack_ours([name for name in names if not name.startswith(FOR_FILES)])
pack_for_files([name for name in names if name.startswith(FOR_FILES)])
pack_stdlib()
