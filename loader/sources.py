"""What a load starts from: the books, their language, the model and the lexicons."""

from dataclasses import dataclass
from pathlib import Path

from .build import parsed_tables
from .languages import language_for
from .languages.base import Language
from .lexicons import Authority, Entry, load_authority
from .parsing import models
from .settings import Settings
from .shelf import Shelf, read_shelf, settle_language
from .store import digest, revision
from .workers import Workers


@dataclass
class Sources:
    settings: Settings
    shelf: Shelf
    language: str
    model: models.ModelChoice
    model_identity: str
    authority: Authority

    @property
    def rules(self) -> Language:
        return language_for(self.language)

    @property
    def seeds(self) -> list[Entry]:
        """The lexicon entries that seed the cast. Without name rules, each book looks its names up itself."""
        return self.authority.entries if self.rules.has_name_rules else []

    @property
    def key(self) -> str:
        return digest(
            self.settings, self.shelf.books, self.language, self.model_identity, self.authority, revision()
        )


def gather_sources(settings: Settings, workers: Workers) -> Sources:
    authority = authority_for(settings)
    shelf = read_shelf([Path(path) for path in settings.paths], parsed_tables(), workers)
    language = settle_language(
        shelf, settings.language or (settings.model and models.language_of_model(settings.model))
    )
    if all(book.is_parsed for book in shelf.books):
        return Sources(settings, shelf, language, models.ModelChoice(""), "CoNLL-U", authority)
    model = models.choose_model(language, settings.model, settings.lexicons)
    return Sources(settings, shelf, language, model, models.identity(model), authority)


def authority_for(settings: Settings) -> Authority:
    folder = Path(settings.model) if settings.model and models.is_trained_model(settings.model) else None
    return load_authority([(kind, Path(path)) for kind, path in settings.lexicons], folder)
