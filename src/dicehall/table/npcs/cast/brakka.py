"""Captain Brakka, an orc of the free companies, who regards dice as a kind of infantry."""

from dicehall.table.npcs.regular import Regular, Temperament

REGULAR = Regular(
    id="brakka",
    name="Captain Brakka",
    portrait="brakka",
    temper="hot-headed",
    about="A mercenary who takes it personally. Digs in when she leads, and charges when she trails.",
    temperament=Temperament(daring=0.15, spite=1.0, sloppiness=0.2),
    talk={
        "greeting": [
            "The surgeon says I need a restful hobby. SIT.",
            "I have paid for this table in advance, {rival}. In case.",
            "Dice! Fall in!",
        ],
        "rematch": [
            "That was a skirmish. This is the war.",
            "Bar the door. Nobody leaves until I am relaxed.",
            "Re-form the line!",
        ],
        "bust": [
            "DESERTERS!",
            "I am counting to ten. One. Two. TEN.",
            "I am a calm pond. I am a CALM. POND.",
            "That die has a family, and I will find it.",
            "Landlord. Another mug. This one has become flat.",
        ],
        "rival_bust": [
            "HA! I mean: my condolences. HA!",
            "You outran your supply wagons, {rival}.",
            "A good death. Pointless, but good.",
            "Do you want to hit something? I have a spare chair.",
        ],
        "big_bank": [
            "PLUNDER!",
            "Double rations for these dice.",
            "That hill is mine now.",
            "See? They respond to shouting.",
        ],
        "rival_big_bank": [
            "I am happy for you. This is my happy vein.",
            "An ambush. I respect it. I will avenge it.",
            "How do you spell {rival}? It is for a list.",
        ],
        "hot_dice": [
            "No one left behind!",
            "All present, and all ON FIRE.",
            "Back from the front, and not a scratch. Medals for everyone.",
        ],
        "crag": ["THE HIGH GROUND!", "Crag! That was my mother's name!", "Plant the flag on it!"],
        "zero": [
            "That box was of no strategic value.",
            "Scorched earth. On purpose.",
            "The pencil broke by itself.",
        ],
        "ahead": [
            "Now we dig in and let them starve.",
            "Is this... calm? I do not trust it.",
            "I am prepared to hear your surrender, {rival}.",
        ],
        "behind": [
            "Good. Now I can attack in only one direction.",
            "I am not losing. I am taking a RUN-UP.",
            "Sound the charge. Sound ALL the charges.",
        ],
        "last_turn": [
            "A last stand! My ninth!",
            "If I fall, tell my axe I loved her.",
            "Dice, it has been an honour. Do not ruin it.",
        ],
        "win": [
            "VICTORY! Your village is spared.",
            "You fought well, {rival}. Hold still, this is a hug.",
            "The surgeon was right. I feel WONDERFUL.",
        ],
        "loss": [
            "Well played. Excuse me. I am going to look at a tree.",
            "Lift your drinks, please. I need the table.",
            "The songs will say it was raining.",
        ],
        "accused": [
            "Say it again, {rival}. Into this ear. Closer.",
            "If I wanted your coin I would simply lift you by the ankle.",
            "Inspect the troops, then!",
        ],
        "caught": [
            "They are HEAVY infantry.",
            "In war it is called tactics!",
            "I may have squeezed them until they agreed.",
        ],
        "cleared": [
            "Honour is satisfied. I am not.",
            "You may have a head start, {rival}. After the game.",
            "And I did not hit anyone. Somebody tell the surgeon.",
        ],
    },
)
