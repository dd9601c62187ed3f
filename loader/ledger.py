"""The accounts of all books as one, numbered through."""

from collections.abc import Iterable

import numpy as np

from .accounts.records import Account, Referent, Usage


class Ledger:
    """Its tables have the columns of an Account's, and then the book's number."""

    def __init__(self, accounts: Iterable[Account]) -> None:
        self.referents: list[Referent] = []
        self.usages: list[Usage] = []
        self.book_of_referent: list[int] = []
        self.first_usage: list[int] = []
        self.chapter_starts: list[list[int]] = []
        verbs: dict[str, int] = {}
        evidence, contacts, actions, visits, presence = [], [], [], [], []
        for book, account in enumerate(accounts):
            referents, usages = len(self.referents), len(self.usages)
            verb = np.array([verbs.setdefault(verb, len(verbs)) for verb in account.verbs] + [-1], np.int32)
            account.contacts[:, 3] = verb[account.contacts[:, 3]]
            account.actions[:, 1] = verb[account.actions[:, 1]]
            account.evidence[:, 1:3] += referents
            evidence.append(account.evidence)
            for tables, rows, ends in (
                (contacts, account.contacts, 2),
                (actions, account.actions, 1),
                (visits, account.visits, 2),
                (presence, account.presence, 1),
            ):
                rows[:, :ends] += usages
                tables.append(np.column_stack([rows, np.full(len(rows), book, np.int32)]))
            for usage in account.usages:
                usage.referent += referents
            self.referents += account.referents
            self.usages += account.usages
            self.book_of_referent += [book] * len(account.referents)
            self.first_usage.append(usages)
            self.chapter_starts.append(account.chapter_starts)
        self.verbs = list(verbs)
        self.evidence, self.contacts, self.actions, self.visits, self.presence = map(
            np.concatenate, (evidence, contacts, actions, visits, presence)
        )

    def book_of(self, usage: Usage) -> int:
        return self.book_of_referent[usage.referent]
