"""Training and measuring models for languages that have none."""

from .trainer import train

__all__ = ["train"]
