"""A PostgreSQL of the tests' own, on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from tests.server.harness import free_port, until


class Postgres:
    def __init__(self, port):
        self._address = f"postgresql://sundown@127.0.0.1:{port}"
        self._numbers = itertools.count()

    def run(self, statement):
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            connection.execute(statement)

    def is_ready(self):
        with suppress(psycopg.OperationalError):
            self.run("SELECT 1")
            return True
        return False

    def new_database(self, options=""):
        self.run(f"CREATE DATABASE {(name := f'tables{next(self._numbers)}')} {options}")
        return f"{self._address}/{name}"

    def cut_connections(self):
        self.run(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
            " WHERE datname LIKE 'tables%'"
        )


@contextmanager
def running():
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = shutil.which("initdb") or max(debian, default=None)
    if initdb is None:
        pytest.skip("PostgreSQL is not installed")
    user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None  # It refuses root.
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        quietly = {"user": user, "cwd": folder, "stdout": subprocess.DEVNULL}
        setup = ["-D", "data", "-U", "sundown", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run([initdb, *setup], check=True, **quietly)
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", "", "-F"]
        program = Path(initdb).resolve().with_name("postgres")
        with subprocess.Popen([program, *options], **quietly) as process:
            try:
                until((postgres := Postgres(port)).is_ready)
                yield postgres
            finally:
                process.send_signal(signal.SIGINT)
