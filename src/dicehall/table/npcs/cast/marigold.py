"""Dame Marigold, four times a widow and richer each time."""

from dicehall.table.npcs.regular import Regular, Temperament

REGULAR = Regular(
    id="marigold",
    name="Dame Marigold",
    portrait="marigold",
    temper="greedy",
    about="Four times a widow, and richer each time. Has heard of 'enough', and thinks it vulgar.",
    temperament=Temperament(daring=0.75, sloppiness=0.05),
    talk={
        "greeting": [
            "{rival}, darling! What lovely things you have. For now.",
            "I only want a little flutter. And then everything else.",
            "Move the candle, somebody. It isn't catching my rings.",
        ],
        "rematch": [
            "Seconds? I always do.",
            "Again, darling. I believe you have something left.",
            "I never stop at one. Ask the vicar.",
        ],
        "bust": [
            "But I'd already spent that!",
            "Gone, and so young. Like my second.",
            "I have been robbed, in public, by a cube.",
            "I shall wear black. Happily, I have heaps.",
            "I regret nothing except the result.",
        ],
        "rival_bust": [
            "If you've finished with those points, may I have them?",
            "Poor {rival}. I use the word technically.",
            "Such waste. I could weep, but it's expensive powder.",
            "One does get over a loss. I take about a week.",
        ],
        "big_bank": [
            "Come to Marigold.",
            "Well, it's a start.",
            "Don't wrap it, I'll wear it home.",
            "Lovely. Is there any more?",
        ],
        "rival_big_bank": [
            "Tell me, {rival}, are you married? And how is your chest?",
            "That would look so much better on me.",
            "New money.",
        ],
        "hot_dice": [
            "I'll take the whole tray.",
            "All mine, and they come back for more. How like suitors.",
            "Warm, darling, like a fresh will.",
        ],
        "crag": [
            "A crag! I shall build on it.",
            "Only fifty? Whom does one write to?",
            "I do adore a large rock.",
        ],
        "zero": [
            "I only care for those with other numbers in front.",
            "Put it down as charity.",
            "Nothing? Is that what it looks like?",
        ],
        "ahead": [
            "I'm merely comfortable.",
            "You look so small from here, {rival}. It suits you.",
            "It isn't the winning, darling. It's the having.",
        ],
        "behind": [
            "I don't mind waiting. I generally inherit.",
            "Keep it warm for me, {rival}.",
            "I'm between fortunes.",
        ],
        "last_turn": [
            "Ah, the reading of the will.",
            "One last tiny, enormous helping.",
            "Stand back. I'm going to want things.",
        ],
        "win": [
            "Have it sent round. The table too.",
            "You've been so generous, {rival}.",
            "And yet I feel peckish.",
        ],
        "loss": [
            "I shall contest it.",
            "Enjoy it, {rival}. Do have some of my mushroom pie.",
            "No matter. I'll buy the tavern and change the rules.",
        ],
        "accused": [
            "Four inquests, darling, and not a stain.",
            "I'd clutch my pearls, but which?",
            "How dare you. Do go on.",
        ],
        "caught": [
            "Naturally they're heavy. They're gold.",
            "They are not loaded, darling. They are comfortably off.",
            "My lawyer is outside. He lives there.",
        ],
        "cleared": [
            "That's what the coroner said.",
            "I accept apologies in all major coinages.",
            "Spotless, {rival}. I pay a great deal to be.",
        ],
    },
)
