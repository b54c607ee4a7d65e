//! The rules in words, and the guided first game.

use parlour_game_host::prelude::*;

use super::Entity;

const FIRST_ROUND: &str =
    "roll 4; roll 1; roll 4; roll 6; roll 2;  roll 3; roll 4; roll 5; roll 5; roll 2
    roll 1; roll 6; roll 4; roll 3; roll 3;  bid 4x4; bid 4x5; bid 5x4; bid 6x4";

pub(super) fn cover() -> Diagram<Entity> {
    Diagram::after(FIRST_ROUND)
}

pub(super) fn lessons() -> Vec<Lesson<Entity>> {
    let bidding = "Everyone rolls, and sees only their own dice. The opener then makes a bid, such as \
                   \"4 fours\": a claim that at least four dice on the whole table show a four.\n\
                   In turn, each player raises the bid or calls the last bidder a liar. A raise has a \
                   higher count with any face, or the same count with a higher face.\n\
                   Unless you turn it off, ones are wild: they count as any face, and cannot be bid.";
    let calling = "All dice are shown. If the bid was true the caller loses a die, and otherwise the \
                   bidder does. The loser opens the next round, or if they have no dice left they \
                   are out, and the next player opens.\n\
                   The last player with dice wins.";
    vec![
        Lesson::new("Bidding", bidding).showing(cover()),
        Lesson::new("Calling liar", calling)
            .showing(Diagram::after(format!("{FIRST_ROUND}; liar"))),
        Lesson::new("Writing moves", "A bid of 3 fours is written bid 3x4, and a call liar."),
    ]
}

pub(super) fn tutorial() -> Tutorial<Entity> {
    let start = Diagram::after("roll 4; roll 4; roll 2;  roll 1; roll 5; roll 6");
    Tutorial::new(start.players(2).set("dice", "3"))
        .say("You each have three dice, and you see only your own. The last player with any dice wins.")
        .point_at([Entity::Cup(PlayerId::new(1))])
        .ask("A bid names a number and a face, and claims that at least that many dice on the whole table show it. You hold fours, so open safely with one four.", "bid 1x4")
        .point_at([Entity::Face(4), Entity::Raise])
        .then("bid 2x5")
        .ask("You must raise or call. Ones are wild, so each hidden die is a four one time in three. With your two, three fours are likely. Raise.", "bid 3x4")
        .point_at([Entity::Face(4), Entity::Raise])
        .then("bid 4x5")
        .ask("Four fives? You have none, and they have only three dice. Call it.", "liar")
        .then("roll 3; roll 6; roll 1;  roll 2; roll 2")
        .say("Whoever was wrong loses a die, and opens the next round. Count your own dice of a face, and add a third of the hidden ones. Bid up to that number, and call what is two above it. Now and then bid a face that you lack, so that you cannot be read.")
}
