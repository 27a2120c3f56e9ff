from faisla import progress


def test_a_log_gets_lines_with_the_count_the_rate_and_the_time_left(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_SECONDS_A_LINE", -1)
    assert list(progress.progress("abc", "Labelling")) == ["a", "b", "c"]
    _, second, *_ = capsys.readouterr().err.splitlines()
    count, rate, left = second.split()[-3:]
    assert (count, rate[-2:], left.count(":")) == ("2/3", "/s", 2)
