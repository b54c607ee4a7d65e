//! What a view does where its author has written nothing.

use parlour_game_core::{Game, PlayerId};

use crate::parts::{player_panel, player_tag};
use crate::{Advice, Colour, Context, Cue, Measure, Panel, Row, Scene, Sound, Text, View};

pub(crate) fn panel<V: View>(cx: &Context<'_, V::Game>) -> Panel<V::Entity> {
    match cx.game.scores() {
        Some(scores) => player_panel::<V>(cx, &["Score"], |player, row| {
            row.cell(Text::new().amount("", scores[player]))
        }),
        None => player_panel::<V>(cx, &[], |_, row| row),
    }
}

pub(crate) fn advice<V: View>(
    cx: &Context<'_, V::Game>,
    turn: &[<V::Game as Game>::Move],
) -> Advice<V::Entity> {
    let cx = Context { acting: cx.game.actor().player(), ..cx.clone() };
    let board = V::backdrop(&cx).with(V::default().scene(&cx));
    let mut targets = Vec::new();
    board.for_each_entity(&mut |entity, group| {
        if V::default().click(&cx, entity) == turn {
            targets.push((entity, group));
        }
    });
    // Where an empty place will do, pieces are spared the tint, which would hide their colour.
    let holds_piece =
        |place| targets.iter().any(|&(entity, group)| entity == place && group.is_piece());
    let has_empty = targets.iter().any(|&(entity, _)| !holds_piece(entity));
    let marked = targets.iter().filter(|&&(entity, _)| !has_empty || !holds_piece(entity));
    let tints = marked
        .filter_map(|(_, group)| Some(group.silhouette()?.tinted(Colour::HINT.opacity(0.55))));
    Advice::because("").show(tints.collect::<Scene<_>>())
}

pub(crate) fn measures<G: Game>(end: &G, player: PlayerId) -> Vec<Measure> {
    let Some(scores) = end.scores() else { return Vec::new() };
    let rivals = scores.iter().filter(|&(it, _)| end.side_of(it) != end.side_of(player));
    let rivals = rivals.map(|(_, &score)| score);
    let best = if G::LOWEST_SCORE_WINS { rivals.min() } else { rivals.max() };
    let label = if scores.count() == 2 { "Their score" } else { "The best rival's score" };
    let mut own = Measure::count("Your score", scores[player]);
    own.is_good = !G::LOWEST_SCORE_WINS;
    let theirs =
        best.map(|score| Measure { is_good: !own.is_good, ..Measure::count(label, score) });
    [own].into_iter().chain(theirs).collect()
}

pub(crate) fn places<V: View>(cx: &Context<'_, V::Game>, since: usize) -> Vec<V::Entity> {
    let pieces_after = |ply| {
        let seen = cx.seen.up_to(ply);
        let mut pieces = Vec::new();
        V::default()
            .scene(&Context {
                is_mirrored: cx.is_mirrored,
                is_upright: cx.is_upright,
                ..Context::new(&seen, cx.names, cx.nearest, None)
            })
            .for_each_entity(&mut |entity, group| {
                pieces.extend(group.is_piece().then(|| (entity, group.bounds())))
            });
        pieces
    };
    let [before, after] = [since, cx.seen.moves().len()].map(pieces_after);
    after.into_iter().filter(|piece| !before.contains(piece)).map(|(entity, _)| entity).collect()
}

pub(crate) fn scoring<V: View>(cx: &Context<'_, V::Game>) -> Option<Cue<V::Entity>> {
    let [.., before, after] = cx.seen.positions() else { return None };
    let (before, after) = (before.scores()?, after.scores()?);
    let row = |player| {
        let gain = i64::from(after[player]) - i64::from(before[player]);
        let row = Row::new().cell(player_tag::<V>(cx, player));
        (gain != 0).then(|| row.cell(format!("{gain:+}")).cell(after[player].to_string()))
    };
    let rows: Vec<_> = after.players().filter_map(row).collect();
    let is_big = rows.len() > 1 && cx.game.outcome().is_none();
    let details = Panel::new().table(&["Player", "Gain", "Score"], rows);
    is_big.then(|| Cue::new("Scoring").details(details).sound(Sound::Coins).lasting(3.0))
}
