"""Teen shark on screen."""

from game.screens.board.view import Kit
from game.screens.teen.steering import Jumping
from game.screens.teen.toolbox import TOOLBOX
from game.screens.teen.view import SeaView

KIT = Kit(SeaView(), lambda board, worker: Jumping(), TOOLBOX)
