//! A suggested turn: drawn on the board, with what it achieves.

use parlour_game_host::prelude::*;

use super::draft::board_after;
use super::layout::spot;
use super::{Cx, Entity};
use crate::ai::shots::{prime_ahead, shots_at};
use crate::ai::{CubeAction, Standing};
use crate::rules::board::{BAR, Board, HOME, OFF, POINTS, each, opposite};
use crate::{Backgammon, Move};

/// The fewest points in a row that are worth a mention.
const PRIME: u8 = 4;

pub(super) fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
    let game = cx.game;
    match turn[0] {
        Move::Step(..) => {
            let after = board_after(game.board, turn);
            let other =
                (!cx.alternative.is_empty()).then(|| board_after(game.board, cx.alternative));
            Advice::because(reason(&game.board, &after, other.as_ref()))
                .risk(risk(&after, other.as_ref()).unwrap_or_default())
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

pub(super) fn measures(line: &[Backgammon], me: PlayerId) -> Vec<Measure> {
    let (start, end) = (&line[0], &line[line.len() - 1]);
    let this_game = line.iter().take_while(|it| it.score.points == start.score.points);
    let boards: Vec<Board> = this_game.map(|it| it.board_of(me)).collect();
    let hits =
        |on_bar: fn(&Board) -> u8| boards.windows(2).any(|it| on_bar(&it[1]) > on_bar(&it[0]));
    let last = boards[boards.len() - 1];
    let home = |made: u32| each(made).filter(|point| (1..=HOME).contains(point)).count() as u8;
    let gain = |player: PlayerId| {
        (end.score.points[player.index()] - start.score.points[player.index()]) as f32
    };
    vec![
        Measure::whether("You are hit", hits(|it| it.own.on(BAR))).bad(),
        Measure::whether("You hit", hits(|it| it.other.on(BAR))),
        Measure::count("Your lead in pips", f32::from(last.other.pips) - f32::from(last.own.pips)),
        Measure::count("Your home points", home(last.own.made)),
        Measure::count("Their home points", home(last.other.made)).bad(),
        Measure::count("Points that you gain", gain(me) - gain(me.next(2))),
    ]
}

/// What the turn that leads to `after` does, and the `other` does not.
fn reason(before: &Board, after: &Board, other: Option<&Board>) -> String {
    let shared = other.map(|other| deeds(before, other)).unwrap_or_default();
    text::list(deeds(before, after).into_iter().filter(|deed| !shared.contains(deed)), "and")
}

fn deeds(before: &Board, after: &Board) -> Vec<String> {
    if after.is_won() {
        return vec!["bears off the last checker".into()];
    }
    let gained = |place: u8| after.own.on(place).saturating_sub(before.own.on(place));
    let at_home = |board: &Board| (OFF..=HOME).map(|place| board.own.on(place)).sum::<u8>();
    let made = after.own.made & !before.own.made & POINTS;
    let (anchors, own) = (made >> opposite(HOME), made & ((1 << opposite(HOME)) - 1));
    let prime = prime_ahead(&after.flipped());
    let hits = after.other.on(BAR) - before.other.on(BAR);
    let has_contact = !after.is_race();
    let stragglers =
        |board: &Board| (opposite(HOME)..=BAR).map(|place| board.own.on(place)).sum::<u8>();
    let blots = |board: &Board| (board.own.held & !board.own.made & POINTS).count_ones();
    let deeds = [
        (hits > 0).then(|| format!("hits {}", text::count(hits, "blot"))),
        (gained(OFF) > 0).then(|| format!("bears off {}", text::count(gained(OFF), "checker"))),
        (has_contact && own != 0).then(|| {
            format!(
                "makes your {} point{}",
                text::list(each(own), "and"),
                if own.count_ones() > 1 { "s" } else { "" }
            )
        }),
        (has_contact && anchors != 0).then(|| {
            format!(
                "anchors on their {} point",
                text::list(each(anchors).map(|it| HOME - it), "and")
            )
        }),
        (has_contact && stragglers(after) < stragglers(before)).then(|| match stragglers(after) {
            0 => "gets your last checker out of their home".into(),
            _ => "gets a checker out of their home".into(),
        }),
        (has_contact && blots(after) < blots(before) && shots(after) > 0).then(|| {
            format!("leaves {} where you had {}", text::count(blots(after), "blot"), blots(before))
        }),
        (prime >= PRIME && prime > prime_ahead(&before.flipped()))
            .then(|| format!("blocks them with {prime} points in a row")),
        (!has_contact && !before.is_race()).then(|| {
            format!("starts the race, with {} pips against {}", after.own.pips, after.other.pips)
        }),
        (before.is_race() && at_home(after) > at_home(before)).then(|| {
            format!("brings {} home", text::count(at_home(after) - at_home(before), "checker"))
        }),
        (has_contact && shots(after) == 0).then(|| "leaves nothing to hit".into()),
    ];
    deeds.into_iter().flatten().collect()
}

/// How many of the other side's 36 rolls hit.
fn shots(after: &Board) -> u32 {
    shots_at(&after.flipped(), POINTS).hitting.into()
}

fn risk(after: &Board, other: Option<&Board>) -> Option<String> {
    let rolls = Some(shots(after)).filter(|&rolls| rolls > 0)?;
    let words =
        format!("{rolls} of their 36 rolls {} a blot", if rolls == 1 { "hits" } else { "hit" });
    Some(match other.map(shots).filter(|&others| others > rolls) {
        Some(others) => format!("{words}, where the other turn leaves {others}"),
        None => words,
    })
}

fn cube_reason(game: &Backgammon, mv: Move) -> String {
    let Some(action) = CubeAction::at_a_glance(game) else {
        return String::new();
    };
    let percent = |chance: f32| format!("{:.0}%", 100.0 * chance);
    let [wins, losses] =
        [game.roller, game.roller.next(2)].map(|it| percent(action.prospects.win(it)));
    let standing = Standing::at(game.score);
    let [take, drop] = [action.taken, action.dropped].map(|equity| {
        match standing.chance(game.roller.next(2), -equity) {
            Some(chance) => format!("leaves you {} in the match", percent(chance)),
            None => format!("is worth {:+.2} points to you", -equity * f32::from(game.score.cube)),
        }
    });
    let answer = if action.taken < action.dropped { "take" } else { "drop" };
    match mv {
        Move::Double if action.is_free => {
            "costs nothing, since a loss would lose the match anyway".into()
        }
        Move::Double => {
            format!("doubles while you win about {wins} of such games; they should {answer}")
        }
        Move::Take => format!(
            "plays on: you win about {losses} of such games. That {take}, where a drop {drop}"
        ),
        Move::Drop => format!(
            "gives up a game that you win about {losses} of. That {drop}, where a take {take}"
        ),
        _ if action.no_double > action.dropped => {
            "plays on for a gammon, which is worth more than a double that they would drop".into()
        }
        _ => {
            format!("keeps the stakes as they are, while you win about {wins} of such games")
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
        reason(&game.position().board, &board_after(game.position().board, &steps), None)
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
