//! The Irish Gauge table.

use egui::{Key, vec2};
use egui_kittest::kittest::NodeT;
use parlour_tests::{Driver, IRISH_CUBES, saved_game};

use crate::{PEOPLE, irish_gauge, play_to_the_result};

/// Near the left corner of a hex, where no piece stands.
fn hover_bare(driver: &mut Driver, hex: &str) {
    let rect = driver.node(hex).rect();
    driver.hover_at(rect.center() - vec2(rect.width() * 0.42, 0.0));
}

fn click_hex(driver: &mut Driver, code: &str) {
    let plain = format!("Hex {code}");
    driver.click(&if driver.has(&plain) { plain } else { format!("Hex {code}, *") });
}

fn bid(driver: &mut Driver, verb: &str, sum: &str) {
    while !driver.has(&format!("{verb} £{sum}")) {
        assert!(driver.can("Raise bid amount"));
        driver.click("Raise bid amount");
    }
    driver.click(&format!("{verb} £{sum}"));
}

fn click_turn(driver: &mut Driver, turn: &[String]) {
    match turn[0].split(' ').collect::<Vec<_>>()[..] {
        ["pass"] => driver.click("Pass"),
        ["bid", sum] => bid(driver, "Bid", sum),
        ["auction", railway, sum] => {
            driver.click("Auction a share");
            driver.click(railway);
            bid(driver, "Open at", sum);
        }
        ["track", railway, _] => {
            driver.click("Lay track");
            driver.click(railway);
            turn.iter()
                .filter_map(|mv| mv.split(' ').nth(2))
                .for_each(|hex| click_hex(driver, hex));
            driver.click("Confirm*");
        }
        ["interest", town, colour] => {
            driver.click("Place an interest");
            click_hex(driver, town);
            driver.click(&parlour_game_core::text::capitalized(colour));
            driver.click("Place the cube");
        }
        _ => driver.click("Call dividends"),
    }
}

#[test]
fn two_clicks_start_a_game_and_the_pointer_plays_it_to_the_result() {
    let mut driver = Driver::brisk();
    driver.click("Play Irish Gauge");
    driver.click("Start the game");
    play_to_the_result(&mut driver, "classic", "pass", click_turn);
    let saved = driver.library().pop().unwrap();
    assert!(saved.result.is_some() && saved.seats.len() == 4);
    driver.click("See the table");
    assert!(driver.has("The bag is empty") && driver.has("Bag 0 white 0 pink 0 black"));
}

#[test]
fn a_tile_is_highlighted_and_explained() {
    let mut driver = Driver::opening(&irish_gauge(""));
    hover_bare(&mut driver, "Hex I7");
    assert_eq!(driver.lit("Hex *"), ["Hex I7"]);
    assert!(driver.has("I7: difficult ground") && driver.has("New track here costs 2 points."));
    hover_bare(&mut driver, "Hex H11, Dublin");
    assert!(driver.has("Dublin (H11): white city") && driver.has("Track of GSW MGW"));
}

#[test]
fn a_cube_is_picked_before_its_tile_and_lights_the_cities_of_its_colour() {
    let mut driver = Driver::opening(&irish_gauge(""));
    driver.hover("Cube on Galway: black");
    assert_eq!(driver.lit("Hex *"), ["Hex H3, Galway", "Hex L8, Kilkenny"]);
    assert_eq!(driver.lit("Cube *"), ["Cube on Galway: black", "Cube on Kilkenny: black"]);
    assert!(
        driver.has("Galway: black city")
            && driver.has("8 in the bag. The chance that it pays at the next dividend is 76%.")
    );
}

#[test]
fn a_colour_in_the_panel_lights_its_cities() {
    let mut driver = Driver::opening(&irish_gauge(""));
    let line = driver.node("Bag 7 white 7 pink 8 black*").rect();
    driver.hover_at(line.left_center() + vec2(60.0, 0.0));
    assert_eq!(driver.lit("Hex *"), ["Hex B8, Derry", "Hex H11, Dublin", "Hex O4, Cork"]);
}

#[test]
fn a_railway_on_the_map_or_in_the_panel_lights_its_track_and_where_it_can_build() {
    let mut driver =
        Driver::opening(&irish_gauge("track CBSC N5; done; track WLW M4; track WLW M5; done"));
    for railway in ["CBSC locomotive on N5", "Railway CBSC, *"] {
        driver.hover("Hex A5");
        driver.hover(railway);
        assert_eq!(
            driver.lit("* locomotive *"),
            ["CBSC locomotive on N5", "CBSC locomotive on O4"]
        );
        assert_eq!(driver.lit("Hex *"), ["Hex M5", "Hex N3", "Hex N4", "Hex N6", "Hex O3"]);
        assert_eq!(driver.lit("Railway *").len(), 1);
        let cost = |hex| driver.text_in(driver.node(hex).rect()).pop().unwrap();
        assert_eq!(["Hex M5", "Hex N4", "Hex O3"].map(cost), ["1½", "2", "1"]);
        assert!(
            driver.has("CBSC Cork, Bandon & South Coast Railway") && driver.has("Held by Ann (1)")
        );
    }
}

