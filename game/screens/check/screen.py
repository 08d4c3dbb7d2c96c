"""The player's program beside what the check has found. On a phone, each has a tab."""

from collections.abc import Sequence
from functools import partial

from game.boards.level import Level
from game.boards.writer import write
from game.checking.languages import LANGUAGES, guess_language, language_of
from game.checking.source import read_program
from game.core.message import Words, say
from game.core.work import Work
from game.engine.jobs import Job
from game.mistakes import explanations_of
from game.problems import KINDS
from game.puzzles import PUZZLES
from game.screens import addresses, level_info, opening
from game.screens.check import sheets
from game.screens.check.result import Result
from game.screens.check.source import LitLine, draw_source
from game.screens.check.waiting import draw_waiting, languages
from game.screens.chrome import draw_header, header_height, safe_area
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.ui import theme
from game.ui.fields import code_editor
from game.ui.frame import CodeSettings
from game.ui.geometry import Rect
from game.ui.scroll import Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row

BUTTONS = 52  # the height of the row at the bottom
START = "start"
SAMPLE = 20_000  # of a text, enough to tell a program from a level


def side_by_side(ui: Surface) -> bool:
    return ui.wide and ui.roomy


def preloading() -> Work[None]:
    """What a result needs, a piece at a time while the screen stands still."""
    for kind, parts in PUZZLES.items():
        yield
        _ = parts.view
        yield
        explanations_of(kind)


