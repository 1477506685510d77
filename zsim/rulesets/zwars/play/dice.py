"""The dice of Z Wars. Under a script, each roll is drawn as no more than what matters of it."""

from zsim.kernel.chance import advance, draw_card, scale, scramble, sixes_among
from zsim.kernel.decks import put
from zsim.kernel.layout import DIE_FACES, FACE_BITS, Chance
from zsim.kernel.native.functions import compiled, inlined, rare
from zsim.kernel.native.memory import clear
from zsim.rulesets.zwars.layout.limits import MAX_DICE, RESOURCES
from zsim.rulesets.zwars.layout.state import Game, SeatSet

FACE_MASK = (1 << FACE_BITS) - 1


@inlined
def face_of(faces: int, die: int) -> int:
    return faces >> FACE_BITS * die & FACE_MASK


@inlined
def space_of(resource: int, face: int) -> int:
    """The space of a tracker on which this face of this resource's die pays."""
    return resource * DIE_FACES + face - 1


@compiled
def total_of(faces: int) -> int:
    total = 0
    while faces:
        total += faces & FACE_MASK
        faces >>= FACE_BITS
    return total


@rare
def _scripted_faces(chance: Chance, dice: int) -> int:
    """How many show each face, from the highest down. Their order would only multiply branches."""
    faces = 0
    for face in range(DIE_FACES, 0, -1):
        # The dice that are left show `face` or less, so each shows it as one of `face` cases.
        showing = sixes_among(chance, dice, DIE_FACES + 1 - face) if face > 1 else dice
        for _ in range(showing):
            faces = faces << FACE_BITS | face
        dice -= showing
    return faces


@inlined
def _rolled_faces(chance: Chance, stream: int, dice: int, used: int) -> int:
    """As the kernel's `roll`, without its counts of successes. It uses up so many draws."""
    start, faces = chance.streams[stream], 0
    for die in range(dice):
        face = scale(scramble(advance(start, die + 1)), DIE_FACES) + 1
        faces |= face << FACE_BITS * die
    chance.streams[stream] = advance(start, used)
    chance.draws += dice
    return faces


@compiled
def roll_dice(chance: Chance, stream: int, dice: int) -> int:
    """The faces of so many dice."""
    if chance.scripted:
        return _scripted_faces(chance, dice)
    # Every roll uses up as much of its stream, so a variant with a die more meets the same rolls.
    return _rolled_faces(chance, stream, dice, MAX_DICE)


@rare
def _scripted_resource_die(game: Game, stream: int, resource: int, collectors: SeatSet) -> int:
    """The faces that pay nobody are one outcome."""
    clear(game.faces)
    blank = 0
    for face in range(1, DIE_FACES + 1):
        tokens = 0
        for seat in collectors:
            tokens += game.state.seats[seat].tracker[space_of(resource, face)]
        if tokens == 0 and blank == 0:
            blank = face
        put(game.faces, face if tokens else blank, 1)
    return draw_card(game.chance, stream, game.faces)


@inlined
def roll_resource_dice(game: Game, stream: int, collectors: SeatSet) -> int:
    """The face of each resource's die."""
    if not game.chance.scripted:
        return _rolled_faces(game.chance, stream, RESOURCES, RESOURCES)
    faces = 0
    for resource in range(RESOURCES):
        faces |= _scripted_resource_die(game, stream, resource, collectors) << FACE_BITS * resource
    return faces
