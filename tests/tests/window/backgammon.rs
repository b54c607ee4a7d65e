//! The Backgammon table.

use std::collections::HashMap;

use egui::{Pos2, vec2};
use parlour_tests::{Driver, saved_game};

use crate::{PEOPLE, play_to_the_result};

fn table(points: &str, moves: &str) -> Driver {
    Driver::opening(&saved_game("backgammon", &[("points", points)], &PEOPLE[..2], moves))
}

/// Where the lowest checker lies on each point and on the bar, and Ann's tray. They are looked up before
/// the pointer is on the board, since a tip has the name of its point too.
fn places(driver: &Driver) -> HashMap<String, Pos2> {
    let bar = driver.node("The bar: *").rect();
    let point = |number: u8| {
        let rect = driver.node(&format!("Point {number}: *")).rect();
        let toward_edge = rect.height() * if rect.center().y > bar.center().y { 0.4 } else { -0.4 };
        (number.to_string(), rect.center() + vec2(0.0, toward_edge))
    };
    let off = driver.node("Borne off by Ann: *").rect().center();
    let others =
        [("bar".into(), bar.center() - vec2(0.0, bar.height() * 0.11)), ("off".into(), off)];
    (1..=24).map(point).chain(others).collect()
}

#[test]
fn the_pointer_plays_a_game_to_the_result() {
    let mut driver =
        Driver::opening(&saved_game("backgammon", &[], &["human", "level1"], "31: 8/5 6/5"));
    let at = places(&driver);
    play_to_the_result(&mut driver, "level7", "", |driver, turn| {
        while driver.can("Take back") {
            driver.click("Take back");
        }
        for (from, to) in turn.iter().filter_map(|step| step.split_once('/')) {
            driver.drag(at[from], at[to]);
        }
        driver.click("Play the turn");
    });
    assert!(driver.library()[0].result.is_some());
}

#[test]
fn the_persons_home_is_at_the_bottom_right_from_either_seat() {
    for (seats, roll) in [(["human", "level1"], "roll 3-1"), (["level1", "human"], "roll 1-3")] {
        let driver = Driver::opening(&saved_game("backgammon", &[], &seats, roll));
        let home = places(&driver)["1"] - places(&driver)["bar"];
        assert!(home.x > 0.0 && home.y > 0.0 && driver.has("Player *, Pips 167, Off 0"));
    }
}

#[test]
fn a_turn_is_a_draft_of_clicks_or_drags_that_can_be_taken_back() {
    let mut driver = table("1", "roll 6-4");
    let at = places(&driver);
    driver.drag(at["24"], at["14"]);
    assert!(driver.has("Your turn so far: 24/14") && driver.has("Player 1 Ann, Pips 157, *"));
    driver.click("Take back");
    assert!(driver.has("Point 24: 2 checkers of Ann") && !driver.can("Play the turn"));
    driver.drag(at["8"], at["2"]);
    driver.click_at(at["6"]);
    assert!(driver.saved_moves().is_empty());
    driver.click("Play the turn");
    assert_eq!(driver.saved_moves()[1..3], ["8/2", "6/2"]);
}

#[test]
fn a_forced_turn_is_filled_in() {
    let mut driver =
        table("1", "32: 24/21 24/22  55: 13/3* 13/8 8/3  66:  44: 8/4*(2) 13/9(2)  roll 6-5");
    assert!(driver.has("Your turn so far: bar/20") && driver.has("The turn is forced*"));
    driver.click("Play the turn");
    assert!(driver.saved_moves().contains(&"bar/20".into()));
}

#[test]
fn a_blot_says_how_many_rolls_hit_it() {
    let mut driver = table("1", "61: 13/7 24/23  roll 2-1");
    driver.hover_at(places(&driver)["18"]);
    assert!(driver.has("A blot: 17 of the 36 rolls can hit it."), "{:?}", driver.names("A blot*"));
}

#[test]
fn hints_speak_of_whole_turns_and_of_the_cube() {
    let mut driver = table("5", "roll 3-1");
    driver.click("Hint");
    driver.wait_for("Hint: move from 8 to 5 and from 6 to 5");
    assert!(driver.has("It makes your 5 point and leaves nothing to hit."));
    assert!(!driver.has("*plays roll*"));

    let mut driver = table("5", "31: 8/5 6/5");
    driver.click("Double to 2");
    driver.click("Hint");
    driver.wait_for("Hint: take");
    assert!(driver.has("It plays on: you win about *"));
    driver.click("Drop, and lose 1");
    assert!(driver.has("Last game: Bob wins the game, for 1 point."));
}

#[test]
fn a_pasted_match_opens_in_its_review_with_its_length_and_names() {
    let mut driver = Driver::brisk();
    driver.send(egui::Event::Paste(
        " 7 point match\n Game 1\n A : 0   B : 0\n  1) 31: 8/5 6/5".into(),
    ));
    driver.wait_for("A: PR 0.0 in 1 decision (checkers 0.0), luck +0.*");
    driver.click("Close the review");
    assert!(driver.has("Player 1 A, Pips 163, Off 0, Points 0 of 7"));
}