class CheckScreen(Screen):
    def __init__(self, shell: Shell, kind: str | None) -> None:
        """With no `kind`, the puzzle is worked out."""
        self._shell, self._check, self._kind = shell, shell.check, kind
        self._result: Result | None = None
        self._scroll, self._source_scroll, self._file_name = Scroll(), Scroll(), ""
        self._preloading = Job(preloading())

    def take(self, content: bytes | str, name: str) -> bool:
        sample = read_program(content[:SAMPLE])
        wordy = sum(map(str.isalpha, sample)) > sum(map(str.isdigit, sample))
        if is_program := bool(language_of(name) or (wordy and guess_language(sample))):
            self._check.open(content, name)
        return is_program

    def update(self, seconds: float) -> None:
        check = self._check
        language = (check.draft.language or LANGUAGES[0]).id
        check.checker.prepare(language)
        if check.draft.now.name != self._file_name:  # a file that is saved again keeps its place
            self._file_name, self._source_scroll = check.draft.now.name, Scroll()
        # The page may have found the compiler in its cache meanwhile.
        fetched = check.halt == "download" and not check.checker.compiler_bytes(language)
        if check.due or fetched:
            self._start()
        if not self._result or self._result.checked is not check.checked:
            self._result = check.checked and Result(self._shell, check.checked)
        if check.progress:
            self._shell.worker.run(self._preloading)
        if self._result:
            self._result.update(seconds)

    def _start(self, download: bool = False) -> None:
        self._check.start(self._kind, download)

    def draw(self, ui: Surface) -> None:
        ui.water_still = bool(self._check.progress)
        area = safe_area(ui)
        header, area = area.centred(1400, area.height).cut_top(header_height(ui), theme.GAP)
        if side_by_side(ui):
            self._draw_both(ui, header, area)
        else:
            self._draw_tabs(ui, header, area.centred(760, area.height))

    def _draw_both(self, ui: Surface, header: Rect, area: Rect) -> None:
        tools, rest = header.cut_right(theme.TOUCH, theme.GAP)
        choices, title = rest.cut_right(440, theme.GAP)
        self._draw_header(ui, title, tools)
        button_row(ui, choices.centred(choices.width, theme.TOUCH), self._choices())
        code, result = area.columns([15, 17], theme.MARGIN)
        self._draw_code(ui, code)
        self._draw_result(ui, result, alone=False)

    def _draw_tabs(self, ui: Surface, header: Rect, area: Rect) -> None:
        check = self._check
        if ui.wide:  # a phone on its side has no height to spare
            tools, rest = header.cut_right(theme.TOUCH, theme.GAP)
            tabs, title = rest.cut_right(220, theme.GAP)
            self._draw_header(ui, title, tools)
        else:
            self._draw_header(ui, header, header)
            tabs, area = area.cut_top(theme.TOUCH, theme.GAP)
        names = {True: say("checkup.code"), False: say("checkup.result")}
        switch = partial(setattr, check, "shows_code")
        row = [
            Button(it, partial(switch, on), on=on == check.shows_code) for on, it in names.items()
        ]
        button_row(ui, tabs, row)
        if check.shows_code:
            choices, area = area.cut_top(theme.TOUCH, theme.GAP)
            button_row(ui, choices, self._choices())
            self._draw_code(ui, area)
            ui.status.append(say("checkup.title"))
        else:
            self._draw_result(ui, area, alone=True)

    def _draw_header(self, ui: Surface, rect: Rect, tools: Rect) -> None:
        more = self._shell.more_button()
        draw_header(ui, rect, self._shell, say("checkup.title"), self._subtitle(), [more], tools)

    def _subtitle(self) -> Words:
        check = self._check
        if check.checker.in_browser:
            return say("checkup.private")
        name = check.draft.now.name
        return name and say("checkup.following" if check.following else "checkup.a_copy", name=name)

    def _choices(self) -> list[Button]:
        checked, language = self._check.checked, self._check.draft.language
        kind, unknown = self._kind or (checked and checked.kind), say("checkup.unknown")
        puzzle = say("checkup.puzzle", name=say(f"{kind}.name") if kind else unknown)
        written_in = say("checkup.language", name=language.name if language else unknown)
        return [
            self._shell.link_under(puzzle, addresses.PUZZLE),
            self._shell.link_under(written_in, addresses.LANGUAGE),
        ]

    # The code

    def _draw_code(self, ui: Surface, rect: Rect) -> None:
        check, source = self._check, self._check.draft.now.source
        row, rect = rect.cut_bottom(BUTTONS, theme.GAP)
        lit = self._result.lit if self._result and not check.outdated else None
        ui.box(rect, theme.RADIUS, theme.CODE)
        if check.checker.in_browser:
            code_editor(ui, rect, say("checkup.editor"), source, check.edit, self._code(ui, lit))
        elif source:
            draw_source(ui, rect, self._source_scroll, source, lit)
        else:
            hint = rect.inset(theme.MARGIN)
            ui.paragraph(
                say("checkup.drop_here"), hint, theme.LEAD, theme.MUTED, align="center", middle=True
            )
        opener = Button(say("checkup.open"), check.checker.choose_program, "open", ("o",))
        examples = self._shell.link_under(say("checkup.example"), addresses.EXAMPLES, "bug")
        button_row(ui, row, [self._main_button(), opener, examples])

    def _code(self, ui: Surface, lit: LitLine | None) -> CodeSettings:
        language = it.id if (it := self._check.draft.language) else ""
        # Where the invitation is on another tab, the empty editor gives it.
        more = [] if side_by_side(ui) else [say("checkup.about"), languages(self._check)]
        code = CodeSettings(
            language, "\n\n".join(map(ui.spell, [say("checkup.paste_here"), *more])), START
        )
        return (
            code._replace(line=lit.line, colour=lit.colour, tag=ui.spell(lit.tag)) if lit else code
        )

    def _main_button(self) -> Button:
        check = self._check
        if check.progress:
            return Button(say("checkup.stop"), check.stop, "close")
        if not check.draft.now.source.strip():
            return Button(say("checkup.paste"), self._shell.host.paste, "copy", look="primary")
        name = say("checkup.again" if check.checked else "checkup.check")
        return Button(name, self._start, "check", ("enter",), look="primary", id=START)

    # The result

    def _draw_result(self, ui: Surface, rect: Rect, alone: bool) -> None:
        buttons = [*self._board_buttons(), *self._code_buttons() * alone]
        row, rect = rect.cut_bottom(BUTTONS, theme.GAP)
        ui.notice_room = rect
        if self._result:
            self._result.draw(ui, rect, self._check.outdated, with_excerpt=alone)
        else:
            why = self._shell.link_under(say("options.diagnose"), addresses.WHY, "help")
            with self._scroll.column(ui, rect.inset(2, 0)) as column:
                draw_waiting(ui, column, self._shell, partial(self._start, download=True), why)
        if buttons:
            button_row(ui, row, buttons)

    def _board_buttons(self) -> list[Button]:
        if not (trial := self._check.checked and self._check.checked.shown):
            return []
        shell = self._shell

        def play() -> None:
            opening.play(shell, level_info.of_level(shell, Level(trial.board)))

        copy = partial(shell.copy, write(trial.board), say("options.board_copied"))
        return [
            Button(say("checkup.copy"), copy, "copy", ("c",)),
            Button(say("checkup.play"), play, "play", ("p",)),
        ]

    def _code_buttons(self) -> list[Button]:
        """For when the code's own are on the other tab."""
        check = self._check
        if check.checker.in_browser and self._result and not check.outdated:
            name = say("checkup.edit" if self._result.passed else "checkup.fix")
            return [
                Button(name, partial(setattr, check, "shows_code", True), "edit", look="primary")
            ]
        return [] if check.halt in ("download", "no-runner") else [self._main_button()]


def check_screen(shell: Shell, parts: Sequence[str]) -> Screen | None:
    """For the parts of an address after `check`."""
    kind = parts[0] if parts and parts[0] in KINDS else None
    match parts[bool(kind) :]:
        case []:
            # A link to `check/KIND` has `check` beneath it, which would be the same screen twice.
            shell.navigation.correct(addresses.CHECK)
            shell.navigation.correct(addresses.check(kind))
            return CheckScreen(shell, kind)
        case [addresses.PUZZLE]:
            return sheets.puzzles(shell, kind)
        case [addresses.LANGUAGE]:
            return sheets.languages(shell)
        case [addresses.EXAMPLES]:
            return sheets.example_list(shell)
        case [addresses.EARLIER]:
            return sheets.EarlierPrograms(shell)
        case [addresses.MORE]:
            return sheets.more(shell)
        case [addresses.WHY]:
            return sheets.WhyWrong(shell)
    return None
