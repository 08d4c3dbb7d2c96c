"""Drawing a board: what is the same for every puzzle, and what each must supply."""