#[test]
fn the_panel_shows_who_acts_the_players_the_railways_the_bag_and_the_log() {
    let driver = Driver::opening(&irish_gauge("track GSW G11; track GSW F11; done"));
    for shown in [
        "Bob to move",
        "Action phase: *",
        "Player Ann, Shares *, Cash £9, Worth £20",
        "Railway GSW, Sold 1 of 4, Next £9, Locos 16, Avg. dividend £4.23",
        "Bag 7 white 7 pink 8 black 8 draws left",
        "Ann extends GSW to G11 and Drogheda.",
    ] {
        assert!(driver.has(shown), "{shown}");
    }
}

#[test]
fn an_auction_shows_its_state_and_who_cannot_afford_to_bid_passes_without_a_click() {
    let mut driver = Driver::opening(&saved_game(
        "irish-gauge",
        &[],
        &PEOPLE,
        &format!("{IRISH_CUBES} bid 9; pass"),
    ));
    assert!(
        driver.has("Opening auction 1/5: CBSC share, printed £7")
            && driver.has("High bid £9 by Ann")
            && driver.has("Out: Bob")
    );
    assert!(!driver.can("Lower bid amount"));
    driver.click("Bid amount");
    driver.fill("20");
    driver.press(Key::Enter);
    driver.click("Bid £20");
    driver.wait_for("Cat bids £20, and takes the CBSC share for £20.");
    assert!(!driver.has("*cannot afford*"));
}

#[test]
fn track_is_a_draft_until_it_is_confirmed() {
    let mut driver = Driver::opening(&irish_gauge(""));
    click_hex(&mut driver, "G11");
    assert!(driver.has("Lay track: 2 points left") && driver.has("GSW locomotive on G11"));
    click_hex(&mut driver, "I11");
    assert!(driver.has("Lay track: no more can be laid"));
    driver.click("Take back");
    assert!(driver.has("Lay track: 2 points left") && !driver.has("GSW locomotive on I11"));
    driver.click("Cancel");
    assert!(!driver.has("GSW locomotive on G11") && driver.saved_moves().is_empty());
    click_turn(&mut driver, &["track GSW G11".into(), "track GSW F11".into()]);
    assert_eq!(driver.saved_moves()[23..], ["track GSW G11", "track GSW F11", "done"]);
}

#[test]
fn an_interest_and_an_auction_are_made_by_pointer() {
    let mut driver =
        Driver::opening(&irish_gauge("track GSW G11; track GSW F11; done; track WLW K3; done"));
    click_turn(&mut driver, &["auction GSW 11".into()]);
    click_turn(&mut driver, &["interest F11 pink".into()]);
    assert!(
        driver.has("Cube on Drogheda: pink") && driver.has("Player Cat, Shares B G, Cash £1, *")
    );
}

#[test]
fn a_dividend_shows_the_cubes_and_who_got_what() {
    let driver = Driver::opening(&irish_gauge(
        "track GSW G11; track GSW F11; done; dividends; draw black; draw white; draw white",
    ));
    assert!(driver.has("Last dividend white white black") && driver.has("Ann +£6"));
    assert!(driver.has("Bob calls dividends, and draws white, white and black. Ann gets £6."));
}

#[test]
fn an_action_that_is_not_available_says_why() {
    let driver = Driver::opening(&saved_game(
        "irish-gauge",
        &[],
        &PEOPLE,
        &format!("{IRISH_CUBES}{} dividends; draw pink; draw pink; draw pink", "pass;".repeat(15)),
    ));
    for (action, reason) in
        [("Lay track", "you own no share"), ("Place an interest", "your track has no town")]
    {
        assert!(!driver.can(action));
        assert_eq!(driver.node(action).accesskit_node().description().unwrap(), reason);
        assert!(driver.text_in(driver.node(action).rect()).contains(&reason.into()));
    }
}

#[test]
fn a_click_on_a_hex_that_one_of_two_railways_can_reach_begins_its_track() {
    let to_g11 = "track GSW I11; done; track WLW K3; done; track BCD C11; track BCD D11; track BCD E11;
        track GSW J11; done; track WLW K2; done; auction GSW 9; pass; pass; track CBSC N5; done;
        track MGW H10; done; track BCD F11; track BCD G11; done; track CBSC M5; done; track MGW H9; done";
    let mut driver = Driver::opening(&irish_gauge(to_g11));
    assert!(driver.has("Cat to move"));
    click_hex(&mut driver, "H11");
    assert!(driver.has("BCD locomotive on H11"), "{:?}", driver.names("Lay track*"));
}

#[test]
fn a_draft_says_what_is_unspent_and_how_the_dividends_would_change() {
    let mut driver = Driver::opening(&irish_gauge(""));
    click_hex(&mut driver, "G11");
    assert!(driver.has("Confirm, 2 unspent") && driver.has("No dividend changes yet."));
    click_hex(&mut driver, "F11");
    assert!(driver.has("Average dividend: Ann*+£4.2"));
}

#[test]
fn an_interest_is_previewed_and_escape_cancels_it() {
    let built = "track GSW G11; track GSW F11; done; track WLW K3; done; track BCD C11; done";
    let mut driver = Driver::opening(&irish_gauge(built));
    driver.click("Place an interest");
    driver.click("Pink");
    assert!(driver.has("A special interest in Drogheda") && driver.has("Average dividend: Ann*"));
    driver.press(Key::Escape);
    assert!(driver.has("Call dividends") && !driver.has("Cube on Drogheda*"));
}

#[test]
fn the_map_has_coordinates() {
    let driver = Driver::opening(&irish_gauge(""));
    assert!(driver.text_in(driver.node("Hex I7").rect()).contains(&"I7".into()));
}
