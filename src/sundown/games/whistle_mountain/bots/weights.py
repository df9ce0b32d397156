# Compiled by mypyc.
"""What the bots think things are worth, mostly in VP. `weights.json` holds the fitted numbers."""

from __future__ import annotations

from typing import final


@final
class Weights:
    def __init__(self, given: dict[str, float]) -> None:
        # Resources and cards: the worth of the first, and how fast more of a kind lose it.
        self.water = given["water"]
        self.coal = given["coal"]
        self.iron = given["iron"]
        self.gold = given["gold"]
        self.whistle = given["whistle"]
        self.glut = given["glut"]
        self.card = given["card"]
        self.hold_card = given["hold_card"]
        # Time: turns for each worker in the barracks, and the turns over which plans fade.
        self.pace = given["pace"]
        self.fade = given["fade"]
        # Tiles not yet built. A machine keeps a share of its worth while it has no place.
        self.scaffold = given["scaffold"]
        self.scaffold_glut = given["scaffold_glut"]
        self.machine = given["machine"]
        self.machine_extra = given["machine_extra"]
        self.machine_glut = given["machine_glut"]
        self.unfit = given["unfit"]
        self.unfit_bare = given["unfit_bare"]
        self.engine = given["engine"]
        self.upgrade_rate = given["upgrade_rate"]
        # Placing a machine.
        self.award = given["award"]
        self.saved = given["saved"]
        self.spite = given["spite"]
        self.flood = given["flood"]
        self.height = given["height"]
        self.wait = given["wait"]
        # Workers.
        self.move = given["move"]
        self.leave = given["leave"]
        self.urgent = given["urgent"]
        self.rescue = given["rescue"]
        self.post = given["post"]
        self.post_block = given["post_block"]
        self.post_row = given["post_row"]
        # Placing a scaffold, and the room that it makes for machines.
        self.lay = given["lay"]
        self.lay_height = given["lay_height"]
        self.fit = given["fit"]
        self.fit_held = given["fit_held"]
        self.fit_floor = given["fit_floor"]
        # Forging rather than collecting.
        self.forge = given["forge"]
        self.forge_ships = given["forge_ships"]
        self.forge_machine = given["forge_machine"]
        self.forge_scaffold = given["forge_scaffold"]
        self.forge_worker = given["forge_worker"]
        self.keep_long = given["keep_long"]
        self.robbery = given["robbery"]
        # By tile, what `learning` found for a pack's own phrases: a machine's yield in resources,
        # or what an upgrade or an ability brings in a turn.
        self.tried: dict[int, float] = {}
