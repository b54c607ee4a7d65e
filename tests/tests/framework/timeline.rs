//! History, luck, resignation and options.

use parlour_game_core::{About, Actor, Game, GameOption, Outcome, PlayerId, Rng, Setup, Timeline};
use parlour_irish_gauge::IrishGauge;
use parlour_quoridor::Quoridor;
use parlour_tests::{IRISH_AUCTIONS, IRISH_CUBES};

use crate::game;

#[test]
fn undo_keeps_moves_to_redo_until_another_is_played() {
    let mut played = game::<Quoridor>("e2 e8 e3");
    assert!(played.undo() && played.undo());
    assert_eq!(played.position(), game::<Quoridor>("e2").position());
    played.play_text("e8").unwrap();
    assert!(played.redo());
    assert_eq!(played.position(), game::<Quoridor>("e2 e8 e3").position());
    assert!(played.go_to(1));
    played.play_text("d9").unwrap();
    assert!(!played.redo() && !played.go_to(3));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut played = game::<Quoridor>("e2 e8");
    played.undo();
    assert!(played.play_text("a1").is_err());
    assert_eq!((played.ply(), played.recorded()), (1, 2));
}

#[test]
fn undo_cannot_reroll_luck() {
    let draws_after = |played: &mut Timeline<IrishGauge>, moves| {
        played.go_to(23);
        played.play_list(moves).unwrap();
        std::iter::from_fn(|| played.draw_chance()).collect::<Vec<_>>()
    };
    let mut played = game::<IrishGauge>(&format!("{IRISH_CUBES}{IRISH_AUCTIONS}"));
    let mut seen = std::collections::HashSet::new();
    for seed in 0..20 {
        played.reseed(seed);
        let first = draws_after(&mut played, "dividends");
        assert_eq!(first.len(), 3);
        assert_eq!(first, draws_after(&mut played, "track GSW G11; done; dividends"));
        seen.insert(first);
    }
    assert!(seen.len() > 5, "other seeds give other luck");
}

#[test]
fn chance_follows_its_weights() {
    // Three white cubes have gone to the cities, so the bag is uneven.
    let start = game::<IrishGauge>("draw white; draw white; draw white");
    let outcomes = start.position().moves();
    let weights: Vec<u32> = outcomes.iter().map(|&mv| start.position().chance_weight(mv)).collect();
    assert_eq!(weights, [1, 4, 4]);
    let draw = |seed| {
        let mut game = start.clone();
        game.reseed(seed);
        game.draw_chance().unwrap()
    };
    let drawn: Vec<_> = (0..9000).map(draw).collect();
    for (outcome, weight) in outcomes.iter().zip(weights) {
        let count = drawn.iter().filter(|&mv| mv == outcome).count() as u32;
        assert!(count.abs_diff(weight * 1000) < 150, "{outcome:?} came {count} times");
    }
    assert_eq!(Rng::new(5).pick_weighted(&[0], |weight| weight), None);
}

#[test]
fn resigning_ends_the_game_until_it_is_undone() {
    let mut played = game::<Quoridor>("e2");
    played.resign(PlayerId::FIRST).unwrap();
    assert_eq!(
        (played.actor(), played.outcome()),
        (Actor::Nobody, Some(Outcome::win(PlayerId::new(1), 2)))
    );
    assert_eq!(played.play_text("e8").unwrap_err().to_string(), "the game is over");
    assert!(played.undo());
    assert_eq!((played.ply(), played.outcome()), (1, None));
}

#[test]
fn a_bad_option_is_refused_with_what_would_do() {
    let refusal = |players, settings: &[(&str, &str)]| {
        Setup::of::<Quoridor>(players, settings).unwrap_err().to_string()
    };
    assert_eq!(refusal(5, &[]), "Quoridor is for 2 to 4 players, not 5");
    assert_eq!(refusal(2, &[("size", "8")]), r#"size must be 3, 5, 7, 9 or 11, not "8""#);
    assert_eq!(refusal(2, &[("fences", "-1")]), r#"fences must be 0 to 20, not "-1""#);
    assert_eq!(
        refusal(2, &[("walls", "3")]),
        r#"Quoridor has no option "walls"; it has size and fences"#
    );
}

#[test]
fn switches_and_choices_are_read_in_any_case() {
    let options =
        [GameOption::switch("wild", true), GameOption::choice("deck", &["small", "large"])];
    let resolve =
        |settings: &[(&str, &str)]| Setup::resolve(&About::new("x", "X"), &options, 2, settings);
    let (usual, set) =
        (resolve(&[]).unwrap(), resolve(&[("Wild", "OFF"), ("deck", "Large")]).unwrap());
    assert_eq!((usual.switch("wild"), usual.choice("deck")), (true, "small"));
    assert_eq!((set.switch("wild"), set.choice("deck")), (false, "large"));
    assert!(resolve(&[("wild", "maybe")]).is_err() && resolve(&[("deck", "huge")]).is_err());
}

#[test]
fn an_outcome_can_be_a_draw_a_shared_win_or_a_loss_for_all() {
    let headline = |outcome: Outcome| outcome.headline(&Default::default());
    assert_eq!(headline(Outcome::draw(2)), "A draw");
    assert_eq!(
        headline(Outcome::forfeit(PlayerId::FIRST, 3)),
        "Player 2 and Player 3 share the win"
    );
    assert_eq!(headline(Outcome::shared(Default::default(), 1)), "Nobody wins");
    assert_eq!(game::<Quoridor>("").position().outcome(), None);
}

#[test]
fn what_was_seen_shows_nothing_later_and_outlives_a_change_of_history() {
    let mut long = game::<Quoridor>("e2 e8 e3");
    let (seen, copy) = (long.seen_at(1, None), long.clone());
    long.go_to(0);
    long.play_list("d1").unwrap();
    assert_eq!(seen, game::<Quoridor>("e2").seen_by(None));
    assert_eq!(format!("{seen:?}"), format!("{:?}", game::<Quoridor>("e2").seen_by(None)));
    assert_eq!(copy.seen_by(None), game::<Quoridor>("e2 e8 e3").seen_by(None));
}
