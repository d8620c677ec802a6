"""Someone who has just come in from the road."""

from random import Random
from typing import NamedTuple

from dicehall.table.npcs.regular import Regular, Temperament

FACES = 1_000_000
"""A stranger's portrait is drawn from a number below this."""

TALK = {
    "greeting": ["Room for one more?", "Evening, {rival}.", "Just the one game. I've a road to be on."],
    "rematch": ["The road can wait.", "Again, then.", "I was hoping you'd say that."],
    "bust": ["Ah, rats.", "One throw too many.", "These worked in the last town.", "Nobody saw that."],
    "rival_bust": ["Hard luck, {rival}.", "I've been there. I've had post sent there.", "Ouch."],
    "big_bank": ["That's supper paid for.", "I could get to like this place.", "Write that down. In ink."],
    "rival_big_bank": ["Leave some for the rest of us.", "You've done this before, {rival}.", "Well thrown."],
    "hot_dice": ["Every last one!", "Mind your fingers, they're warm.", "And round they come again."],
    "crag": ["Crag!", "I walked a long way for that.", "Who says thirteen's unlucky?"],
    "zero": ["I never liked that box.", "The less said, the better.", "Well, it had to go somewhere."],
    "ahead": ["Fine view from up here.", "Do keep up, {rival}.", "I may stay another night."],
    "behind": ["It's a long road yet.", "Don't get comfortable, {rival}.", "I'm still warming my hands."],
    "last_turn": ["All on this, then.", "One for the road.", "Now or never."],
    "win": ["I'll speak well of this town.", "Thank you kindly, {rival}.", "Worth the walk."],
    "loss": ["Well played, {rival}.", "The stable it is, then.", "I'll be back this way in spring."],
    "accused": ["Is this how you greet all your visitors?", "Careful, {rival}.", "Have a good look, then."],
    "caught": ["I bought them from a fox.", "Is that the time?", "I'll see myself out."],
    "cleared": ["Satisfied?", "I'll take that apology in a mug.", "No harm done, {rival}. Not much."],
}
"""Lines that suit anyone."""


class _Sort(NamedTuple):
    temperament: Temperament
    habit: str
    talk: dict[str, list[str]]


_SORTS = {
    "timid": _Sort(
        Temperament(daring=-0.7, sloppiness=0.15),
        "Keeps one eye on the door.",
        {
            "greeting": ["Only if it's a friendly game.", "You weren't followed, were you?"],
            "bust": ["This is why I don't go out.", "I felt that in my stomach.", "Never again."],
            "big_bank": ["Not so loud!", "That's going straight in my boot."],
            "win": ["No offence meant, {rival}.", "Could someone walk me to my room?"],
        },
    ),
    "greedy": _Sort(
        Temperament(daring=0.7, sloppiness=0.15),
        "Has already priced your boots.",
        {
            "greeting": ["That's a heavy-looking purse, {rival}.", "Are you going to finish that pie?"],
            "bust": ["That was mine! I'd touched it!", "Give it back.", "I'll have it with interest."],
            "big_bank": ["More.", "There's room in the sack yet."],
            "win": ["Is that all there is?", "I'll take the candle too."],
        },
    ),
    "drunk": _Sort(
        Temperament(daring=0.15, sloppiness=0.75),
        "Has been leaving since noon.",
        {
            "greeting": ["Is this my house?", "{rival}! It's been years! Or never!"],
            "bust": ["Floor's crooked.", "I meant the other thing.", "Shh. They're sleeping."],
            "big_bank": ["Did I do that?", "Drinks on... someone!"],
            "win": ["I'd like to thank this chair.", "Who won? Good for them."],
        },
    ),
    "hot-headed": _Sort(
        Temperament(daring=0.15, spite=0.8, sloppiness=0.25),
        "Is barred from the inn across the road.",
        {
            "greeting": ["What are you looking at? Oh. The dice.", "I'm a very good loser. Ask anyone left."],
            "bust": ["Who jogged me?", "I'm fine. I'm FINE.", "Somebody breathed."],
            "behind": ["Right. That does it.", "Enjoy it while you can, {rival}."],
            "loss": ["I need some air. Mind the door.", "This isn't over, {rival}."],
        },
    ),
    "cunning": _Sort(
        Temperament(spite=0.3, sloppiness=0.05),
        "Gave the landlord a different name.",
        {
            "greeting": ["Remind me how this one goes.", "You have an honest face, {rival}. How useful."],
            "bust": ["Dear me. How careless.", "All part of the evening.", "You may have that one."],
            "rival_bust": ["I'd have done just the same.", "So close. Try it again."],
            "win": ["What a surprise.", "You never saw me."],
        },
    ),
}

_GIVEN_NAMES = (
    *(
        "Arden",
        "Bryn",
        "Corrin",
        "Darrow",
        "Ellis",
        "Fenn",
        "Garnet",
        "Hollis",
        "Ives",
        "Jory",
        "Kesh",
        "Lark",
    ),
    *(
        "Merrit",
        "Nym",
        "Orrin",
        "Perrin",
        "Quill",
        "Rook",
        "Sabe",
        "Tarn",
        "Umber",
        "Vesper",
        "Wren",
        "Yarrow",
    ),
)
_BYNAMES = (
    *("Ashdown", "Blackthumb", "Coldwater", "Dunnock", "Farthing", "Greycloak", "Halfpenny", "Longmile"),
    *("Mudlark", "Ninefingers", "Oddboot", "Pike", "Rushlight", "Saltmarsh", "Thistle", "Underbridge"),
    *("the Elder", "the Late", "the Unready", "Twice-Hanged", "of No Address", "from Upriver"),
)
_CALLINGS = (
    "A pedlar of maps to places that have moved.",
    "A ferry hand, a long way from any river.",
    "A pilgrim who has forgotten where to.",
    "A rat-catcher, paid by the rat and suspiciously busy.",
    "A courier with a letter that is eleven years late.",
    "A deserter from both sides.",
    "A tooth-drawer, off duty but still looking.",
    "A minstrel under orders not to sing.",
    "A smuggler of perfectly legal cheese.",
    "A gravedigger, celebrating a good month.",
    "A tax collector, travelling as a leech seller.",
    "The heir to a castle, most of it under water.",
)
_WHIM = 0.15


def stranger(random: Random) -> Regular:
    temper, sort = random.choice(list(_SORTS.items()))
    face = random.randrange(FACES)

    def varied(trait: float) -> float:
        return round(trait + random.uniform(-_WHIM, _WHIM), 2)

    usual = sort.temperament
    return Regular(
        id=f"stranger-{face}",
        name=f"{random.choice(_GIVEN_NAMES)} {random.choice(_BYNAMES)}",
        portrait=f"stranger:{face}",
        temper=temper,
        about=f"{random.choice(_CALLINGS)} {sort.habit}",
        temperament=Temperament(varied(usual.daring), varied(usual.spite), abs(varied(usual.sloppiness))),
        talk=TALK | sort.talk,
    )
