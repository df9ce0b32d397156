import csv
import io

import pandas
import pytest

import sundown
from sundown.lab import simulate


def stop_at(count):
    def progress(done, kept):
        if done == count:
            raise KeyboardInterrupt

    return progress


def test_pandas_reads_a_row_for_each_game_and_the_records_replay(tmp_path):
    game = sundown.load("colt-express", players=3)
    found = simulate(game, "easy,random", games=6, out=tmp_path, records=True)
    rows = pandas.read_csv(tmp_path / "games.csv")
    assert list(rows["number"]) == list(range(6))
    assert rows["moves"].mean() == pytest.approx(found["length"]["mean"])
    for row in rows.itertuples():
        record = sundown.Record.loads((tmp_path / f"records/{row.number:06}.json").read_text())
        state = record.replay()
        assert (record.seed, record.notes["names"][1]) == (row.seed, row.bot_1)
        assert (state.result().scores[2], state.seat_name(0)) == (row.score_2, row.bandit_0)
        assert row.won_1 == (1 in state.result().winners)


@pytest.mark.parametrize("name", ["=1+1", "-2", "'quoted", "@home", 'Ü, \\"x\\"; y|z'])
def test_a_packs_names_stay_text(name, pack, tmp_path):
    game = sundown.load("most-wanted", 2, pack("most-wanted", '"Train"', f'"{name}"'))
    found = simulate(game, "random", games=4, out=tmp_path)
    with open(tmp_path / "games.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert name[0] == "Ü" or any(cell.startswith(f"'{name}") for cell in cells)
    assert simulate(game, "random", games=4, out=tmp_path) == found


@pytest.mark.parametrize("paired", [False, True])
def test_a_run_cut_off_anywhere_resumes_to_the_same_bytes(noon, tmp_path, paired):
    asked = {"games": 9, "out": tmp_path, "versus": noon if paired else None}
    whole = simulate(noon, "random", **asked)
    file = tmp_path / "games.csv"
    rows = file.read_bytes()
    for size in [*range(0, len(rows), 37), len(rows) - 1]:
        file.write_bytes(rows[:size])
        assert simulate(noon, "random", **asked) == whole
        assert file.read_bytes() == rows


def test_a_stopped_run_plays_only_the_rest(noon, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        simulate(noon, "random", games=10, out=tmp_path, progress=stop_at(7))
    calls = []
    found = simulate(noon, "random", games=10, out=tmp_path, progress=lambda *n: calls.append(n))
    assert calls == [(8, 7), (9, 7), (10, 7)]
    assert found == simulate(noon, "random", games=10)
    assert simulate(noon, "random", games=4, out=tmp_path) == simulate(noon, "random", games=4)
    assert len(pandas.read_csv(tmp_path / "games.csv")) == 10


def test_it_resumes_from_a_file_that_a_spreadsheet_saved(noon, tmp_path):
    simulate(noon, "random", games=5, out=tmp_path)
    file, saved = tmp_path / "games.csv", io.StringIO()
    rows = csv.reader(file.read_text("utf-8-sig").splitlines())
    csv.writer(saved, delimiter=";", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    file.write_text(saved.getvalue() + "\n")
    assert simulate(noon, "random", games=8, out=tmp_path) == simulate(noon, "random", games=8)
    assert list(pandas.read_csv(file, sep=";")["number"]) == list(range(8))


def test_what_is_not_this_runs_is_refused_and_left_alone(noon, tmp_path):
    simulate(noon, "random", games=5, out=tmp_path)
    file = tmp_path / "games.csv"
    lines = file.read_bytes().splitlines(keepends=True)
    shuffled = b"".join([lines[0], *lines[:0:-1]])
    file.write_bytes(shuffled)
    with pytest.raises(sundown.SundownError, match="differs in its bots and seed"):
        simulate(noon, "easy", seed=2, out=tmp_path)
    with pytest.raises(sundown.SundownError, match=r"line 2 of .* the row of game 0"):
        simulate(noon, "random", out=tmp_path)
    (tmp_path / "run.json").unlink()
    with pytest.raises(sundown.SundownError, match=r"holds games\.csv but no run\.json"):
        simulate(noon, "random", out=tmp_path)
    assert file.read_bytes() == shuffled


def test_two_runs_do_not_share_a_folder(noon, tmp_path):
    def second_run(done, kept):
        simulate(noon, "random", games=2, out=tmp_path)

    with pytest.raises(sundown.SundownError, match="another run is writing"):
        simulate(noon, "random", games=2, out=tmp_path, progress=second_run)
