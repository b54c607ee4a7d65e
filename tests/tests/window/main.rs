//! The real launcher, driven through egui_kittest. No display is needed.

mod authoring;
mod backgammon;
mod chicago_express;
mod coaching;
mod crashes;
mod engines;
mod feel;
mod gestures;
mod guide;
mod hearts;
mod history;
mod home;
mod irish_gauge;
mod keeping;
mod keyboard;
mod layout;
mod leaving;
mod liars_dice;
mod log;
mod moments;
mod page;
mod phones;
mod progress;
mod quoridor;
mod record;
mod resigning;
mod review;
mod safety;
mod seating;
mod sides;
mod sound;
mod transfer;

use egui::Key;
use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_runner::Coach;
use parlour_tests::{Driver, IRISH_AUCTIONS, IRISH_CUBES, registry, saved_game};

const PEOPLE: [&str; 3] = ["human"; 3];

/// Ann and Bob at the usual Quoridor board.
fn quoridor(moves: &str) -> Driver {
    Driver::opening(&saved_game("quoridor", &[], &PEOPLE[..2], moves))
}

/// Ann against level 1, one step from winning on a small board.
fn nearly_won() -> String {
    saved_game("quoridor", &[("size", "3"), ("fences", "0")], &["human", "level1"], "a1 c3 a2 b3")
}

/// A brisk launch with these saved games in the library.
fn with_library(games: &[&str]) -> Driver {
    let driver = Driver::brisk();
    std::fs::create_dir(driver.home().join("games")).unwrap();
    for (number, game) in games.iter().enumerate() {
        std::fs::write(driver.home().join(format!("games/{number}.json")), game).unwrap();
    }
    driver.relaunch()
}

/// Ann (CBSC, GSW), Bob (WLW, MGW) and Cat (BCD) after the opening auction and `moves`.
fn irish_gauge(moves: &str) -> String {
    saved_game("irish-gauge", &[], &PEOPLE, &format!("{IRISH_CUBES}{IRISH_AUCTIONS}{moves}"))
}

/// Plays the person's turns to the end: `ai` decides each, and `enter` makes it in the window.
fn play_to_the_result(
    driver: &mut Driver,
    ai: &str,
    first_turn: &str,
    enter: impl Fn(&mut Driver, &[String]),
) {
    loop {
        driver.wait_until("a turn or the end", |driver| {
            driver.has("Your turn, *") || driver.has("See the table")
        });
        if driver.has("See the table") {
            return;
        }
        // Nothing is saved before the person's first move.
        let turn = driver.library().pop().map_or(vec![first_turn.into()], |saved| {
            let game = registry().open(&saved).unwrap();
            let mut computer = ai
                .parse::<AiSpec>()
                .unwrap()
                .computer(&*game, game.actor().player().unwrap())
                .unwrap();
            computer.suggest_turn(&*game, &Cancel::default()).unwrap().line
        });
        let before = driver.saved_moves().len();
        enter(driver, &turn);
        assert!(
            driver.saved_moves()[before..].join(";").contains(&turn.join(";")),
            "{turn:?} was not played, but {:?}",
            &driver.saved_moves()[before..]
        );
    }
}

fn type_move(driver: &mut Driver, text: &str) {
    driver.press(Key::M);
    driver.fill(text);
    driver.press(Key::Enter);
    driver.press(Key::Escape);
}
