//! A suggested move: drawn on the board, with what it achieves.

use parlour_game_host::prelude::text::{count, list};
use parlour_game_host::prelude::*;

use super::Entity;
use super::layout::Layout;
use crate::{Fence, Move, Quoridor, Square};

pub(super) fn advice(cx: &Context<'_, Quoridor>, mv: Move) -> Advice<Entity> {
    let layout = Layout::of(cx);
    let advice = match mv {
        Move::Pawn(to) => {
            let (from, to_centre) = (layout.centre(cx.game.pawn(cx.game.mover)), layout.centre(to));
            let start = from + (to_centre - from).unit() * 0.34;
            Advice::because(walking(cx.game, to))
                .show(Outline::arrow(start, to_centre, 0.18).fill(Colour::HINT))
        }
        Move::Fence(fence) => Advice::because(fencing(cx, fence))
            .show(layout.fence(fence).fill(Colour::HINT))
            .show(layout.fence(fence).stroke(0.035, Colour::WHITE)),
        Move::Pass => Advice::because("is the only legal move"),
    };
    advice.plan(plan(cx, mv).unwrap_or_default()).risk(risk(cx, mv).unwrap_or_default())
}

pub(super) fn measures(end: &Quoridor, me: PlayerId) -> Vec<Measure> {
    let rival = end.rivals(me).min_by_key(|&rival| end.distance(rival)).unwrap_or(me);
    let whose = if end.pawns.count() == 2 { "Their" } else { "The nearest rival's" };
    vec![
        Measure::count("Your steps to go", end.distance(me)).bad(),
        Measure::count(format!("{whose} steps to go"), end.distance(rival)),
        Measure::count("Your fences", end.fences_left[me]),
        Measure::count(format!("{whose} fences"), end.fences_left[rival]).bad(),
    ]
}

/// Each fence that is expected after `mv`, with the position in which it is placed.
fn fences_to_come(cx: &Context<'_, Quoridor>, mv: Move) -> impl Iterator<Item = (Quoridor, Fence)> {
    let play = |game: &mut Quoridor, &mv| Some((std::mem::replace(game, game.after(mv)), mv));
    let line = cx.sequel.iter().scan(cx.game.after(mv), play);
    line.filter_map(
        |(game, mv)| if let Move::Fence(fence) = mv { Some((game, fence)) } else { None },
    )
}

/// The mover's next fence that lengthens a rival's way by more than a step.
fn plan(cx: &Context<'_, Quoridor>, mv: Move) -> Option<String> {
    let me = cx.game.mover;
    fences_to_come(cx, mv).filter(|(game, _)| game.mover == me).find_map(|(game, fence)| {
        let (steps, rival) = game.rivals(me).map(|it| (game.detour(fence, it), it)).max()?;
        (steps > 1).then(|| {
            format!("a later fence at {fence} adds {steps} steps to {}'s way", cx.names[rival])
        })
    })
}

/// The fence to come that lengthens the mover's way most.
fn risk(cx: &Context<'_, Quoridor>, mv: Move) -> Option<String> {
    let me = cx.game.mover;
    let theirs = fences_to_come(cx, mv)
        .filter(|(game, fence)| game.mover != me && game.detour(*fence, me) > 0);
    let (game, fence) =
        theirs.min_by_key(|(game, fence)| std::cmp::Reverse(game.detour(*fence, me)))?;
    let (rival, detour) = (&cx.names[game.mover], count(game.detour(fence, me), "step"));
    Some(format!("{rival} is likely to fence at {fence}, which adds {detour} to your way"))
}

fn walking(game: &Quoridor, to: Square) -> String {
    let (me, after) = (game.mover, game.after(Move::Pawn(to)));
    let nearest_rival = game.rivals(me).map(|rival| game.distance(rival)).min().unwrap_or_default();
    let rival = if game.pawns.count() == 2 { "they need" } else { "the nearest rival needs" };
    let steps = count(after.distance(me), "step");
    match after.distance(me) {
        0 => "reaches your goal".into(),
        left if left < game.distance(me) => {
            format!("leaves you {steps} from your goal, while {rival} {nearest_rival}")
        }
        _ => String::new(),
    }
}

fn fencing(cx: &Context<'_, Quoridor>, fence: Fence) -> String {
    let (game, me) = (cx.game, cx.game.mover);
    let detours = game.rivals(me).filter(|&rival| game.detour(fence, rival) > 0).map(|rival| {
        let whose =
            if game.pawns.count() == 2 { "their".into() } else { format!("{}'s", cx.names[rival]) };
        format!("{} to {whose} way", count(game.detour(fence, rival), "step"))
    });
    let own = match game.detour(fence, me) {
        0 => "none".into(),
        steps => steps.to_string(),
    };
    match list(detours, "and").as_str() {
        "" => quiet_fence(game, fence),
        detours => format!("adds {detours} and {own} to yours"),
    }
}

/// A fence that lengthens no rival's way yet is explained by what it prevents or prepares.
fn quiet_fence(game: &Quoridor, fence: Fence) -> String {
    let (me, after) = (game.mover, game.after(Move::Fence(fence)));
    let worst_detour = |game: &Quoridor, player| {
        game.board.free_slots().map(|fence| game.detour(fence, player)).max().unwrap_or_default()
    };
    let worst_for_rivals =
        |game: &Quoridor| game.rivals(me).map(|rival| worst_detour(game, rival)).max();
    let (threat_before, threat_after) = (worst_detour(game, me), worst_detour(&after, me));
    match worst_for_rivals(&after) {
        _ if threat_after < threat_before => {
            format!(
                "guards your way: the worst fence against you would add {threat_after}, not {}",
                count(threat_before, "step")
            )
        }
        Some(steps) if Some(steps) > worst_for_rivals(game) => {
            format!(
                "prepares another fence that would add {} to a rival's way",
                count(steps, "step")
            )
        }
        _ => String::new(),
    }
}
