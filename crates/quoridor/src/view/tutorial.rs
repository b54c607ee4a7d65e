//! The guided first game.

use parlour_game_host::prelude::*;

use super::Entity;

pub(super) fn tutorial() -> Tutorial<Entity> {
    let [me, rival] = [0, 1].map(PlayerId::new);
    Tutorial::new(Diagram::after("").set("size", "5").set("fences", "3"))
        .say("This is a small board. Your pawn is the blue one, and it must reach any square on the far side before the other pawn reaches yours.")
        .point_at([Entity::Goal(me)])
        .ask("On your turn you may step one square: forward, back or sideways. Step forward.", "c2")
        .then("c4")
        .ask("Step forward again, and see what happens when two pawns meet.", "c3")
        .then("c2")
        .say("A pawn may jump over one that stands next to it. Theirs has, and now it needs only one more step. The panel counts the steps for you.")
        .point_at([Entity::Pawn(rival)])
        .ask("Instead of stepping, you may place a fence. It is two squares long, and no pawn crosses it. Click this groove.", "c1h")
        .then("b2")
        .ask("They have gone round to the left. Now that they have chosen a side, close it. A fence may never shut a pawn in, but it may send it a long way.", "a1h")
        .then("c3h")
        .ask("They have fences too. Point at your pawn to see its shortest way, and then step round.", "b3")
        .then("c2")
        .ask("You need two steps, and they need three. You lead, so keep walking.", "b4")
        .then("d2")
        .ask("Step home.", "b5")
        .say("You won because you waited. A fence costs a turn, so it pays only if it adds two steps or more, and it adds most once the other pawn has chosen its way. Whoever runs out of fences first is usually lost, so spend yours late.")
}
