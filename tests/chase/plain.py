"""Adult shark as the problem tells it, with scents that age. It shares no code with the game."""

WAYS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


class Game:
    """A state is {number: (row, column, way)} with {(row, column): (owner, seconds left)}."""

    def __init__(self, text):
        head, *rows = (list(map(int, line.split())) for line in text.splitlines())
        self.side, _, self.scent_seconds = head
        grid, facing, self.orders = rows[: self.side], rows[self.side], rows[self.side + 1 :]
        sharks = {
            number: (row, column, facing[number - 1])
            for row, numbers in enumerate(grid)
            for column, number in enumerate(numbers)
            if number
        }
        self.start = sharks, {it[:2]: (number, self.scent_seconds) for number, it in sharks.items()}

    def moves(self, state, number):
        sharks, scents = state
        row, column, facing = sharks[number]
        order = self.orders[4 * number + facing - 5]
        around = [(row + WAYS[way][0], column + WAYS[way][1], way) for way in order]
        around = [it for it in around if 0 <= it[0] < self.side and 0 <= it[1] < self.side]
        clean = [it for it in around if it[:2] not in scents]
        return clean or [it for it in around if scents[it[:2]][0] == number] or [sharks[number]]

    def after(self, state, move):
        moved = {number: self.moves(state, number)[0] for number in state[0]} | {1: move}
        sharks = {
            number: it
            for number, it in moved.items()
            if not any(other < number and moved[other][:2] == it[:2] for other in moved)
        }
        scents = {cell: (owner, left - 1) for cell, (owner, left) in state[1].items() if left > 1}
        return sharks, scents | {
            it[:2]: (number, self.scent_seconds) for number, it in sharks.items()
        }

    def answer(self):
        state = self.start
        for second in range(1, 1001):
            state = self.after(state, self.moves(state, 1)[0])
            if len(state[0]) == 1:
                return second
        return -1

    def fewest_seconds(self, most_states):
        """By breadth-first search. None if that takes too many states."""
        queue, seen = [(self.start, 0)], set()
        for state, second in queue:
            if len(state[0]) == 1:
                return second
            if len(seen) > most_states:
                return None
            for move in self.moves(state, 1) if second < 1000 else ():
                after = self.after(state, move)
                if (key := tuple(frozenset(part.items()) for part in after)) not in seen:
                    seen.add(key)
                    queue.append((after, second + 1))
        return -1
