//! The rules for a newcomer.

use parlour_game_host::prelude::*;

use super::{Entity, gauges, terrain};
use crate::rules::map::MAP;

const OPENING: &str = "bid 22; pass; pass; pass;  pass; bid 20; pass; pass
    pass; bid 18; pass; pass;  pass; bid 21; pass; pass";

const FIRST_TURNS: &str =
    "build PRR Q6; build PRR P5; build PRR O5;  build BO P7; build BO O8; build BO N7
    build CO P10; build CO O11; build CO N10;  auction NYC; bid 9; pass; pass; pass";

const MIDDLE_GAME: &str = "build PRR N5; build PRR M5; build PRR L4;  develop O5;  develop O11
    build NYC R3; build NYC Q4; build NYC P3;  develop M5;  develop N7
    build CO M11; build CO L10; build CO K11;  build NYC O3; build NYC O2; build NYC O1
    build PRR K5; build PRR J4; done;  build BO M7; build BO L7; build BO K8;  develop K5";

fn after(turns: &[&str]) -> Diagram<Entity> {
    Diagram::after(format!("{OPENING}\n{}", turns.join("\n")))
}

fn near(place: &str) -> Bounds {
    let centre = MAP.land.find(place).map(|hex| terrain().centre(hex));
    Bounds::centred(centre.unwrap_or_default(), point(11.0, 11.0))
}

pub(super) fn cover() -> Diagram<Entity> {
    after(&[FIRST_TURNS, MIDDLE_GAME])
}

pub(super) fn lessons() -> Vec<Lesson<Entity>> {
    vec![
        Lesson::new(
            "The aim",
            "Five companies build west from the coast, and you buy their shares. Each round they pay \
             dividends. Whoever has the most cash at the end wins; shares and treasuries then count \
             for nothing.\n\
             A company's income is divided among the shares that are sold, rounded up. So a share \
             that you buy pays you, and thins everyone else's.",
        )
        .showing(after(&[FIRST_TURNS, MIDDLE_GAME])),
        Lesson::new(
            "Auctions",
            "The players share $120. The game opens with one share each of PRR, B&O, C&O and NYC.\n\
             The first bid is at least what the share would pay in a dividend. Raise by $1 or more, \
             or pass and stay out. The winner pays the company, which has no other money to build \
             with. If nobody bids, the share stays unsold; in the opening auctions its opener gets it \
             for nothing.\n\
             The owner of the PRR share takes the first turn.",
        ),
        Lesson::new(
            "Turns and dials",
            "On your turn, advance one of three dials, and take its action if you wish. A round allows \
             3 auctions, 4 developments and 5 builds.\n\
             When two dials are full, the round ends: every company pays its dividend, the dials are \
             reset, and Detroit's income grows by $1.",
        )
        .showing(after(&[FIRST_TURNS]).crop(Bounds { max: point(8.7, gauges::STRIP.max.y), min: point(-1.6, 12.0) })),
        Lesson::new(
            "Building",
            "Place up to three locomotives for a company in which you own a share, each beside its \
             track. Its treasury pays the hex's cost, times the number of companies that are then \
             there. A forest or a mountain holds one company only, and nobody builds on a home.\n\
             A city adds its green number to the company's income, and a mountain adds $1.",
        )
        .showing(after(&[FIRST_TURNS]).point_at(Entity::Company(Id::new(0))).crop(near("O5"))),
        Lesson::new(
            "Developing",
            "Put a house on a hex with anyone's track. A city then earns more, and a mountain $2 more. \
             A forest pays $2 into its company's treasury, once.\n\
             Wheeling and Pittsburgh take no house, and go up their tracks instead. Detroit and \
             Chicago cannot be developed.",
        )
        .showing(after(&[FIRST_TURNS, MIDDLE_GAME]).crop(near("K5"))),
        Lesson::new(
            "Chicago, and the end",
            "A company that reaches Chicago pays an extra dividend at once. The first to arrive opens \
             the Wabash in Fort Wayne, and one of its shares is auctioned.\n\
             The game ends after a round's dividends if three companies have no locomotives left, or \
             three have no unsold shares, or three or fewer houses remain, or Detroit's income is $8. \
             The rows under the map show how near each ending is.",
        ),
        Lesson::new(
            "Writing moves",
            "A hex is its column's letter and its row's number; a city's name will do too. Moves are \
             written bid 8, pass, auction PRR, build PRR Q6 (one for each locomotive, then done if more \
             could follow), develop K5, and skip build to turn a dial alone.",
        ),
    ]
}
