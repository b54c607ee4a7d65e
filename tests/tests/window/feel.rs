//! Motion, pace, themes, scale, and an idle window.

use egui::{Key, vec2};
use parlour_tests::{Driver, registry, saved_game};

use crate::{PEOPLE, irish_gauge, quoridor, type_move};

fn launch(settings: &str, game: &str) -> Driver {
    let mut driver = Driver::launch(registry(), settings, Some(game));
    driver.settle();
    driver
}

#[test]
fn pawns_slide_and_fences_drop_unless_motion_is_reduced() {
    for (settings, moves) in [("{}", true), (r#"{"reduced_motion": true}"#, false)] {
        let mut driver = launch(settings, &saved_game("quoridor", &[], &PEOPLE[..2], ""));
        driver.click("Square e2");
        let on_the_way = driver.node("Pawn 1 on e2").rect();
        driver.click("Groove e5h");
        let in_the_air = driver.node("Fence e5h").rect();
        driver.harness.run();
        assert_eq!(on_the_way.center().y > driver.node("Square e2").rect().center().y + 1.0, moves);
        assert_eq!(in_the_air.width() > driver.node("Fence e5h").rect().width() + 1.0, moves);
    }
}

#[test]
fn a_new_piece_travels_from_where_its_view_says_that_it_came() {
    let mut driver = launch("{}", &saved_game("four-in-a-row", &[], &PEOPLE[..2], ""));
    let hole = driver.node("Column 4, row 1: empty").rect();
    driver.press_pointer(hole.center());
    let mut highest = hole.top();
    for _ in 0..20 {
        driver.step();
        if driver.has("Column 4, row 1: Ann") {
            highest = highest.min(driver.node("Column 4, row 1: Ann").rect().top());
        }
    }
    assert!(highest < hole.top() - 3.0 * hole.height(), "{highest} {hole}");
}

#[test]
fn a_payout_counts_up() {
    let before =
        irish_gauge("track GSW G11; track GSW F11; done; dividends; draw white; draw white");
    let mut driver = launch("{}", &before);
    let mut shown = Vec::new();
    for _ in 0..60 {
        driver.step();
        shown.push(driver.text_in(driver.node("Player Ann, *").rect()).pop().unwrap());
    }
    shown.dedup();
    assert!(shown.ends_with(&["£23", "£24", "£25", "£26"].map(String::from)), "{shown:?}");
}

#[test]
fn the_last_move_is_marked() {
    let driver = quoridor("e2");
    let colour = |square| driver.colour_at(driver.node(square).rect().center() + vec2(18.0, 17.0));
    assert!(
        colour("Square e1") != colour("Square d1") && colour("Square e2") != colour("Square d2")
    );
    assert_eq!(colour("Square f2"), colour("Square d2"));
}

#[test]
fn computers_turns_are_paced_by_the_setting_and_can_be_skipped() {
    let frames_for_two_moves = |settings, is_skipped| {
        let mut driver =
            launch(settings, &saved_game("quoridor", &[], &["human", "classic", "classic"], ""));
        driver.click("Square e2");
        if is_skipped {
            driver.press(Key::Space);
        }
        // Frames spent waiting for a thread are not counted, since their number is chance.
        let mut frames = 0;
        while driver.saved_moves().len() < 3 {
            std::thread::sleep(std::time::Duration::from_millis(5));
            frames += usize::from(!driver.has("* is thinking*"));
            driver.step();
        }
        frames
    };
    let slow = frames_for_two_moves(r#"{"pace": "slow"}"#, false);
    assert!(slow > 20 && frames_for_two_moves(r#"{"pace": "fast"}"#, false) <= 14, "{slow}");
    assert!(frames_for_two_moves(r#"{"pace": "slow"}"#, true) <= 2);
}

#[test]
fn the_theme_and_the_scale_are_remembered() {
    let look = |driver: &Driver| (driver.harness.ctx.theme(), driver.harness.ctx.zoom_factor());
    let mut driver = Driver::brisk();
    driver.click("Settings");
    driver.click("Light");
    driver.click("125%");
    assert_eq!(look(&driver), (egui::Theme::Light, 1.25));
    let mut driver = driver.relaunch();
    assert_eq!(look(&driver), (egui::Theme::Light, 1.25));
    driver.press_with(egui::Modifiers::COMMAND, Key::Num0);
    driver.click("Settings");
    driver.click("Dark");
    assert_eq!(look(&driver.relaunch()), (egui::Theme::Dark, 1.0));
}

#[test]
fn the_sample_settings_of_each_format_open_whole() {
    for sample in [
        include_str!("../../fixtures/format-1/settings.json"),
        include_str!("../../fixtures/format-1/settings-with-sound-and-puzzles.json"),
        include_str!("../../fixtures/format-3/settings.json"),
    ] {
        let mut driver = Driver::launch(registry(), sample, None);
        let read = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let mut expected = read(sample);
        expected["theme"] = "dark".into();
        driver.click("Settings");
        driver.click("Dark");
        let written = std::fs::read_to_string(driver.home().join("settings.json")).unwrap();
        assert!(has_all_of(&read(&written), &expected), "{written}");
    }
}

/// Later versions may have added fields.
fn has_all_of(written: &serde_json::Value, sample: &serde_json::Value) -> bool {
    match sample.as_object() {
        Some(fields) => fields
            .iter()
            .all(|(key, value)| written.get(key).is_some_and(|it| has_all_of(it, value))),
        None => written == sample,
    }
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let mut table = launch("{}", &irish_gauge(""));
    type_move(&mut table, "track GSW G11; done");
    table.hover("GSW locomotive on G11");
    table.press(Key::M);
    for driver in [&mut Driver::brisk(), &mut table] {
        driver.harness.run_steps(40);
        assert_eq!(
            driver.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay,
            std::time::Duration::MAX
        );
    }
}
