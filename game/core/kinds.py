"""The kind of each puzzle, as in `board.kind`, for programs that use only the library."""

KINDS = ("teen", "baby", "adult")
