"""A second opinion on the fastest time: Dijkstra over single steps, sharing no code with it."""

from heapq import heappop, heappush


def fewest_seconds(tank):
    """The time of the last meal in the fastest of the games that eat the most fish."""
    side = tank.side
    sizes = {divmod(cell, side): size for cell, size in enumerate(tank.grid) if size}
    queue = [(tank.seconds, divmod(tank.shark, side), tank.size, tank.meals, ())]
    seen, soonest = set(), {}
    while queue:
        seconds, (row, column), size, meals, eaten = heappop(queue)
        if (row, column, eaten) in seen:
            continue
        seen.add((row, column, eaten))
        soonest.setdefault(len(eaten), seconds)
        for to in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            fish = 0 if to in eaten else sizes.get(to, 0)
            if min(to) < 0 or max(to) >= side or fish > size:
                continue
            if fish in (0, size):
                heappush(queue, (seconds + 1, to, size, meals, eaten))
            else:
                grown = (size + 1, 0) if meals + 1 == size else (size, meals + 1)
                heappush(queue, (seconds + 1, to, *grown, tuple(sorted((*eaten, to)))))
    return soonest[max(soonest)]
