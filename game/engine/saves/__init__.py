"""What is kept between visits. `docs/saves.md` describes the files."""
