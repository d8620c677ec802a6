"""Old Tam, a drover who has sat in the same chair for forty years."""

from dicehall.table.npcs.regular import Regular

REGULAR = Regular(
    id="simple",
    name="Old Tam",
    portrait="simple",
    temper="steady",
    about="A retired drover. Plays by rule of thumb, and has not changed thumbs in forty years.",
    temperament=None,
    talk={
        "greeting": [
            "Evening. Mind the dog.",
            "Sit anywhere but there. That's the dog's.",
            "I play the way my father did. He lost, mostly.",
        ],
        "rematch": ["Go on, then. It's still raining.", "Same again.", "I wasn't going anywhere."],
        "bust": [
            "Well, that's weather.",
            "Had a ewe did that once. Straight off the bridge.",
            "Hm.",
            "Saw that coming. Didn't move, mind.",
            "They do that.",
        ],
        "rival_bust": [
            "Should've shut the gate.",
            "Bad luck, {rival}. It builds character, I'm told.",
            "The dog saw that.",
            "I'll say nothing. I'm known for it.",
        ],
        "big_bank": [
            "That'll do.",
            "In the barn and the door shut.",
            "Not bad, for a weekday.",
            "I may have a second pickled egg.",
        ],
        "rival_big_bank": [
            "Showy.",
            "We had a lad could do that. Moved to town.",
            "Steady on, {rival}. Folk have to live here.",
        ],
        "hot_dice": [
            "Whole flock home.",
            "All counted, and none lame.",
            "Every one. That's not happened since the flood.",
        ],
        "crag": [
            "Crag. I've been rained on by bigger.",
            "There she is.",
            "Fifty. I'll not let it change me.",
        ],
        "zero": [
            "Call that one fallow.",
            "Nothing grows in that corner anyhow.",
            "Nought. Easy to add, mind.",
        ],
        "ahead": [
            "One foot, then the other. That's all it is.",
            "Long way to market yet.",
            "Don't know what to do with myself, out front.",
        ],
        "behind": [
            "A drover walks at the back. It's the job.",
            "You go on ahead, {rival}. I know the road.",
            "I've been later than this.",
        ],
        "last_turn": ["Last gate.", "Light's going. Best get on.", "One more, then the dog wants out."],
        "win": ["There we are, then.", "I'll tell the dog when he wakes.", "Father would be astonished."],
        "loss": ["Fair's fair.", "Well played, {rival}. Don't dwell on it.", "Still, it's been dry in here."],
        "accused": [
            "Me? I can barely work the honest ones.",
            "Say that slower, {rival}.",
            "Look all you like.",
        ],
        "caught": ["They were my father's.", "Forty years, and you're the first to look.", "Come on, dog."],
        "cleared": ["Told you.", "We'll say no more about it. For years.", "The dog'll remember that."],
    },
)
