"""Training and measuring models for languages that have none."""

from .evaluation import Evaluation, evaluate
from .trainer import train

__all__ = ["Evaluation", "evaluate", "train"]
