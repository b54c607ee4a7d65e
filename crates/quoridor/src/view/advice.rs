//! A suggested move: drawn on the board, with what it achieves.

use parlour_game_host::prelude::text::{count, list};
use parlour_game_host::prelude::*;

use super::Entity;
use super::layout::Layout;
use crate::{Fence, Move, Quoridor, Square};

pub(super) fn advice(cx: &Context<'_, Quoridor>, mv: Move) -> Advice<Entity> {
    let layout = Layout::of(cx);
    match mv {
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
    }
}

/// The mover's plan in the `sequel` to `mv`, and the first fence in it that lengthens their way.
pub(super) fn forecast(cx: &Context<'_, Quoridor>, mv: Move, sequel: &[Move]) -> (String, String) {
    let (me, mut game) = (cx.game.mover, cx.game.after(mv));
    let (mut steps, mut own_fence, mut risk) = (Vec::new(), None, None);
    for &mv in sequel {
        match mv {
            Move::Pawn(to) if game.mover == me && own_fence.is_none() => steps.push(to),
            Move::Fence(fence) if game.mover == me => drop(own_fence.get_or_insert(fence)),
            Move::Fence(fence) if game.detour(fence, me) > 0 => {
                let (rival, detour) =
                    (&cx.names[game.mover], count(game.detour(fence, me), "step"));
                risk.get_or_insert(format!(
                    "{rival} is likely to fence at {fence}, which adds {detour} to your way"
                ));
            }
            _ => {}
        }
        game = game.after(mv);
    }
    let walk = steps.last().map(|to| format!("walk on to {to}"));
    let fence = own_fence.map(|fence| format!("have a fence ready for {fence}"));
    (list(walk.into_iter().chain(fence), "and"), risk.unwrap_or_default())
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
        _ => format!("spends no fence, and leaves you {steps} from your goal"),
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
        _ => "lengthens no rival's way yet, but limits where later fences fit".into(),
    }
}
