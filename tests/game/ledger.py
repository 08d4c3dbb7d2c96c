"""Everything that the player has ever had, to check that none of it disappears."""

from tests.saves.examples import Visit


class Ledger:
    def __init__(self):
        self.lines = {}  # a board's key -> every line of moves that a Session has had
        self.stars = {}

    def note(self, player):
        """What is in memory, which need not be what was saved."""
        for key, session in player._sessions.items():
            self.lines.setdefault(key, set()).add(session.position.moves())
            if session.grade and session.grade.stars:
                self.stars[key] = max(session.grade.stars, self.stars.get(key, 0))

    def forget_removed(self, player):
        """Only the player may remove a game."""
        kept = dict(player.games.newest_first())
        self.lines = {key: lines for key, lines in self.lines.items() if key in kept}

    def check(self, player, storage):
        """Against what a new visit would find."""
        later = Visit(storage)
        games = dict(later.games.newest_first())
        for key, lines in self.lines.items():
            saved = [()]
            for parent, move, *_ in games[key].play.moves:
                saved.append((*saved[parent], move))
            assert lines <= set(saved), f"moves lost on {key}"
        for key, stars in self.stars.items():
            waiting = [it for it in later.progress.ungraded if it.board == key]
            record = later.progress._records.entries.get(key)
            assert waiting or record.stars >= stars, f"stars lost on {key}"
        for kind, draft in player.drafts.entries.items():
            found = later.drafts.entries[kind]
            assert found.now == draft.now, "the draft is lost"
            assert {it for it in draft.steps if it.replaced} <= set(found.steps), "a draft is lost"
        assert later.packs.entries == player.packs.entries
        assert later.programs.entries == player.programs.entries
        assert not later.told
