"""How teen shark programs go wrong."""

from game.mistakes import Explanations
from game.mistakes.divergence import Follower
from game.mistakes.teen.divergence import find_divergence, makes_a_good_proof
from game.mistakes.teen.mistakes import MISTAKES
from game.mistakes.teen.retelling import retell

EXPLANATIONS = Explanations(MISTAKES, Follower(find_divergence, makes_a_good_proof, retell))
