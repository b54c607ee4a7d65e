//! The guided first game.

use parlour_game_host::prelude::*;

use super::Entity::{self, Bar, Confirm, Point, Tray};

pub(super) fn tutorial() -> Tutorial<Entity> {
    Tutorial::new(Diagram::after("roll 3-1"))
        .say("Your checkers are the pale ones. They travel from point 24 down to point 1, and then off into this tray. The first to bear off all fifteen wins.")
        .point_at([Tray(PlayerId::FIRST)])
        .ask("You have rolled 3 and 1, and each die moves one checker. Click the checker on 8 to play the 3, and then the one on 6 to play the 1. Two checkers hold a point, and the other player cannot land there.", "8/5; 6/5")
        .point_at([Point(8), Point(6), Confirm])
        .then("roll 6-2; 24/18; 13/11; roll 6-1")
        .ask("A checker that stands alone is a blot, like theirs on your point 7. Click that point, and both dice bring a checker there: one hits, and the other covers it.", "13/7; 8/7")
        .point_at([Point(7), Confirm])
        .then("roll 6-6; pass")
        .say("The blot went to the bar, and must start again in your home. They rolled sixes, but you hold point 6, so they could not move at all.")
        .point_at([Bar])
        .then("roll 4-4")
        .ask("A double is played four times. Click point 20 to bring two checkers there from 24, and then point 9 for two from 13.", "24/20; 24/20; 13/9; 13/9")
        .point_at([Point(20), Point(9), Confirm])
        .say("Once all fifteen are on points 1 to 6, the dice bear them off. Until then: make points in a row, hit when you can, and leave blots only far from their checkers. If your pip count is well below theirs, run for home. If it is well above, stay back and wait for a shot.")
}
