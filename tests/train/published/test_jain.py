import json


def test_it_trains_on_aila_files_and_labels_in_their_format(cli, encoder, tmp_path):
    lines = "The tenant paid no rent.\tFacts\nWe see it otherwise.\tRatio of the decision\n"
    (tmp_path / "case.txt").write_text(lines * 40)
    corpus, model = tmp_path / "case.txt", tmp_path / "jain"
    assert cli("train", corpus, "-o", model, "--recipe", "jain", "--encoder", encoder).status == 0

    settings = json.loads((model / "model.json").read_text())["settings"]
    published = {"epochs": 4, "batch": 16, "seed": 42, "learning_rate": 2e-5, "epsilon": 1e-8}
    assert settings.items() >= (published | {"clip": 1.0, "hidden_layer": False}).items()
    assert "/" not in settings["encoder"]

    (tmp_path / "new.txt").write_text("We see it otherwise.\nThe tenant paid no rent.\n")
    labelled = cli("label", tmp_path / "new.txt", "--model", model, "--presplit", "-f", "aila")
    assert labelled.out == "We see it otherwise.\tRATIO\nThe tenant paid no rent.\tFAC\n"
    assert cli("ablate", corpus, "--model", model).status == 2
