"""The kinds of War. `docs/rules.md` has their rules."""

from war_kata.engine.play import Play
from war_kata.engine.variants.casino import Casino
from war_kata.engine.variants.classic import Automatic, Classic, Underdog
from war_kata.engine.variants.points import Points
from war_kata.engine.variants.prisoners import Prisoners
from war_kata.engine.variants.steal import Steal
from war_kata.engine.variants.syrian import Syrian
from war_kata.engine.variants.tod_und_leben import TodUndLeben
from war_kata.engine.variants.traditional import Pyanitsa, Traditional

VARIANTS: dict[str, type[Play]] = {
    "classic": Classic,
    "points": Points,
    "traditional": Traditional,
    "automatic": Automatic,
    "underdog": Underdog,
    "tod-und-leben": TodUndLeben,
    "pyanitsa": Pyanitsa,
    "syrian": Syrian,
    "steal": Steal,
    "prisoners": Prisoners,
    "casino": Casino,
}
