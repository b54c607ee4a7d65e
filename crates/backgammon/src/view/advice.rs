//! A suggested turn: drawn on the board, with what it achieves.

use parlour_game_host::prelude::*;

use super::draft::board_after;
use super::layout::spot;
use super::{Cx, Entity};
use crate::ai::CubeAction;
use crate::ai::shots::{prime_ahead, shots_at};
use crate::rules::board::{BAR, Board, HOME, OFF, POINTS, each, opposite};
use crate::{Backgammon, Move};

/// The fewest points in a row that are worth a mention.
const PRIME: u8 = 4;

/// The lead, in pips, that decides how to play on.
const CLEAR_LEAD: i32 = 12;

pub(super) fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
    let game = cx.game;
    match turn[0] {
        Move::Step(..) => {
            let after = board_after(game.board, turn);
            Advice::because(reason(&game.board, &after))
                .plan(plan(&after))
                .risk(risk(&after))
                .show(arrows(cx, turn))
        }
        Move::Pass => Advice::because("is all that the dice allow"),
        mv => Advice::because(cube_reason(game, mv)),
    }
}

fn arrows(cx: &Cx<'_>, turn: &[Move]) -> Scene<Entity> {
    let (mut board, mut scene) = (cx.game.board, Scene::new());
    for &mv in turn {
        let Move::Step(from, to) = mv else { continue };
        board = board.moved(from, to);
        let start = spot(cx, cx.game.roller, from, board.own.on(from));
        let arrow = Outline::arrow(start, spot(cx, cx.game.roller, to, board.own.on(to) - 1), 0.2);
        scene.extend([
            arrow.stroke(0.06, Colour::BLACK.opacity(0.6)),
            arrow.fill(Colour::HINT.lighter(0.25)),
        ]);
    }
    scene
}

fn reason(before: &Board, after: &Board) -> String {
    if after.is_won() {
        return "bears off the last checker".into();
    }
    let gained = |place: u8| after.own.on(place).saturating_sub(before.own.on(place));
    let at_home = |board: &Board| (OFF..=HOME).map(|place| board.own.on(place)).sum::<u8>();
    let made = after.own.made & !before.own.made & POINTS;
    let (anchors, own) = (made >> opposite(HOME), made & ((1 << opposite(HOME)) - 1));
    let prime = prime_ahead(&after.flipped());
    let hits = after.other.on(BAR) - before.other.on(BAR);
    let has_contact = !after.is_race();
    let deeds = [
        (hits > 0).then(|| format!("hits {}", text::count(hits, "blot"))),
        (gained(OFF) > 0).then(|| format!("bears off {}", text::count(gained(OFF), "checker"))),
        (has_contact && own != 0)
            .then(|| format!("makes your {} point", text::list(each(own), "and"))),
        (has_contact && anchors != 0).then(|| "makes an anchor in their home".into()),
        (prime >= PRIME && prime > prime_ahead(&before.flipped()))
            .then(|| format!("blocks them with {prime} points in a row")),
        (!has_contact && !before.is_race()).then(|| {
            format!("starts the race, with {} pips against {}", after.own.pips, after.other.pips)
        }),
        (before.is_race() && at_home(after) > at_home(before)).then(|| {
            format!("brings {} home", text::count(at_home(after) - at_home(before), "checker"))
        }),
        (has_contact && risk(after).is_empty()).then(|| "leaves nothing to hit".into()),
    ];
    match text::list(deeds.into_iter().flatten(), "and") {
        deeds if deeds.is_empty() && has_contact => {
            "strikes the best balance of safety and progress".into()
        }
        deeds if deeds.is_empty() => "wastes the fewest pips in the race".into(),
        deeds => deeds,
    }
}

/// The dice hide the moves to come, so the plan goes by the race.
fn plan(after: &Board) -> String {
    match i32::from(after.other.pips) - i32::from(after.own.pips) {
        _ if after.is_race() => String::new(),
        lead @ CLEAR_LEAD.. => {
            format!("you lead the race by {lead} pips, so bring your checkers home safely")
        }
        lead @ ..=0 if -lead >= CLEAR_LEAD => {
            format!("you trail by {} pips, so hold your ground and wait for a shot", -lead)
        }
        _ => "the race is close, so make points in front of their back checkers".into(),
    }
}

fn risk(after: &Board) -> String {
    match shots_at(&after.flipped(), POINTS).hitting {
        0 => String::new(),
        rolls => format!("{rolls} of their 36 rolls hit a blot"),
    }
}

fn cube_reason(game: &Backgammon, mv: Move) -> String {
    let Some(action) = CubeAction::at_a_glance(game) else {
        return "gives the best chance in the match".into();
    };
    let percent = |chance: f32| format!("{:.0}%", 100.0 * chance);
    let (wins, losses) = (percent(action.wins), percent(1.0 - action.wins));
    let [take, drop] = [action.taken, action.dropped].map(|chance| percent(1.0 - chance));
    let answer = if action.taken < action.dropped { "take" } else { "drop" };
    match mv {
        Move::Double if action.is_free => {
            "costs nothing, since a loss would lose the match anyway".into()
        }
        Move::Double => {
            format!("doubles while you win about {wins} of such games; they should {answer}")
        }
        Move::Take => format!(
            "plays on: you win about {losses} of such games, and the match {take} of the time against {drop} by dropping"
        ),
        Move::Drop => format!(
            "gives up a game that you win about {losses} of: you keep {drop} in the match, against {take} by taking"
        ),
        _ if action.no_double > action.dropped => {
            "plays on for a gammon, which is worth more than a double that they would drop".into()
        }
        _ => {
            format!("waits: winning about {wins} of such games is too little to give them the cube")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reason_for(earlier: &str, turn: &str) -> String {
        let mut game = Timeline::<Backgammon>::new(Setup::standard::<Backgammon>(), 0);
        game.play_list(earlier).unwrap();
        let steps: Vec<Move> = turn.split(' ').map(|step| step.parse().unwrap()).collect();
        reason(&game.position().board, &board_after(game.position().board, &steps))
    }

    #[test]
    fn a_turn_is_explained_by_what_it_does() {
        assert_eq!(
            reason_for("roll 3-1", "8/5 6/5"),
            "makes your 5 point and leaves nothing to hit"
        );
        let hit = reason_for("roll 6-2; 24/18; 13/11; roll 6-1", "13/7 8/7");
        assert!(hit.starts_with("hits 1 blot, makes your 7 point"), "{hit}");
    }
}
