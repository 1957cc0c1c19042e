from .cards import CardError as CardError
from .coach.check.own_rules import my_rules as my_rules
from .coach.notebook.own_tables import my_table as my_table
from .course.decorator import kata as kata
from .engine.choices import Choice as Choice
from .engine.choices import ChoiceError as ChoiceError
from .engine.choices import View as View
from .engine.events import End as End
from .engine.events import Result as Result
from .engine.game import Game as Game
from .engine.options import OptionError as OptionError
from .lab.batches import simulate as simulate
from .lab.tournament import tournament as tournament
from .table.controls.widget import Table as Table
from .table.drawing.picture import show as show

__version__: str
