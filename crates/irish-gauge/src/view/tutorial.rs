//! The guided first game.

use parlour_game_host::prelude::*;

use super::{Command, Entity};
use crate::rules::MAP;
use crate::{Cube, Tile};

const CUBES: &str =
    "draw white; draw pink; draw black; draw white; draw pink; draw black; draw pink; draw white";

fn hex(name: &str) -> Id<Tile> {
    MAP.land.find(name).expect("the kit plays the tutorial")
}

pub(super) fn tutorial() -> Tutorial<Entity> {
    let [track, interest, confirm] =
        [Command::Track, Command::Interest, Command::Confirm].map(Entity::Command);
    let gsw = Entity::Railway(Id::new(3));
    Tutorial::new(Diagram::after(CUBES).players(3))
        .say("You are an investor, with £20. Five railways will cross Ireland and pay their shareholders. Whoever is richest at the end wins.")
        .point_at([Entity::Player(PlayerId::FIRST)])
        .ask("First, one share of each railway is auctioned. This one starts at the £7 printed on it, and you score those £7 again at the end. Bid for it.", "bid 7")
        .then("pass; pass")
        .ask("It is yours. Cash is scarce, so you cannot have them all. Pass on this one, and the guide will pass on the next for you.", "pass")
        .then("bid 5; pass; pass; bid 8; pass; pass")
        .ask("GSW starts in Dublin, with towns nearby, and costs only £4. Bid.", "bid 4")
        .then("pass; pass; bid 6; pass")
        .ask("Now you take turns, with one action each. A railway earns nothing until it joins two places, so lay track for GSW, north to Drogheda.", "track GSW G11; track GSW F11; done")
        .point_at([track, gsw, Entity::Tile(hex("G11")), Entity::Tile(hex("Drogheda")), confirm])
        .then("track WLW K3; done; track BCD C11; track BCD D11; track BCD E11")
        .say("Dublin has a white cube. It earns £4 in any dividend that draws a white cube from the bag, and then each town on the line adds £2.")
        .point_at([Entity::Cube(hex("Dublin"))])
        .ask("Anyone may call dividends, and everyone is paid. Your line now pays whenever white is drawn, so call them.", "dividends")
        .then("draw white; draw black; draw white; track MGW H10; track MGW H9; track MGW H8; auction GSW 9; pass; pass")
        .say("A rival has just auctioned a second GSW share, and bought it. A railway's earnings are divided among its sold shares, so you now get half.")
        .point_at([gsw])
        .ask("The fourth action turns a town on your track into a city. Make Drogheda white: when white is drawn, it then earns £4 and not £2.", "interest Drogheda white")
        .point_at([interest, Entity::Command(Command::Place(Cube::White)), confirm])
        .say("Dividends and new cities both take cubes from the bag. The game ends when it is empty, so whoever leads should hurry it.")
        .point_at([Entity::Bag])
        .say("What is a share worth? Its printed value, plus its dividend times the draws that are left. So early shares are worth far more than their print, and late ones little more. Build where you own most, and call dividends when they pay you most.")
}
