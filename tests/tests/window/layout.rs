//! The board stays where it is, whatever the panel and the history say.

use std::time::Instant;

use egui::{Rect, Vec2, vec2};
use parlour_game_core::saved::SavedGame;
use parlour_game_host::{Entry, Registry};
use parlour_quoridor::Quoridor;
use parlour_tests::{Driver, PATIENCE, registry, saved_game};

/// Sizes in points, with the scale in percent.
const WINDOWS: [(Vec2, u16); 4] = [
    (vec2(1280.0, 720.0), 100),
    (vec2(800.0, 560.0), 100),
    (vec2(2400.0, 1350.0), 80),
    (vec2(853.0, 480.0), 150),
];

/// The widest name that can be shown.
const LONG_NAME: &str = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

/// Has a person play one legal move after another against computers, and looks at every frame.
fn assert_steady(games: &Registry, saved: &str, (size, scale): (Vec2, u16)) {
    let settings =
        format!(r#"{{"pace": "fast", "reduced_motion": true, "scale_percent": {scale}}}"#);
    let mut driver = Driver::launch(games.clone(), &settings, None);
    driver.harness.set_size(size);
    driver.send(egui::Event::Paste(saved.replace("Bob", LONG_NAME)));
    driver.wait_for("Board");
    let places = |driver: &Driver| -> [Rect; 2] {
        ["Board", "Step back"].map(|name| driver.node(name).rect())
    };
    let (first, id) = (places(&driver), SavedGame::from_json(saved).unwrap().game);
    let mut has_seen_computers = false;
    let start = Instant::now();
    while !driver.has("Rematch") {
        assert!(start.elapsed() < PATIENCE, "{id} never ended: {:?}", driver.names("*"));
        let first_legal_move = || {
            let saved = driver.library().pop().unwrap_or(SavedGame::from_json(saved).unwrap());
            games.open(&saved).unwrap().position().legal_moves().into_iter().next()
        };
        if driver.has("Continue") {
            driver.press_pointer(driver.node("Continue").rect().center());
        } else if let Some(mv) = driver.has("Your turn, *").then(first_legal_move).flatten() {
            driver.node("Type a move").focus();
            driver.harness.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
            driver.node("Type a move").type_text(&mv);
            driver.harness.key_press(egui::Key::Enter);
        }
        driver.step();
        has_seen_computers |= driver.has("Skip ahead");
        assert_eq!(places(&driver), first, "{id} in {size} at {scale}%: {:?}", driver.names("*"));
    }
    assert!(has_seen_computers, "{id}");
}

fn assert_steady_in_every_window(games: &Registry, saved: &str) {
    WINDOWS.into_iter().for_each(|window| assert_steady(games, saved, window));
}

#[test]
fn the_board_stays_put_through_a_game_of_four_in_a_row() {
    let saved = saved_game("four-in-a-row", &[], &["human", "level2"], "");
    assert_steady_in_every_window(&registry(), &saved);
}

#[test]
fn the_board_stays_put_through_a_game_of_quoridor_in_its_own_view_and_as_text() {
    let saved = saved_game("quoridor", &[("size", "5")], &["human", "level5"], "");
    assert_steady_in_every_window(&registry(), &saved);
    assert_steady_in_every_window(&Registry::new().with(Entry::from_rules::<Quoridor>()), &saved);
}

#[test]
fn the_board_stays_put_through_a_game_of_liars_dice() {
    let saved = saved_game(
        "liars-dice",
        &[("dice", "2")],
        &["human", "level1", "level1"],
        "roll 1; roll 2; roll 3; roll 4; roll 5; roll 6",
    );
    assert_steady_in_every_window(&registry(), &saved);
}

#[test]
fn the_board_stays_put_through_a_game_of_irish_gauge() {
    let saved = saved_game(
        "irish-gauge",
        &[],
        &["human", "classic", "classic"],
        parlour_tests::IRISH_CUBES,
    );
    assert_steady_in_every_window(&registry(), &saved);
}

#[test]
fn the_board_stays_put_through_a_game_of_chicago_express() {
    let saved = saved_game("chicago-express", &[], &["human", "classic", "classic"], "");
    assert_steady(&registry(), &saved, WINDOWS[0]);
}

#[test]
fn the_board_stays_put_through_a_match_of_backgammon() {
    let saved = saved_game("backgammon", &[("points", "3")], &["human", "level5"], "roll 3-1");
    assert_steady(&registry(), &saved, WINDOWS[1]);
}

#[test]
fn a_hint_in_a_small_window_leaves_cash_and_shares_in_sight() {
    let mut driver = Driver::opening(&crate::irish_gauge(""));
    driver.harness.set_size(vec2(1024.0, 640.0));
    driver.settle();
    let rows =
        |driver: &Driver| ["Player Ann, *", "Player Cat, *"].map(|it| driver.node(it).rect());
    let before = rows(&driver);
    driver.click("Hint");
    driver.wait_for("Play it");
    let hint = driver.node("Hint: *").rect().union(driver.node("Play it").rect());
    assert_eq!(rows(&driver), before);
    assert!(before.iter().all(|row| row.bottom() + 16.0 < hint.top()));
}

#[test]
fn the_title_gives_way_to_the_buttons_at_twice_the_size() {
    let game = crate::irish_gauge("");
    let mut driver = Driver::launch(registry(), r#"{"scale_percent": 200}"#, Some(&game));
    for width in [640.0, 700.0, 760.0] {
        driver.harness.set_size(vec2(width, 360.0));
        driver.settle();
        let undo = driver.node("Undo").rect();
        assert!(driver.node("‹ Games").rect().right() <= undo.left());
        assert!(
            !driver.has("Irish Gauge") || driver.node("Irish Gauge").rect().right() <= undo.left()
        );
    }
}
