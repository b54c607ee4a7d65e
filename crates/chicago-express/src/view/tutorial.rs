//! The guided first game.

use parlour_game_host::prelude::*;

use super::Entity;
use crate::Action;
use crate::rules::map::MAP;

fn hex(name: &str) -> Entity {
    Entity::Hex(MAP.land.find(name).expect("the kit plays the tutorial"))
}

pub(super) fn tutorial() -> Tutorial<Entity> {
    let [develop, build] = [Action::Develop, Action::Build].map(Entity::Dial);
    Tutorial::new(Diagram::after(""))
        .say("You are an investor. Five companies will build west toward Chicago, and pay their shareholders. Whoever has the most cash at the end wins.")
        .point_at([hex("Chicago")])
        .ask("First, one share of four companies is auctioned. Open the bidding for PRR.", "bid 7")
        .then("bid 19; pass; pass")
        .ask("The price goes into the company's treasury, which is all that it has to build with. So a high price is not wasted. Bid again, and then sit out the other three auctions.", "bid 20")
        .then("pass;  pass; bid 20; pass; pass;  pass; bid 18; pass; pass;  pass; bid 21; pass; pass")
        .ask("A turn is one of three actions. Build three hexes for PRR, to Harrisburg. A city adds its green number to the company's income.", "build PRR Q6; build PRR P5; build PRR O5")
        .point_at([build, hex("Q6"), hex("P5"), hex("O5"), Entity::Confirm])
        .then("build BO P7; build BO O8; build BO N7;  build CO P10; build CO O11; build CO N10;  auction NYC; bid 9; pass; pass; pass")
        .say("A rival used the second action, and sold another share of NYC. A company's income is divided among its sold shares.")
        .point_at([Entity::Company(Id::new(3))])
        .ask("The third action develops a hex, so that it earns more. Develop Harrisburg.", "develop O5")
        .point_at([develop, hex("O5"), Entity::Confirm])
        .then("develop N7;  develop O11;  build NYC R3; build NYC Q4; build NYC P3")
        .ask("Each action turns its dial. When two dials are full, the round ends and every company pays. Take the last build, across the mountains.", "build PRR N5; build PRR M5; build PRR L4")
        .point_at([build, hex("N5"), hex("M5"), hex("L4"), Entity::Confirm])
        .then("develop M5")
        .say("The game ends with the round in which one of these rows fills. Shares and treasuries then count for nothing.")
        .point_at([Entity::Ending(1)])
        .say("So a share is worth only its dividends: what it pays now, times the rounds that are left, and one more if its company reaches Chicago. Sell a share of a leader's company to thin their income, and stop buying as the end comes near.")
}
