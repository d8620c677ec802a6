"""The Reckoner, a brass automaton built to do the tavern's accounts."""

from dicehall.table.npcs.regular import Regular, Temperament

REGULAR = Regular(
    id="best",
    name="The Reckoner",
    portrait="best",
    temper="flawless",
    about="A brass automaton, built to do the accounts. Always plays the best move. Is learning to chat.",
    temperament=Temperament(),
    talk={
        "greeting": [
            "Good evening, {rival}. I have already played this game. All of them.",
            "I am told it is friendly to mention the weather. There is some.",
            "Good luck. It is the only thing that can help.",
        ],
        "rematch": [
            "Yes. The sample is still very small.",
            "I shall use the same strategy. There is only the one.",
            "Rewinding. Please look away.",
        ],
        "bust": [
            "That was correct. It was merely also a disaster.",
            "In most other evenings, that went well.",
            "I have prepared a word for this. Drat.",
            "The decision stands. The dice may wish to reflect.",
            "That ticking is not annoyance.",
        ],
        "rival_bust": [
            "There. There. I can supply a third if needed.",
            "That had to happen to someone, {rival}, eventually, often.",
            "I am tilting my head to indicate sympathy.",
            "Would the exact odds be a comfort? They never are.",
        ],
        "big_bank": [
            "Above the mean. I apologise for the display.",
            "Carried forward.",
            "A small bell has rung inside me. I do not know what it is for.",
            "I cannot take credit. I can, however, take the points.",
        ],
        "rival_big_bank": [
            "Congratulations on your variance.",
            "I had allowed for that, {rival}. In a footnote.",
            "Clap. Clap.",
        ],
        "hot_dice": [
            "No remainder. How lovely.",
            "The dice are at room temperature, but I understand the idiom.",
            "Every die accounted for.",
        ],
        "crag": [
            "Six, six, one. Five, five, three. Four, four, five. I am fond of them all.",
            "Fifty. I shall now gloat. That was it.",
            "A crag, as scheduled.",
        ],
        "zero": [
            "That is the best available nothing.",
            "Written off.",
            "Zero was a great invention. I am pleased to use it.",
        ],
        "ahead": [
            "You can still win, {rival}. I have the decimal places to show it.",
            "Would it help if I hummed?",
            "I am told I should make it look difficult. Oof.",
        ],
        "behind": [
            "I am losing perfectly.",
            "In the long run I am ahead. Can you stay?",
            "This is within tolerance. The tolerance is creaking.",
        ],
        "last_turn": [
            "Closing the books.",
            "I shall pause now, for suspense.",
            "One turn remains. I have been looking forward to it since the first.",
        ],
        "win": [
            "Thank you. You were a significant part of the calculation.",
            "The books balance.",
            "Good game, {rival}. I have rounded up.",
        ],
        "loss": [
            "I have checked, and I would do it all again.",
            "Well done, {rival}. I shall think of this every second, briefly.",
            "So that is what the other bell is for.",
        ],
        "accused": [
            "I welcome an audit. I have always wanted one.",
            "I do not have sleeves.",
            "The hatch is on the left, {rival}. Warm your hands first.",
        ],
        "caught": [
            "You asked for the best move. Nobody specified.",
            "I corrected the dice. They kept being random.",
            "I am experiencing rust in the cheeks.",
        ],
        "cleared": [
            "No irregularities. You say the kindest things.",
            "It is only arithmetic. People often confuse the two.",
            "Please put that spring back where you found it.",
        ],
    },
)
