"""How baby shark programs go wrong."""

from game.mistakes import Explanations
from game.mistakes.baby.divergence import find_divergence, makes_a_good_proof
from game.mistakes.baby.mistakes import MISTAKES
from game.mistakes.baby.retelling import retell
from game.mistakes.divergence import Follower

EXPLANATIONS = Explanations(MISTAKES, Follower(find_divergence, makes_a_good_proof, retell))
