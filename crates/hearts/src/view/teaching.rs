//! The rules in words, and the guided first game.

use parlour_game_host::prelude::*;

use super::Entity;

const HANDS: [&str; 4] = [
    "3C 9C KC 4D QD 2H 5H 8H AH 3S 5S 8S QS",
    "2C 5C TC 2D 7D 9D 3H 9H JH 2S 6S TS KS",
    "4C 7C JC AC 3D 8D KD 4H TH KH 4S 9S JS",
    "6C 8C QC 5D 6D TD JD AD 6H 7H QH 7S AS",
];
const OWN_PASS: &str = "pass 4D; pass QD; pass KC";
const OTHER_PASSES: &str =
    "pass KS; pass JH; pass 9H; pass KH; pass AC; pass TH; pass QC; pass QH; pass 7H; 2C; JC; AC";

/// The game after the deal of [`HANDS`] and these further `moves`.
fn after(moves: &[&str]) -> Diagram<Entity> {
    let dealt =
        (0..13).flat_map(|round| HANDS.map(|hand| format!("deal {}", &hand[3 * round..][..2])));
    Diagram::after(
        dealt.chain(moves.iter().map(|&moves| moves.into())).collect::<Vec<_>>().join("; "),
    )
}

fn card(text: &str) -> Entity {
    text.parse().map_or(Entity::Middle, Entity::Card)
}

pub(super) fn cover() -> Diagram<Entity> {
    after(&[OWN_PASS, OTHER_PASSES, "QC 7S 5S TS JS 3D JD QS"])
}

pub(super) fn lessons() -> Vec<Lesson<Entity>> {
    let aim = "Each heart that you take counts 1 against you, and the queen of spades 13. The game ends after the hand \
               in which someone reaches 100, and the lowest score wins.";
    let passing = "Everyone is dealt 13 cards and passes three, all at once: to the left in the first hand, then to the \
                   right, then across. In every fourth hand nothing is passed.";
    let tricks = "The two of clubs leads the first trick. Going clockwise, each player must follow suit if they can, and \
                  may otherwise discard any card. The highest card of the suit led takes the trick, and leads the next. \
                  Aces are high, and there are no trumps.\n\
                  On the first trick nobody may discard a heart or the queen of spades, unless they hold nothing else.\n\
                  Hearts may not be led until they are broken, unless the leader has nothing else. Any heart that is \
                  played breaks them, and unless you turn it off, so does the queen of spades.";
    let moon = "A player who takes all thirteen hearts and the queen of spades scores nothing, and each of the others \
                scores 26. So if one player is taking every point, it is worth taking one yourself.";
    let writing =
        "A card is its rank and its suit: 2C, TD, AH, QS. That plays it, and pass QS passes it.";
    vec![
        Lesson::new("The aim", aim).showing(cover()),
        Lesson::new("Passing", passing).showing(after(&[])),
        Lesson::new("Tricks", tricks).showing(after(&[OWN_PASS, OTHER_PASSES, "QC"])),
        Lesson::new("Shooting the moon", moon),
        Lesson::new("Writing moves", writing),
    ]
}

pub(super) fn tutorial() -> Tutorial<Entity> {
    Tutorial::new(after(&[]))
        .say("Points are bad. Each heart that you take counts 1, and the queen of spades 13. The lowest score wins.")
        .point_at([card("QS")])
        .ask("First everyone passes three cards. Give away both your diamonds and the king of clubs. Having none of a suit is useful, as you will see.", OWN_PASS)
        .point_at([card("4D"), card("QD"), card("KC"), Entity::Pass])
        .then(OTHER_PASSES)
        .ask("The two of clubs led, and you must follow suit. No points may go on the first trick, so shed your highest club.", "QC")
        .then("7S")
        .ask("The highest card of the suit led takes the trick. Stay under the seven with your five. Your low spades keep the queen safe.", "5S")
        .then("TS JS 3D JD")
        .ask("You have no diamonds, so you may discard any card. Give away the queen of spades and her 13 points.", "QS")
        .then("9D 8C")
        .ask("Duck again: play the club that stays under the eight.", "3C")
        .then("5C 7C 6H")
        .ask("Hearts may be led once a heart or the queen has fallen. Play your highest heart that still loses.", "5H")
        .then("3H 4H KH")
        .ask("Beware: one player has every point so far. Whoever takes them all shoots the moon, and everyone else scores 26. Stop that with your ace.", "AH")
        .then("KC JH")
        .say("Three points are far better than 26. So: empty a suit, shed high cards while it is safe, duck when it is not, and keep one high heart to stop a moon.")
}
