"""The frame, with two small stages of our own."""

import numpy as np
import pytest
from castgraph.common.errors import CastgraphError
from castgraph.fitting import folds
from castgraph.fitting.command import main
from castgraph.fitting.networks import Examples, Schedule, fit_network
from castgraph.fitting.sources.texts import labelled_texts
from castgraph.fitting.stage import Draws, Stage
from castgraph.loader.learning.network import Network
from castgraph.loader.learning.weights import SHIPPED, model, use_weights
from castgraph.loader.runtime.workers import InProcess


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Each stage's model lists as its features what the stage was given."""

    def stage(name, examples, **more):
        return Stage(name, ("novels/ru",), examples, lambda given: {name: Network(given, [], [])}, **more)

    stages = [
        stage("first", lambda text: text.name, draws=Draws.ONCE_WITH_NONE),
        stage("second", lambda text: "+".join(model("first").features)),
        stage("third", lambda text: model("hearers").features[0]),
    ]
    monkeypatch.setattr(folds, "STAGES", {own.name: own for own in stages})
    yield folds.Run(InProcess(1), tmp_path, labelled_texts(tmp_path, ["novels/ru"]))
    use_weights(SHIPPED)


def test_no_stage_of_a_fold_meets_its_texts_or_the_shipped_weights(run):
    with pytest.raises(CastgraphError, match="first has not been fitted"):
        run.check_kept(["second"], [0], for_scoring=False)
    for fold in (0, None):
        run.fit(["first", "second"], [fold])
        others = [text.name for text in run.texts if text.fold != fold]
        assert len(others) == (3 if fold is None else 2)
        assert Network.load(run.folder_of(fold, "second") / "second.npz").features[0] == "+".join(others)
    with pytest.raises(LookupError, match="hearers"):
        run.fit(["third"], [0])


def test_a_network_learns_the_right_candidate_and_the_same_weights_each_time():
    size, noise = np.random.default_rng(0).normal(5, 3, (2, 400, 3))
    is_right = (size == size.max(axis=1, keepdims=True)).ravel()
    examples = Examples({"size": size.ravel(), "noise": noise.ravel()}, np.arange(400).repeat(3), is_right)
    one, other = (fit_network([examples], Schedule((8,), 30, 0.02, 0.01)) for _ in range(2))
    assert (one.scores(examples.features).reshape(-1, 3).argmax(axis=1) == size.argmax(axis=1)).mean() > 0.95
    assert all(map(np.array_equal, [*one.weights, *one.biases], [*other.weights, *other.biases]))


@pytest.mark.parametrize(("more", "cause"), [([], "add --fetch"), (["--books", "x"], "is called x")])
def test_the_command_names_what_it_lacks(tmp_path, more, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["--data", str(tmp_path), *more])
