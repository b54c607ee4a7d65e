//! Levels, hints, analysis and the rules.

use egui::{Event, Key, vec2};
use parlour_game_host::prelude::{Agent, Ais, Choice, Entry, Outcome, Registry, Rng, Turn};
use parlour_tests::{Driver, HighCard, HighCardMove, HighCardView, saved_game};

use crate::{irish_gauge, quoridor};

pub(crate) fn is_advised(driver: &Driver, at: egui::Pos2) -> bool {
    let [red, green, blue] = driver.colour_at(at);
    red < 60 && green > 150 && blue > 130
}

#[test]
fn eight_levels_are_offered() {
    let mut driver = Driver::brisk();
    driver.click("Play Irish Gauge");
    driver.click("Who sits in seat 2");
    assert!((1..=8).all(|level| driver.has(&format!("Level {level}, *"))));
}

#[test]
fn a_hint_is_drawn_on_the_board_with_a_chance_and_a_reason() {
    // Bob is about to win, and one fence both stops that and leaves Ann ahead.
    let mut driver =
        quoridor("e2 e8 e3 e7 e4 e6 f4 e5 f5 e4 f6 e3 f7 e2 d1v e3 f8 e2 g8 a1h g7 a3h");
    driver.click("Hint");
    driver.wait_for("Hint: *fence*e1h");
    assert!(driver.has("Your chance of winning: about *%"));
    driver.settle();
    let groove = driver.node("Groove e1h").rect().center() + vec2(0.3, 1.7);
    assert!(is_advised(&driver, groove) && driver.library()[0].hints_used);
    driver.click("Play it");
    assert!(driver.has("Fence e1h") && !driver.has("Hint: *"));
}

#[test]
fn a_hint_in_irish_gauge_is_a_whole_turn() {
    let mut driver = Driver::opening(&irish_gauge(
        "track GSW G11; track GSW F11; done; track WLW K3; done; track BCD C11; done",
    ));
    driver.press(Key::H);
    driver.wait_for("Hint: *");
    assert!(driver.has("Compare") && driver.has("Your chance of winning: about *%"));
    driver.click("Play it");
    assert!(!driver.has("Ann to move"));
}

#[test]
fn analysis_moves_for_every_side_and_shows_the_best_moves_as_it_thinks() {
    let mut driver = Driver::brisk();
    driver.send(Event::Paste("e2 e8".into()));
    driver.wait_until("three moves", |driver| driver.names("* *%").len() == 3);
    let thought = driver.names("Thinking: *");
    driver.wait_until("more thought", |driver| driver.names("Thinking: *") != thought);
    driver.click("Square e3");
    driver.click("Square e7");
    driver.press(Key::ArrowLeft);
    driver.click("Square d8");
    driver.wait_for("Best turns, with Player 1's chance of winning:");
    assert!(driver.copy().ends_with("e2\ne8\ne3\nd8\n") && driver.library().is_empty());

    driver.click("Play from here against AI…");
    driver.click("Start the game");
    driver.click("Square e4");
    driver.wait_until("a reply", |driver| driver.saved_moves().len() == 6);
}

#[test]
fn analysing_an_unfinished_game_counts_as_a_hint_and_leaves_it_as_it_was() {
    let mut driver = quoridor("e2");
    driver.click("Square e8");
    driver.click("Game");
    driver.click("Analyse this position");
    driver.click("Square e3");
    assert!(
        driver.has("analysis")
            && driver.library()[0].hints_used
            && driver.saved_moves() == ["e2", "e8"]
    );
    driver.click("‹ Your game");
    driver.click("Square d2");
    assert_eq!((driver.saved_moves().len(), driver.library().len()), (3, 1));
}

