//! The controls, the pip counts and the score.

use parlour_game_host::prelude::*;

use super::draft::{Draft, is_forced};
use super::{BackgammonView, Cx, Entity};
use crate::Move;
use crate::rules::Phase;
use crate::rules::board::OFF;

/// The height of the controls in lines, whatever the phase, so that the table stays put.
const CONTROL_LINES: u8 = 3;

pub(super) fn draw(cx: &Cx<'_>, draft: &Draft) -> Panel<Entity> {
    let (game, board) = (cx.game, draft.board(cx.game));
    let is_match = !game.score.is_single_game();
    let titles = &["Pips", "Off", "Points"][..2 + usize::from(is_match)];
    let players = parts::player_panel::<BackgammonView>(cx, titles, |player, row| {
        let side = if player == game.roller { board.own } else { board.other };
        let row = row.cell(Text::new().amount("", side.pips.into())).cell(side.on(OFF).to_string());
        if is_match { row.cell(game.score.of_player(player)) } else { row }
    });
    let panel = Panel::new().card(CONTROL_LINES, controls(cx, draft)).then(players);
    if is_match { panel.card(2, standing(cx)) } else { panel }
}

fn controls(cx: &Cx<'_>, draft: &Draft) -> Panel<Entity> {
    let game = cx.game;
    let (roller, cube) = (&cx.names[game.roller], game.score.cube);
    let say = |mv, label: &str| Button::new(Entity::Say(mv), label);
    let steps = draft.steps();
    let (title, buttons) = match game.phase {
        Phase::Opening => ("Each player rolls one die".into(), Vec::new()),
        Phase::Roll => (format!("{roller} rolls"), Vec::new()),
        Phase::Over if game.score.is_money() => ("The session is over".into(), Vec::new()),
        Phase::Over => (format!("{roller} has won"), Vec::new()),
        Phase::Cube => (
            format!("{roller} may double"),
            vec![
                say(Move::Roll, "Roll").primary(),
                say(Move::Double, &format!("Double to {}", 2 * cube)),
            ],
        ),
        Phase::Doubled => (
            format!("{roller} doubles to {}", 2 * cube),
            vec![say(Move::Take, "Take"), say(Move::Drop, &format!("Drop, and lose {cube}"))],
        ),
        Phase::Move(dice) => {
            let title = match game.turn_notation(&steps).filter(|_| !steps.is_empty()) {
                Some(turn) => format!("Your turn so far: {turn}"),
                None => format!("To play: {}", text::list(dice.each(), "and")),
            };
            let unfinished = (!draft.is_whole(game)).then_some("A die is still to play.");
            let untouched = steps.is_empty().then_some("No checker has moved yet.");
            let buttons = vec![
                Button::new(Entity::Confirm, "Play the turn").primary().unless(unfinished),
                Button::new(Entity::TakeBack, "Take back").unless(untouched),
            ];
            (title, buttons)
        }
    };
    let panel = Panel::new().line(Text::new().strong(title));
    if cx.acting.is_some() { panel.controls(buttons) } else { panel }
}

/// What this game of a match is played for, and how the last one ended.
fn standing(cx: &Cx<'_>) -> Panel<Entity> {
    let score = cx.game.score;
    let stake = match () {
        () if score.is_crawford => "The Crawford game: nobody may double.".into(),
        () if score.awaits_a_double() => "For 1 point, and no gammons until a double.".into(),
        () => format!("This game is for {}.", text::count(score.cube, "point")),
    };
    let last =
        cx.seen.positions().windows(2).rev().find_map(|it| it[0].result_words(&it[1], cx.names));
    let first = match score.points {
        _ if score.is_money() => "Money play goes on until someone ends it.",
        [0, 0] => "The first game.",
        _ => "The earlier games are not known.",
    };
    let last = last.map_or(first.into(), |result| format!("Last game: {result}"));
    Panel::new().line(stake).line(Text::new().weak(last))
}

/// A double is announced, and so is the end of a game within a match.
pub(super) fn cue(cx: &Cx<'_>) -> Option<Cue<Entity>> {
    let (before, mv) = cx.seen.moves_since(0).next_back()?;
    if mv == Move::Double {
        let words = format!("{} doubles to {}", cx.names[before.roller], 2 * before.score.cube);
        return Some(Cue::new(words).sound(Sound::Bell));
    }
    let result = before.result_words(cx.game, cx.names).filter(|_| cx.game.phase != Phase::Over)?;
    let [first, second] = cx.game.score.points;
    let details = Panel::new()
        .line(result)
        .line(Text::new().weak(format!("The score is {first} to {second}.")));
    Some(Cue::new("The game is over").details(details).sound(Sound::Bell).lasting(4.0).waiting())
}

/// How each game of a match ended.
pub(super) fn results(cx: &Cx<'_>) -> Panel<Entity> {
    if cx.game.score.is_single_game() {
        return Panel::new();
    }
    let games =
        cx.seen.positions().windows(2).filter_map(|it| it[0].result_words(&it[1], cx.names));
    games.fold(parts::score_sheet::<BackgammonView>(cx, &[], "", |_| Vec::new()), Panel::line)
}

pub(super) fn prompt(cx: &Cx<'_>, draft: &Draft) -> &'static str {
    let game = cx.game;
    match game.phase {
        Phase::Cube => "Roll, or offer to double the stake.",
        Phase::Doubled => "Take and play on, or drop and lose this game.",
        _ if draft.is_whole(game) && is_forced(game) => {
            "The turn is forced. Click the dice to play it."
        }
        _ if draft.is_whole(game) => "Click the dice to play the turn.",
        _ if draft.can_swap(game) => "Click a checker to play the left die, or drag it.",
        _ => "Click or drag a checker with a ring.",
    }
}
