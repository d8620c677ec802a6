"""Wick, the chandler's apprentice, who has thought about everything that could go wrong."""

from dicehall.table.npcs.regular import Regular, Temperament

REGULAR = Regular(
    id="wick",
    name="Wick",
    portrait="wick",
    temper="timid",
    about="A candlemaker's apprentice who is afraid of fire. Takes what is there and hides it.",
    temperament=Temperament(daring=-0.85, sloppiness=0.1),
    talk={
        "greeting": [
            "Is this seat taken? By me, I mean. Sorry.",
            "I'll sit near the door, if it's all the same.",
            "Hello, {rival}. Do the dice have to be thrown? Could they be placed?",
        ],
        "rematch": [
            "Again? I'd only just stopped shaking.",
            "I did say no, but very quietly.",
            "All right. But if my master asks, I was kidnapped.",
        ],
        "bust": [
            "I knew it. I've known since I was six.",
            "Oh, thank goodness. The waiting was the worst part.",
            "Sorry. Sorry, everyone. Sorry, dice.",
            "That's what comes of living wildly.",
            "I'd like to go under the table now.",
        ],
        "rival_bust": [
            "Is it over? I had my hat over my face.",
            "That's exactly what happens in my dream.",
            "Oh, {rival}. Do you want to borrow my paper bag?",
            "I did squeak. I tried to warn you.",
        ],
        "big_bank": [
            "That's too many. Someone will notice.",
            "I didn't mean to! It came all at once!",
            "Oh no. Now I have something to lose.",
            "Please don't tell Mother.",
        ],
        "rival_big_bank": [
            "And you didn't even hold on to anything.",
            "How are you so calm, {rival}? Is it a tea?",
            "Eep.",
        ],
        "hot_dice": [
            "Hot? How hot? Should I fetch the bucket?",
            "They've all come back. What do they want?",
            "I don't like it when they're nice to me.",
        ],
        "crag": [
            "A crag! People fall off those!",
            "Fifty, but it's thirteen, so something will happen.",
            "I got one! Sorry. That was loud.",
        ],
        "zero": [
            "At least nobody can take that away.",
            "Nought's nice. No sharp corners.",
            "I'll write it very small.",
        ],
        "ahead": [
            "I'm not good with heights.",
            "Would anyone else like to be in front?",
            "I can feel you all behind me.",
        ],
        "behind": [
            "It's quite cosy back here.",
            "Don't wait for me, {rival}.",
            "This is going better than I'd feared.",
        ],
        "last_turn": [
            "Is everyone looking? Everyone's looking.",
            "If I faint, it's the little bottle in my left pocket.",
            "I can't feel my hands. Are these them?",
        ],
        "win": [
            "I won? Am I in trouble?",
            "I'm so sorry, {rival}. It won't happen again.",
            "I shall have a milk. A large one.",
        ],
        "loss": ["Oh, what a relief.", "I lost! And nobody was hurt!", "Thank you for having me."],
        "accused": [
            "I always look like this!",
            "Did I? Oh, I hope I didn't.",
            "I once apologised to a door, {rival}. Do I seem the type?",
        ],
        "caught": [
            "I only wanted to know what would happen next. For once.",
            "It's wax. It's just a very little wax.",
            "I've already packed for prison.",
        ],
        "cleared": [
            "Are you sure? You could check again.",
            "I was about to confess, to be polite.",
            "I'll be guilty-looking for a bit. It takes time to go down.",
        ],
    },
)
