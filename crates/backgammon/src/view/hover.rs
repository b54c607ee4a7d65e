//! What pointing at the board explains.

use parlour_game_host::prelude::*;

use super::draft::Draft;
use super::{Cx, Entity, pieces};
use crate::ai::shots::shots_at;
use crate::rules::Phase;
use crate::rules::board::{BAR, OFF, opposite};

pub(super) fn hover(cx: &Cx<'_>, draft: &Draft, entity: Entity) -> Hover<Entity> {
    let game = cx.game;
    match entity {
        Entity::Cube => return cube(cx),
        Entity::Die(..) => {
            let deed = match () {
                () if draft.after_click(cx, entity).is_some() => "Click to swap the dice.",
                () if draft.moves_for(cx, entity).is_empty() => return Hover::new(),
                () if game.phase == Phase::Cube => "Click to roll.",
                () => "Click to play the turn.",
            };
            return Hover::new().light([entity]).clickable().say(deed);
        }
        _ => {}
    }
    let mut hover = contents(cx, draft, entity).into_iter().fold(Hover::new(), Hover::say);
    hover.tip.extend(danger(cx, draft, entity).map(Text::from));
    let Some(place) = entity.place(cx, game.roller) else { return hover };
    let Some(after) = draft.after_click(cx, entity) else { return hover };
    let written = draft.addition(game, &after).unwrap_or_default();
    hover
        .clickable()
        .light([Entity::of_place(cx, game.roller, place)])
        .say(Text::new().words(format!("Click to move {written}"), Tone::Good))
        .show(pieces::arrivals(cx, draft, &after))
}

/// "Point 8: 3 checkers of Ann".
pub(super) fn contents(cx: &Cx<'_>, draft: &Draft, entity: Entity) -> Option<String> {
    let (game, board) = (cx.game, draft.board(cx.game));
    let on = |player: PlayerId| {
        let side = if player == game.roller { board.own } else { board.other };
        let count = side.on(entity.place(cx, player)?);
        (count > 0).then(|| format!("{} of {}", text::count(count, "checker"), cx.names[player]))
    };
    let title = match entity {
        Entity::Bar | Entity::Checker(_, BAR, _) => "The bar".into(),
        Entity::Tray(owner) | Entity::Checker(owner, OFF, _) => {
            format!("Borne off by {}", cx.names[owner])
        }
        _ => format!("Point {}", entity.place(cx, cx.acting.unwrap_or(cx.nearest))?),
    };
    let held = text::list(PlayerId::all(2).filter_map(on), "and");
    Some(format!("{title}: {}", if held.is_empty() { "empty" } else { &held }))
}

/// How many rolls hit the blot there, if there is one.
fn danger(cx: &Cx<'_>, draft: &Draft, entity: Entity) -> Option<String> {
    let board = draft.board(cx.game);
    let point = entity.place(cx, cx.game.roller).filter(|place| (1..BAR).contains(place))?;
    let shots = match (board.own.on(point), board.other.on(opposite(point))) {
        (1, _) => shots_at(&board.flipped(), 1 << opposite(point)),
        (_, 1) => shots_at(&board, 1 << point),
        _ => return None,
    };
    Some(match shots.hitting {
        0 => "A blot, which no roll hits.".into(),
        rolls => format!("A blot: {rolls} of the 36 rolls can hit it."),
    })
}

fn cube(cx: &Cx<'_>) -> Hover<Entity> {
    let score = cx.game.score;
    let doublers = PlayerId::all(2).filter(|&player| score.may_double(player));
    let doublers = text::list(doublers.map(|player| &cx.names[player]), "or");
    Hover::new()
        .light([Entity::Cube])
        .say(Text::new().strong("The doubling cube"))
        .say(format!("A plain win is worth {}.", text::count(score.cube, "point")))
        .say(match doublers.as_str() {
            "" => "Nobody may double in this game.".into(),
            names => format!("{names} may double before rolling."),
        })
}