#[test]
fn pointing_at_a_candidate_draws_it_alone_and_choosing_it_plays_it() {
    let game = saved_game(
        "quoridor",
        &[("size", "5"), ("fences", "0")],
        &["human"; 2],
        "b1 d5 b2 d4 b3 d3",
    );
    let mut driver = Driver::opening(&game);
    driver.click("Hint");
    driver.click("Compare");
    let other = driver.names("Step to * 0%").remove(0);
    let square = &other["Step to ".len()..][..2];
    let drawn = |driver: &Driver| {
        let pawn = driver.node("Square b3").rect().center();
        ["b4", square].map(|it| {
            is_advised(driver, pawn.lerp(driver.node(&format!("Square {it}")).rect().center(), 0.8))
        })
    };
    assert_eq!(drawn(&driver), [true, false]);
    driver.hover(&other);
    assert_eq!(drawn(&driver), [false, true]);
    driver.click(&other);
    driver.click("Play it");
    assert_eq!(driver.saved_moves()[6], square);
}

#[test]
fn the_rules_are_one_key_away_and_a_line_says_what_can_be_done() {
    for (mut driver, prompt, diagram) in [
        (
            quoridor(""),
            "Click a square next to your pawn to move, or a groove *",
            "Diagram: Jumping",
        ),
        (Driver::opening(&irish_gauge("")), "Action phase: *", "Diagram: Action: lay track"),
    ] {
        assert!(driver.has(prompt));
        driver.press(Key::F1);
        assert!(driver.has("The aim") && driver.has(diagram));
        driver.press(Key::Escape);
        assert!(!driver.has("The aim"));
    }
}

#[test]
fn a_hint_that_is_proven_says_so_and_gives_no_chance() {
    struct Sure;
    impl Agent<HighCard> for Sure {
        fn choose(&mut self, turn: &Turn<'_, HighCard>, _: &mut Rng) -> Choice<HighCardMove> {
            Choice::new(turn.moves[0])
                .worth(Outcome::forfeit(turn.player, 2).payoffs())
                .proven_within(2)
        }
    }
    let registry = Registry::new().with(Entry::new::<HighCardView>(Ais::default().strong(|| Sure)));
    let game = saved_game("high-card", &[], &["human", "random"], "deal 1; deal 2");
    let mut driver = Driver::launch(registry, "{}", Some(&game));
    driver.click("Hint");
    driver.wait_for("With best play, this is a certain loss within 2 moves.");
    assert!(!driver.has("Your chance of winning*"));
}

#[test]
fn figures_show_the_best_track_and_the_payouts_and_count_as_a_hint() {
    assert!(!quoridor("e2").has("Figures"));
    let mut driver = Driver::opening(&irish_gauge("track GSW G11; track GSW F11; done"));
    assert!(!driver.has("Best track: *"));
    driver.click("Figures");
    driver.wait_for("Best track: * to *. It *.");
    assert!(driver.has("Dividends now*"));
    assert!(driver.library()[0].hints_used);
    driver.press(Key::F);
    assert!(!driver.has("Best track: *"));
}

#[test]
fn a_hint_in_an_auction_says_what_the_share_should_earn() {
    let game = saved_game("irish-gauge", &[], &crate::PEOPLE, parlour_tests::IRISH_CUBES);
    let mut driver = Driver::opening(&game);
    driver.click("Hint");
    driver.wait_for("Hint: *");
    assert!(driver.has("This share should earn about £* by the end, and scores its printed £7."));
}

#[test]
fn figures_suggest_no_locomotives_and_no_track_on_the_turns_of_others() {
    let game = |seats: &[&str]| {
        let moves = format!("{}{}", parlour_tests::IRISH_CUBES, parlour_tests::IRISH_AUCTIONS);
        saved_game("irish-gauge", &[], seats, &moves)
    };
    let mut driver = Driver::opening(&game(&["human", "level1", "level1"]));
    let pieces = driver.names("* locomotive *");
    driver.click("Figures");
    driver.wait_for("Best track: *");
    assert_eq!(driver.names("* locomotive *"), pieces);
    // An engine that is missing keeps the turn.
    let mut driver = Driver::opening(&game(&["engine:gone", "human", "level1"]));
    driver.click("Figures");
    driver.wait_for("Dividends now*");
    assert!(!driver.has("Best track: *"));
}
