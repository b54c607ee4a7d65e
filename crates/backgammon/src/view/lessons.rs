//! The rules for a newcomer.

use parlour_game_host::prelude::*;

use super::Entity;

const OPENING: &str = "31: 8/5 6/5  64: 24/14  62: 24/18 13/11*";

const MIDDLE_GAME: &str =
    "31: 8/5 6/5  42: 8/4 6/4  61: 13/7 8/7  43: 13/9 13/10  52: 13/8 13/11  53: 10/5 8/5";

pub(super) fn cover() -> Diagram<Entity> {
    Diagram::after(format!("{MIDDLE_GAME}; roll 6-4"))
}

pub(super) fn lessons() -> Vec<Lesson<Entity>> {
    vec![
        Lesson::new(
            "The aim",
            "Bring your fifteen checkers round the board into your home, and then off it. The first \
             to bear off all fifteen wins.\n\
             You move from point 24 down to point 1, and your home is points 1 to 6, at the bottom \
             right. The other player goes the opposite way. The pip count is how far all your \
             checkers still have to go, so the lower one leads the race.",
        )
        .showing(Diagram::after("")),
        Lesson::new(
            "Moving",
            "Each player rolls one die, and the higher plays both. After that you take turns with two \
             dice.\n\
             Each die moves one checker that many points; both may move the same one. A double is \
             played four times. You may not land on a point with two or more of the other player's \
             checkers.\n\
             You must play as many dice as you can. If only one of the two can be played, it must be \
             the higher where that is possible.",
        )
        .showing(Diagram::after("roll 6-1")),
        Lesson::new(
            "Hitting, and the bar",
            "A checker that stands alone is a blot. Land on it, and it goes to the bar.\n\
             With a checker on the bar you may move nothing else until it enters the other player's \
             home: a 1 enters on your 24 point, and a 6 on your 19. If those points are held, you \
             lose the turn.\n\
             Points in a row make a prime. Nothing can pass six of them.",
        )
        .showing(Diagram::after(format!("{OPENING}; roll 5-3"))),
        Lesson::new(
            "Bearing off",
            "Once all your checkers are home, a die bears one off from the point with its number. A \
             die that is higher than any point you hold bears off from the highest.\n\
             You may still move within your home instead. If you are hit, that checker must come all \
             the way home before you go on.",
        ),
        Lesson::new(
            "Matches and the cube",
            "A match is played to a number of points. A win counts the value of the cube. It counts \
             twice, as a gammon, if the loser has borne off nothing; and three times, as a backgammon, \
             if they also have a checker on the bar or in your home.\n\
             Before you roll you may double. The other player drops, and loses the game at its old \
             value, or takes, and then alone may double next. As a rule of thumb, take if you win one \
             game in four.\n\
             Nobody doubles in the Crawford game, which follows when a player first comes within a \
             point of the match. A single game has no cube and no gammons.",
        )
        .showing(Diagram::after(format!("{MIDDLE_GAME}; double")).set("points", "5")),
        Lesson::new(
            "Money play",
            "With 0 points to play for, games follow one another and their points add up. To stop, choose \
             Resign in the Game menu and end the session. Under the Jacoby rule, gammons count only once the \
             cube has been turned.",
        ),
        Lesson::new(
            "Playing quickly",
            "A click on a checker plays the left die, and a click on the dice swaps them. A click on a \
             point where you have no checker brings two there if the dice allow it, and otherwise one. A \
             click on your tray bears off all that can go. You can also drag a checker by several dice at \
             once.\n\
             Mirror the board, in the Game menu, puts your home on the left.",
        ),
        Lesson::new(
            "Writing moves",
            "A step is written 13/7, bar/22 or 4/off, by the mover's own numbers. A whole turn is \
             written 24/13, 8/5(2) for two checkers, or 13/7* for a hit. The log puts the dice first, as in 53: 8/3 6/3. The cube's moves are double, \
             roll, take and drop.",
        ),
    ]
}
