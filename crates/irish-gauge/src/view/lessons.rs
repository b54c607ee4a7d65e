//! The rules for a newcomer.

use parlour_game_host::prelude::*;

use super::Entity;
use super::layout::centre;
use crate::Cube;
use crate::rules::MAP;

/// The cubes and the opening auction of a three-player game.
const OPENING: &str = "draw white; draw pink; draw black; draw white; draw pink; draw black; draw pink; draw white
    bid 7; pass; pass;  pass; bid 5; pass;  pass; bid 8; pass;  pass; bid 4; pass;  pass; bid 6; pass";

const FIRST_TRACK: &str = "track CBSC N4; track CBSC M4";

const MIDDLE_GAME: &str = "track WLW K3; track WLW K4; track WLW J4
    track BCD C11; track BCD D11; track BCD E11
    track GSW I10; track GSW I9; track GSW J8
    track MGW H10; track MGW H9; track MGW H8
    track BCD F11; track BCD G11; done
    track GSW K8; track GSW L8; track GSW L9
    track MGW H7; track MGW H6; track MGW H5
    track BCD H11; track BCD E10
    track GSW M9; done
    track MGW H4; track MGW H3; track MGW G3
    track BCD D9; track BCD C9
    track CBSC L4; track CBSC K3
    track MGW F3; track MGW F2; done";

fn after(moves: &[&str]) -> Diagram<Entity> {
    Diagram::after([&[OPENING], moves].concat().join("\n")).players(3)
}

/// The part of the map around a hex.
fn around(code: &str) -> Bounds {
    Bounds::centred(MAP.land.find(code).map(centre).unwrap_or_default(), point(10.5, 10.5))
}

pub(super) fn cover() -> Diagram<Entity> {
    after(&[FIRST_TRACK, MIDDLE_GAME])
}

pub(super) fn lessons() -> Vec<Lesson<Entity>> {
    vec![
        Lesson::new(
            "The aim",
            "You are an investor, not a railway. Buy shares, extend the railways that you hold, \
             and collect their dividends.\n\
             The game ends when the bag of cubes is empty. Your score is your cash plus the value \
             printed on your shares, and the highest score wins. A tie is a shared win.",
        )
        .showing(cover()),
        Lesson::new(
            "Auctions",
            "You start with £20. The game opens with five auctions, one share of each railway; \
             whoever wins one opens the next.\n\
             The first bid is at least the share's printed value. Going round the table, you \
             either raise by £1 or more, as far as your cash goes, or pass and stay out. The last \
             bidder left pays the bank. If nobody bids in an opening auction, its opener gets the \
             share for nothing.\n\
             Then the holder of the CBSC share takes the first turn. A turn is one of four \
             actions, and you may not skip it.",
        ),
        Lesson::new(
            "Action: lay track",
            "Choose a railway in which you hold a share, and spend up to 3 points placing its \
             locomotives on hexes that touch its track.\n\
             An empty hex costs 1 point, or 1½ if another railway is there. Hills cost 2, and hold \
             only one railway. Each railway has 19 locomotives in all.\n\
             A railway that joins Belfast, Dublin and Galway at once pays a bonus of £12, divided \
             among its shares like a dividend.",
        )
        .showing(after(&[FIRST_TRACK]).point_at(Entity::Railway(Id::new(0))).crop(around("M4"))),
        Lesson::new(
            "Action: call dividends",
            "Three cubes are drawn from the bag and leave the game. A city pays if its colour is \
             among them.\n\
             Each railway earns £4 for every paying city on its track and £2 for every town, \
             provided that it has two paying cities, or one and a town. The earnings are divided \
             among its sold shares, rounded up.\n\
             In the picture, the blue GSW has white Dublin, black Kilkenny, pink Waterford and the \
             town of New Ross. If white and pink are drawn, it earns £10.",
        )
        .showing(cover().crop(around("J9"))),
        Lesson::new(
            "Action: auction a share",
            "Name a railway that has an unsold share, and make the first bid. Shares are sold \
             cheapest first. Whoever wins, the next turn goes to the seat after yours.\n\
             Every share sold thins the others' dividends, so buying into a rival's railway both \
             pays you and costs them.",
        ),
        Lesson::new(
            "Action: place a special interest",
            "Take a cube of your choice from the bag, and put it on a town that one of your \
             railways has reached. It is now a city: £4 when its colour is drawn, and nothing when \
             it is not.\n\
             This also leaves one cube fewer in the bag, so it changes the odds and brings the end \
             nearer.",
        )
        .showing(
            after(&[FIRST_TRACK, MIDDLE_GAME, "interest Drogheda pink"])
                .point_at(Entity::Colour(Cube::Pink))
                .crop(around("E10")),
        ),
        Lesson::new(
            "Writing moves",
            "A hex is its row's letter and its column's number; it is printed on the hex. \
             Moves are written bid 8, pass, auction CBSC 12, track CBSC N5 (one for each \
             locomotive, then done if points are left), interest Sligo pink, and dividends.",
        ),
    ]
}
