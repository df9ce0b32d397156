import sys

import pytest

import sundown


@pytest.mark.parametrize(
    ("library", "module", "extra"),
    [
        ("pettingzoo", "sundown.adapters.pettingzoo", "pettingzoo"),
        ("gymnasium", "sundown.adapters.gymnasium", "gymnasium"),
        ("pyspiel", "sundown.adapters.openspiel", "openspiel"),
        ("distributed", "sundown.lab.cluster", "dask"),
        ("choix", "sundown.lab.ratings", "ratings"),
        ("pyarrow", "sundown.lab.dataset", "dataset"),
        ("matplotlib", "sundown.lab.charts", "report"),
    ],
)
def test_a_missing_library_names_its_extra(monkeypatch, library, module, extra):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, module, raising=False)
    with pytest.raises(sundown.SundownError, match=rf'^.* needs {library}: .*"\.\[{extra}\]".*$'):
        __import__(module)
