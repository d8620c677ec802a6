"""Brother Barnaby, cellarer of an abbey that sent him out for candles on Tuesday."""

from dicehall.table.npcs.regular import Regular, Temperament

REGULAR = Regular(
    id="barnaby",
    name="Brother Barnaby",
    portrait="barnaby",
    temper="drunk",
    about="The abbey's cellarer, sent out for candles on Tuesday. Anything may happen.",
    temperament=Temperament(daring=0.3, sloppiness=1.0),
    talk={
        "greeting": [
            "Bless you, {rival}. And bless your twin.",
            "I am not here. I am buying candles.",
            "Deal me in! No? Then whatever it is we do.",
        ],
        "rematch": [
            "Oh, are we going to play dice? I love dice.",
            "One more, and then vespers. Yesterday's.",
            "Another round! And another game, if you like.",
        ],
        "bust": [
            "Hooray! No? No.",
            "I have taken a vow of poverty, and it's going splendidly.",
            "Who moved the table?",
            "I forgive you, little dice.",
            "That one didn't count. I had my eye shut. The good one.",
        ],
        "rival_bust": [
            "Let us have a moment's silence. Hic.",
            "There, there, {rival}. Have some of mine. Not that much.",
            "I'll light a candle for you. Oh! Candles!",
            "Was that me? No? Oh, marvellous.",
        ],
        "big_bank": [
            "A miracle! Somebody write to the bishop.",
            "Whose is all that? Mine? What did I do?",
            "I aimed for the middle table.",
            "That's going toward the abbey roof. In a general way.",
        ],
        "rival_big_bank": [
            "I'll drink to that. I was going to anyway.",
            "You're my best friend, {rival}. Have we met?",
            "A tenth of that is traditional, you know.",
        ],
        "hot_dice": [
            "All twelve of them!",
            "Lo, they are risen!",
            "They keep coming back. Like the abbot's letters.",
        ],
        "crag": [
            "Carg! Grac. The good one.",
            "A pair! Although I do see a lot of pairs.",
            "Thirteen! That's how many I've had!",
        ],
        "zero": [
            "A little halo. How nice.",
            "Blessed are the empty. Speaking of which, landlord?",
            "I've given that box up for the fast.",
        ],
        "ahead": [
            "Is it the big number that wins? Oh dear. Oh, good!",
            "Nobody sober me up.",
            "I'm being guided. I usually am, by this hour.",
        ],
        "behind": [
            "The last shall be first. I have it in writing.",
            "I'm pacing myself.",
            "From where I'm lying it looks quite close.",
        ],
        "last_turn": ["Last orders? Already?", "Hold my tankard. No, give it back.", "Let us spray. Pray."],
        "win": [
            "Never mind, I'll win the next one. I what?",
            "Ring the bells! Quietly.",
            "I owe it all to clean living.",
        ],
        "loss": [
            "Lovely. When do we start?",
            "Well done, {rival}. Both of you.",
            "I shall just rest my face here a moment.",
        ],
        "accused": [
            "The dice aren't loaded. I am.",
            "Search me! And tell me if you find a list.",
            "I confess! What to?",
        ],
        "caught": [
            "They're relics. Saint Odo always did lean a bit.",
            "I absolve me.",
            "So that's why the abbot keeps them locked up.",
        ],
        "cleared": [
            "Innocent? Well, there's a surprise.",
            "Your penance is a pint, {rival}.",
            "Pure as the driven ale.",
        ],
    },
)