#[test]
fn a_draft_outlasts_a_look_back() {
    let mut driver = table("1", "31: 8/5 6/5 64: 24/14 64:");
    let at = places(&driver);
    driver.drag(at["24"], at["18"]);
    assert!(driver.can("Take back"));
    driver.click("Step back");
    assert!(!driver.can("Take back"));
    driver.click("Back to the game");
    assert!(driver.can("Take back"));
}

#[test]
fn a_click_plays_the_first_die_and_the_dice_can_be_swapped() {
    let mut driver = table("1", "roll 6-4");
    let at = places(&driver);
    driver.click_at(at["24"]);
    assert!(driver.has("Your turn so far: 24/18"));
    driver.click("Take back");
    driver.click("Die 1 of Ann");
    driver.click_at(at["24"]);
    driver.click_at(at["13"]);
    assert!(driver.has("Your turn so far: 24/20 13/7"));
    driver.click("Die 1 of Ann");
    assert!(driver.has("Ann 64: 24/20 13/7"), "{:?}", driver.names("Ann*"));
}

#[test]
fn one_click_makes_a_point_or_bears_off() {
    let mut driver = table("1", "roll 3-1");
    driver.click_at(places(&driver)["5"]);
    assert!(driver.has("Your turn so far: 8/5 6/5"));

    let mut driver = Driver::opening("XGID=-BBBBBB---------------b---:0:0:1:53:0:0:0:1:10");
    driver.click("Borne off by Player 1: *");
    assert!(driver.has("Your turn so far: 5/off 3/off"));
}

#[test]
fn the_tip_of_a_drag_names_the_move_that_it_makes() {
    let mut driver = table("1", "61: 13/7 8/7  21: 13/10  roll 6-5");
    let at = places(&driver);
    driver.carry(at["13"], at["7"]);
    assert!(driver.has("Let go to move 13/7") && !driver.has("Click to move*"));
}

#[test]
fn the_board_stays_mirrored() {
    let mut driver = table("1", "31: 8/5 6/5  21: 13/10  roll 6-5");
    driver.click("Game");
    driver.click("Mirror the board");
    let at = places(&driver);
    assert!(at["1"].x < at["bar"].x && at["off"].x < at["1"].x && at["1"].y > at["bar"].y);
    driver.drag(at["24"], at["13"]);
    assert!(driver.has("Your turn so far: 24/13"));
    let settings = std::fs::read_to_string(driver.home().join("settings.json")).unwrap();
    assert!(settings.contains(r#""backgammon": true"#), "{settings}");
}

#[test]
fn the_table_of_a_hint_has_the_numbers_of_the_cube() {
    let mut driver = table("0", "31: 8/5 6/5");
    driver.click("Hint");
    driver.wait_for("Hint: roll");
    assert!(driver.has("No double, take"));
    driver.click("Compare");
    for words in [
        "No double, take",
        "Double, take",
        "Double, pass",
        "+1.000",
        "Gammons",
        "Your equity: -0.*",
    ] {
        assert!(driver.has(words), "{words}");
    }
}

#[test]
fn money_play_goes_on_until_it_is_ended() {
    let mut driver = Driver::opening(&saved_game(
        "backgammon",
        &[("points", "0")],
        &["human", "level1"],
        "player 2 concedes 2; roll 3-1",
    ));
    driver.click("Game");
    driver.click("Resign, or end the session…");
    assert!(!driver.has("The whole match"));
    driver.click("An end to the session*");
    driver
        .wait_until("the result", |it| it.library().first().is_some_and(|it| it.result.is_some()));
    assert_eq!(driver.library()[0].result.as_ref().unwrap().winners, [1]);
}

#[test]
fn a_copy_has_the_form_that_its_name_calls_for() {
    let mut driver = table("5", "31: 8/5 6/5");
    for (name, start) in
        [("match.MAT", " 5 point match"), ("match.txt", "# game=backgammon"), ("match", "{")]
    {
        let path = driver.home().join(name);
        driver.click("Game");
        driver.click("Export as .mat…");
        driver.fill(&path.to_string_lossy());
        driver.click("Save");
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn a_match_that_is_cut_short_says_so_until_that_is_dismissed() {
    let mut driver =
        Driver::opening("3 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5  55: 24/19");
    driver.wait_for("Line 4: \"24/19\" is illegal, since the other player holds point 19; *");
    assert!(driver.can("Dismiss"));
}

#[test]
fn the_log_has_one_entry_for_a_roll_and_its_turn_in_a_match_too() {
    let driver = table("5", "31: 8/5 6/5  53: 24/21 13/8");
    assert!(
        driver.has("Bob 53: 24/21 13/8") && !driver.has("*rolls*"),
        "{:?}",
        driver.names("Bob*")
    );
}
