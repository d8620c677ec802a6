"""Sir Fennick, a fox who is certainly a knight of somewhere."""

from dicehall.table.npcs.regular import Regular, Temperament

REGULAR = Regular(
    id="fennick",
    name="Sir Fennick",
    portrait="fennick",
    temper="cunning",
    about="A fox, a knight by his own account, and new to the game in every town. Watches your score.",
    temperament=Temperament(spite=0.35, sloppiness=0.05),
    talk={
        "greeting": [
            "Dice, you call them? And the spots mean something?",
            "Do be gentle, {rival}. I've never played in this county.",
            "If anyone asks, I've been here since noon.",
        ],
        "rematch": [
            "I believe I'm beginning to grasp the rules.",
            "One more. My horse isn't stolen till ten.",
            "Shall we make it interesting? No? I'll do it quietly, then.",
        ],
        "bust": [
            "There. Now you trust me.",
            "Those points were probably sour.",
            "How clumsy. Do remember how clumsy I am.",
            "One must leave a few hens, or there are no eggs.",
            "An investment.",
        ],
        "rival_bust": [
            "Monstrous luck. I'd try exactly the same again.",
            "Oh, bad show, {rival}. Ignore the tail, it wags from grief.",
            "You were so right, and the dice so wrong.",
            "Have you thought of insurance? I happen to sell it.",
        ],
        "big_bank": [
            "Goodness. Is that a lot?",
            "Beginner's luck. I've had it for years.",
            "Somebody left the coop open.",
            "Look, a heron! No? Well, I've written it down now.",
        ],
        "rival_big_bank": [
            "Masterly. A person of your gifts should own a bridge.",
            "What a wrist, {rival}! You could risk far more, you know.",
            "Splendid. I like them plump.",
        ],
        "hot_dice": [
            "They followed me home, officer.",
            "Hot? I assure you I have a receipt.",
            "The whole henhouse, and not a cluck.",
        ],
        "crag": [
            "A crag! Just like the family seat, which you can't visit.",
            "Two alike and a stranger. My favourite swindle.",
            "Fifty, is it? I was only tidying them.",
        ],
        "zero": [
            "I'm declaring nothing. Force of habit.",
            "That box is in my wife's name.",
            "A decoy, naturally.",
        ],
        "ahead": [
            "Oh, I never look at the score. Is it nice?",
            "It's anyone's game, {rival}. I'm anyone.",
            "I do so like a head start. Ask any hound.",
        ],
        "behind": [
            "You have me quite beaten. Do relax.",
            "I've always done my best work from behind people.",
            "What a lead, {rival}. It must be heavy. Let me carry some.",
        ],
        "last_turn": [
            "Does that window open, by the way?",
            "Watch closely. No, the other paw.",
            "Ah, I hear hounds. I'll be brief.",
        ],
        "win": [
            "Have I won? You must explain how, some time.",
            "A pleasure, {rival}. Here's your watch back.",
            "And now I'm needed urgently in another kingdom.",
        ],
        "loss": [
            "Bravo. Let me embrace you. Other pocket. There.",
            "Now you know you can beat me. Hold on to that.",
            "You'll take a note, {rival}? The bank's quite nearly real.",
        ],
        "accused": [
            "It's the face, isn't it? It's always the face.",
            "On my honour as a whatever I said I was!",
            "Search either sleeve, {rival}. Of these two.",
        ],
        "caught": [
            "Good heavens. Somebody has been wearing my sleeves.",
            "Congratulations! I'm from the Guild, and you've passed.",
            "Look, a heron!",
        ],
        "cleared": [
            "Nothing? Could I have that in writing?",
            "Innocent. What an odd sensation.",
            "I forgive you, {rival}. It'll be on the bill.",
        ],
    },
)
