import json
import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import sundown
from sundown.lab import dataset, simulate
from tests.lab.bots import Narrow


def test_each_row_is_a_decision_as_a_replay_finds_it(sundown_command, tmp_path):
    bots = "hard:12,ismcts:4,random"
    asked = ["sim", "colt-express", "--players", 3, "-o", "intro", "--bots", bots, "--games", 2]
    found = json.loads(sundown_command(*asked, "--json", "--dataset", "new/all.parquet").out)
    game = sundown.load("colt-express", 3, intro=True)
    rows = pd.read_parquet(tmp_path / "new/all.parquet")
    assert len(rows) == 2 * found["length"]["mean"]
    for _, moves in rows.groupby("game"):
        state = game.new(moves.seed.iloc[0])
        for row in moves.itertuples():
            assert row.move == state.move_count
            assert np.array_equal(row.features, np.float32(state.features(row.seat)))
            assert np.flatnonzero(row.mask).tolist() == state.legal_actions(row.seat)
            assert row.policy[row.mask].sum() == pytest.approx(1)
            assert row.policy[row.action] == row.policy.max()
            state.apply(row.seat, row.action)
        result = state.result()
        assert list(moves.reward) == [
            (s in result.winners) / len(result.winners) for s in moves.seat
        ]
        assert list(moves.score) == [result.scores[seat] for seat in moves.seat]
    assert set(rows.bot[rows.policy.map(max) < 1]) == {"hard:12", "ismcts:4"}
    about = json.loads(pq.read_schema(tmp_path / "new/all.parquet").metadata[b"sundown"])
    assert (about["format"], about["revision"]) == (1, game.revision)
    assert about["actions"][2] == game.notation(2)


def test_a_policy_is_the_bots_own_or_an_analysis_and_changes_no_game(noon, tmp_path):
    def policies(**more):
        found = simulate(noon, Narrow(width=2), games=3, dataset=tmp_path / "a.parquet", **more)
        assert found == simulate(noon, Narrow(width=2), games=3)
        return np.stack(pd.read_parquet(tmp_path / "a.parquet").policy)

    own, searched = policies(), policies(analyse=12)
    assert {0, 0.5} <= set(own.ravel()) <= {0, 0.5, 1}
    assert np.allclose(searched.sum(axis=1), 1) and not np.allclose(own, searched)


def test_a_resumed_run_on_two_cores_writes_the_same_file(noon, tmp_path):
    simulate(noon, "random", games=12, dataset=tmp_path / "one.parquet")
    simulate(noon, "random", games=5, out=tmp_path / "run")
    simulate(
        noon, "random", games=12, out=tmp_path / "run", jobs=2, dataset=tmp_path / "two.parquet"
    )
    assert (tmp_path / "one.parquet").read_bytes() == (tmp_path / "two.parquet").read_bytes()
    assert list(pd.read_csv(tmp_path / "run/games.csv").number) == list(range(12))


def test_rows_leave_memory_as_the_run_goes(noon, tmp_path, monkeypatch):
    monkeypatch.setattr(dataset, "GROUP_BYTES", 20_000)
    file, held = tmp_path / "a.parquet", []

    def note(done, kept):
        held.append(pa.total_allocated_bytes())

    simulate(noon, "random", games=200, dataset=file, progress=note)
    assert pq.read_metadata(file).num_row_groups > 5
    assert max(held[100:]) - held[0] <= 1.5 * (max(held[:100]) - held[0])


def test_a_stopped_run_keeps_its_games_and_the_older_file(noon, tmp_path):
    def stop(done, kept):
        if done == 3:
            raise KeyboardInterrupt

    (tmp_path / "a.parquet").write_text("older")
    with pytest.raises(KeyboardInterrupt):
        simulate(noon, "random", dataset=tmp_path / "a.parquet", progress=stop)
    assert (tmp_path / "a.parquet").read_text() == "older"
    assert set(pd.read_parquet(tmp_path / "a.partial.parquet").game) == {0, 1, 2}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("--dataset a.csv", "ends in .parquet"),
        ("--dataset file/a.parquet", "cannot write to file"),
        ("--analyse 5", "name one with --dataset"),
        ("--dataset a.parquet --analyse 0", "from 1 to"),
        ("--dataset a.parquet --bots tests.lab.bots:Vague", "last_policy of .*Vague"),
    ],
)
def test_a_mistake_is_one_line_and_leaves_no_file(sundown_command, tmp_path, asked, cause):
    (tmp_path / "file").touch()
    done = sundown_command("sim", "revolver", *asked.split())
    assert done.status == 2 and re.fullmatch(f"sundown: .*{cause}.*\n", done.err)
    assert not list(tmp_path.glob("*.parquet"))
