"""A logistic regression that is plain numbers once fitted."""

from dataclasses import dataclass

import numpy as np

from hallusieve.records import Floats, Ints

# Weak, but enough to keep the weights finite when few rows separate perfectly.
_INVERSE_PENALTY = 10.0


@dataclass(frozen=True)
class Logistic:
    weights: tuple[float, ...]
    bias: float

    @classmethod
    def fit(cls, features: Floats, labels: Ints) -> "Logistic":
        """`features` is (row, feature). With one class there is only a base rate to learn."""
        from sklearn.linear_model import LogisticRegression

        wrong = int(labels.sum())
        if wrong in (0, len(labels)):
            odds = (wrong + 1) / (len(labels) - wrong + 1)
            return cls((0.0,) * features.shape[1], float(np.log(odds)))
        model = LogisticRegression(C=_INVERSE_PENALTY, solver="newton-cholesky")
        model.fit(features, labels)
        return cls(tuple(model.coef_[0].tolist()), float(model.intercept_[0]))

    def logit(self, features: Floats) -> Floats:
        return features @ np.array(self.weights) + self.bias

    def __call__(self, features: Floats) -> Floats:
        return sigmoid(self.logit(features))


def sigmoid(logits: Floats) -> Floats:
    return (1 + np.tanh(logits / 2)) / 2
