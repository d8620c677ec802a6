"""Granny Nettle, a hedge witch who foresees everything shortly after it happens."""

from dicehall.table.npcs.regular import Regular, Temperament

REGULAR = Regular(
    id="nettle",
    name="Granny Nettle",
    portrait="nettle",
    temper="superstitious",
    about="A hedge witch. Plays a shrewd game until an omen says otherwise, and rides a lucky streak.",
    temperament=Temperament(daring=-0.1, spite=-0.35, sloppiness=0.08),
    talk={
        "greeting": [
            "I knew you'd come, {rival}. I saw it through the window.",
            "Three magpies and a damp sock. It'll be a close game.",
            "Nobody whistle, nobody sneeze, and don't look at the toad.",
        ],
        "rematch": [
            "The leaves said another game. Or a duck.",
            "Wait while I turn my shawl inside out.",
            "Again, dearie. The moon's moved.",
        ],
        "bust": [
            "Who crossed their legs?",
            "I foresaw that. Just now.",
            "That's the last time I take advice from a toad.",
            "May your corners wear round, you little horrors.",
            "Wrong sort of rabbit's foot. It's still on the rabbit.",
        ],
        "rival_bust": [
            "Nothing to do with me, dearie. I was only muttering.",
            "Did you upset a hedgehog at all, {rival}?",
            "I've an ointment for that.",
            "Oh, so that's what this little doll does.",
        ],
        "big_bank": [
            "My knee said so, and my knee's never wrong.",
            "That's the newt working.",
            "As was foretold. I'll foretell it when I get home.",
            "Good toad. Have a fly.",
        ],
        "rival_big_bank": [
            "Lovely, dearie. Might I have a bit of your hair?",
            "Who's your witch, {rival}?",
            "You'll pay for that in warts. Not a threat, just how it works.",
        ],
        "hot_dice": [
            "Bubbling nicely.",
            "A full coven!",
            "Hot, are they? Don't say 'burn'. We don't say 'burn'.",
        ],
        "crag": [
            "Thirteen's always been good to me.",
            "Twins and a stranger. It was all in the porridge.",
            "I've danced on that crag. Never you mind in what.",
        ],
        "zero": [
            "That's not a nought, it's a protective circle.",
            "One for the fairies.",
            "That box was haunted anyway.",
        ],
        "ahead": [
            "The stars are with me. I know things about them.",
            "Nobody move. Nobody wash.",
            "I see a long journey for you, {rival}. It's catching up.",
        ],
        "behind": [
            "Something's in retrograde. I think it's me.",
            "I'll sit quiet till this cloud's gone over.",
            "How do you feel about ponds, {rival}? As a home?",
        ],
        "last_turn": [
            "Salt, spit, and twice round the stool.",
            "I see an ending. I'm good, aren't I?",
            "Now, toad. As we practised.",
        ],
        "win": [
            "It was written. I wrote it.",
            "Don't blame yourself, {rival}. You were born on the wrong day.",
            "I'll not be changing these stockings.",
        ],
        "loss": [
            "I had the teacup upside down.",
            "No hard feelings, {rival}. Have an apple.",
            "I said a stranger would prosper. I'm right even when I lose.",
        ],
        "accused": [
            "It's not the ducking stool again? I've just had my hair done.",
            "The last one who said that is in my pocket, eating a fly.",
            "Point that finger while you've got it, dearie.",
        ],
        "caught": [
            "How else is a body to see the future?",
            "It's a herbal lead.",
            "I foresee a short woman leaving quickly.",
        ],
        "cleared": [
            "You may notice some croaking, {rival}. It passes.",
            "Clean as a cauldron.",
            "I knew you'd find nothing. It's a gift.",
        ],
    },
)
