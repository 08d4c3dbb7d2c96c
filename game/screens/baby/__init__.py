"""Baby shark on screen."""

from game.screens.baby.steering import Swimming
from game.screens.baby.toolbox import TOOLBOX
from game.screens.baby.view import AquariumView
from game.screens.board.view import Kit

KIT = Kit(AquariumView(), Swimming, TOOLBOX)
