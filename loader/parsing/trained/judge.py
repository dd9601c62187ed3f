"""A small network that says whether a stretch is a person, a place or no name."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax
from thinc.api import Adam

WIDTH = 128
EPOCHS, LEAST_STEPS, BATCH = 16, 400, 128
LEARNING_RATE = 0.004
SIGN_DROPOUT, UNIT_DROPOUT = 0.1, 0.4


@dataclass
class Judge:
    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray

    @classmethod
    def train(cls, signs: np.ndarray, kinds: np.ndarray) -> Self:
        """A row of signs for each stretch, and its kind or 0."""
        chance = np.random.default_rng(0)
        mean, spread = signs.mean(axis=0), signs.std(axis=0) + 0.1
        signs, count = (signs - mean) / spread, signs.shape[1]
        first = chance.standard_normal((count, WIDTH)) / np.sqrt(count)
        arrays = first, np.zeros(WIDTH), np.zeros((WIDTH, 3)), np.array([2, 0, 0])
        judge = cls(*(array.astype(np.float32) for array in arrays))
        optimizer = Adam(LEARNING_RATE, L2=0.05, beta2=0.99, grad_clip=0, use_averages=False)
        batches = -(-len(signs) // BATCH)
        epochs = max(EPOCHS, LEAST_STEPS // batches)
        for epoch in range(epochs):
            optimizer.learn_rate = LEARNING_RATE * (1 - epoch / epochs)
            for batch in np.array_split(chance.permutation(len(signs)), batches):
                gradients = judge._gradients(signs[batch], kinds[batch], chance)
                for (name, array), gradient in zip(vars(judge).items(), gradients, strict=True):
                    array[:] = optimizer((0, name), array, gradient)[0]  # pyright: ignore
        # So that it takes the signs as they come.
        judge.hidden /= spread[:, None]
        judge.hidden_bias -= mean @ judge.hidden
        return judge

    def chances(self, signs: np.ndarray) -> np.ndarray:
        """A row for persons and a row for places."""
        units = np.maximum(signs @ self.hidden + self.hidden_bias, 0)
        return softmax((units @ self.output + self.output_bias).T, axis=0)[1:]

    def _gradients(
        self, signs: np.ndarray, kinds: np.ndarray, chance: np.random.Generator
    ) -> list[np.ndarray]:
        def kept(like: np.ndarray, dropout: float) -> np.ndarray:
            return (chance.random(like.shape, np.float32) > dropout) / np.float32(1 - dropout)

        signs = signs * kept(signs, SIGN_DROPOUT)
        units = signs @ self.hidden + self.hidden_bias
        passed = (units > 0) * kept(units, UNIT_DROPOUT)
        units *= passed
        errors = softmax(units @ self.output + self.output_bias, axis=1)
        errors[np.arange(len(kinds)), kinds] -= 1
        by_unit = errors @ self.output.T * passed
        return [signs.T @ by_unit, by_unit.sum(axis=0), units.T @ errors, errors.sum(axis=0)]
