//! The Chicago Express table.

use egui::vec2;
use parlour_tests::{Driver, saved_game};

use crate::{PEOPLE, play_to_the_result};

/// Ann has PRR and C&O, and Bob has B&O and NYC. It is Ann's turn after `moves`.
fn table(moves: &str) -> Driver {
    let auctions = "bid 20; pass; pass; bid 30; pass; bid 10; pass; bid 30;";
    Driver::opening(&saved_game(
        "chicago-express",
        &[],
        &PEOPLE[..2],
        &format!("{auctions}{moves}"),
    ))
}

fn click_hex(driver: &mut Driver, code: &str) {
    let plain = format!("Hex {code}");
    driver.click(&if driver.has(&plain) { plain } else { format!("Hex * ({code})") });
}

fn click_turn(driver: &mut Driver, turn: &[String]) {
    let words: Vec<_> = turn[0].split(' ').collect();
    let action = |name: &str| {
        ["Auction a share", "Develop a hex", "Build track"]
            .into_iter()
            .find(|it| it.to_lowercase().starts_with(name))
            .unwrap()
    };
    match words[..] {
        ["pass"] => return driver.click("Pass"),
        ["bid", sum] => {
            while !driver.has(&format!("Bid ${sum}")) {
                driver.click("Raise bid amount");
            }
            return driver.click(&format!("Bid ${sum}"));
        }
        ["skip", name] => {
            driver.click(action(name));
            return driver.click("Only turn the dial");
        }
        _ => driver.click(action(words[0])),
    }
    if words[0] != "develop" {
        driver.click(&words[1].replace('O', "&O"));
    }
    for mv in turn.iter().filter(|mv| mv.starts_with("build") || mv.starts_with("develop")) {
        click_hex(driver, mv.rsplit(' ').next().unwrap());
    }
    driver.click("Confirm*");
}

#[test]
fn two_clicks_start_a_game_and_the_pointer_plays_it_to_the_result() {
    let mut driver = Driver::brisk();
    driver.click("Play Chicago Express");
    driver.click("Start the game");
    play_to_the_result(&mut driver, "classic", "pass", click_turn);
    assert!(driver.library().pop().unwrap().result.is_some());
}

#[test]
fn a_hex_explains_its_cost_and_its_income() {
    let mut driver = table("build PRR Q6; build PRR P5; build PRR O5; skip build");
    let hex = driver.node("Hex Harrisburg (O5)").rect();
    driver.hover_at(hex.center() - vec2(hex.width() * 0.42, 0.0));
    for line in [
        "Harrisburg (O5): city",
        "Income $1, or $2 once it is developed.",
        "One more company pays 2 × $2 = $4.",
    ] {
        assert!(driver.has(line), "{line}");
    }
}

#[test]
fn a_company_lights_where_it_can_build_and_its_cheapest_way_to_chicago() {
    let mut driver = table("");
    driver.hover("Company PRR, *");
    assert_eq!(driver.lit("Hex *"), ["Hex Q6", "Hex Q7", "Hex R5", "Hex R7", "Hex S6"]);
    assert_eq!(driver.text_in(driver.node("Hex Q6").rect()).pop().unwrap(), "$1");
    assert!(driver.has("The cheapest way to Chicago takes $* and * locomotives."));
}

#[test]
fn a_draft_previews_its_cost_and_the_new_income() {
    let mut driver = table("");
    ["Q6", "P5", "O5"].into_iter().for_each(|hex| click_hex(&mut driver, hex));
    assert!(driver.has("Costs $4. Income rises to $8."), "{:?}", driver.names("Costs*"));
    assert!(driver.has("Company PRR, Income $8, A share $8, Treasury $16, Locos 16"));
    driver.click("Take back");
    assert!(driver.has("Costs $2. Income stays $7.") && driver.saved_moves().is_empty());
    driver.click("Confirm*");
    assert_eq!(driver.saved_moves()[8..], ["build PRR Q6", "build PRR P5", "done"]);
}

#[test]
fn the_dials_and_the_endings_are_on_the_board_and_a_full_dial_says_so() {
    let driver = table("skip auction; skip auction; skip auction; skip build");
    let board = driver.text_in(driver.node("Board").rect());
    for shown in ["Auction 3/3", "Build 1/5", "Pittsburgh", "0/17", "1/8"] {
        assert!(board.contains(&shown.into()), "{shown}");
    }
    assert!(!driver.can("Auction a share") && driver.can("Develop a hex"));
}

#[test]
fn the_log_keeps_two_auctions_apart() {
    // Player 3 is left too poor to bid for the third share. Player 1 gets it, and opens the next auction.
    let moves = "bid 7; pass; bid 35; pass; pass; bid 10; pass; bid 6; pass; pass; pass";
    let game =
        parlour_tests::open_list(&format!("# game=chicago-express players=3\n{moves}")).unwrap();
    let log = game.presentation().log_entries(None, &Default::default());
    let words: Vec<_> = log.iter().map(|entry| entry.words.as_str()).collect();
    assert!(
        words.ends_with(&["Player 1 buys a C&O share for $6.", "Player 1 passes."]),
        "{words:?}"
    );
}
