//! The set-up form, and people and computers sharing a table.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use parlour_game_ai::{Agent, Ais, Choice, Turn};
use parlour_game_core::Rng;
use parlour_game_host::{Entry, Registry};
use parlour_tests::{Driver, HighCard, HighCardMove, HighCardView, saved_game};

fn seat(driver: &mut Driver, number: usize, who: &str) {
    driver.click(&format!("Who sits in seat {number}"));
    driver.click(who);
}

#[test]
fn the_form_is_made_from_the_games_options_and_is_remembered() {
    let mut driver = Driver::brisk();
    assert!(driver.has("A game of Quoridor") && driver.has("A game of Irish Gauge"));
    driver.click("Play Quoridor");
    driver.click("Raise players");
    driver.click("Lower size");
    seat(&mut driver, 2, "Human");
    seat(&mut driver, 3, "Level 5, *");
    driver.click("Name in seat 2");
    driver.fill("Zoë <b>");
    driver.click("Start the game");
    driver.click("Square d2");
    assert!(driver.has("Zoë <b> to move"));

    let saved = driver.library().pop().unwrap();
    assert_eq!(serde_json::to_string(&saved.options).unwrap(), r#"{"fences":5,"size":7}"#);
    let seats: Vec<_> = saved.seats.iter().map(|seat| (&*seat.name, seat.ai.as_deref())).collect();
    assert_eq!(seats, [("Guest", None), ("Zoë <b>", None), ("Badger", Some("level5"))]);

    let mut driver = driver.relaunch();
    driver.click("Play Quoridor");
    driver.click("Start the game");
    assert!(driver.has("Player 2 Zoë <b>, Goal file g, *"));
}

#[test]
fn shuffled_seats_put_the_person_in_different_places() {
    let mut driver = Driver::brisk();
    let mut places = std::collections::HashSet::new();
    for _ in 0..40 {
        driver.click("Play Irish Gauge");
        driver.click("Start the game");
        let rows = driver.names("Player *, Cash *");
        places.extend(rows.iter().position(|row| row.starts_with("Player Guest")));
        if places.len() > 1 {
            return;
        }
        driver.click("‹ Games");
    }
    panic!("always {places:?}");
}

#[test]
fn computers_play_a_whole_game_with_nobody_seated() {
    let mut driver = Driver::brisk();
    driver.click("Play Quoridor");
    seat(&mut driver, 1, "Classic, *");
    driver.click("Start the game");
    driver.wait_for("See the table");
    assert!(driver.library()[0].result.is_some() && !driver.can("Undo"));
}

fn high_card_against<A: Agent<HighCard> + 'static>(agent: fn() -> A) -> Driver {
    let registry = Registry::new().with(Entry::new::<HighCardView>(Ais::default().classic(agent)));
    let game = saved_game("high-card", &[], &["classic", "human"], "deal 1; deal 2");
    Driver::launch(registry, r#"{"pace": "instant"}"#, Some(&game))
}

#[test]
fn the_computer_thinks_off_the_window_says_so_and_stops_when_the_player_leaves() {
    static THINKING: AtomicUsize = AtomicUsize::new(0);
    struct Endless;
    impl Agent<HighCard> for Endless {
        fn choose(&mut self, turn: &Turn<'_, HighCard>, _: &mut Rng) -> Choice<HighCardMove> {
            THINKING.fetch_add(1, Ordering::SeqCst);
            while !turn.budget.cancel.is_cancelled() {
                std::thread::sleep(Duration::from_millis(1));
            }
            THINKING.fetch_sub(1, Ordering::SeqCst);
            Choice::new(turn.moves[0])
        }
    }
    let mut driver = high_card_against(|| Endless);
    driver.wait_until("thinking", |driver| {
        THINKING.load(Ordering::SeqCst) == 1 && driver.has("Ann is thinking*")
    });
    driver.click("‹ Games");
    driver.wait_until("the end of thinking", |_| THINKING.load(Ordering::SeqCst) == 0);
    assert!(driver.has("Start a game") && driver.library().is_empty());
}

#[test]
fn a_computer_that_crashes_does_not_take_the_game_with_it() {
    struct Crashing;
    impl Agent<HighCard> for Crashing {
        fn choose(&mut self, _: &Turn<'_, HighCard>, _: &mut Rng) -> Choice<HighCardMove> {
            panic!("on purpose")
        }
    }
    let mut driver = high_card_against(|| Crashing);
    driver.wait_for("The computer player crashed: on purpose");
    driver.click("Seat level 8 instead");
    driver.wait_for("Your turn, Bob");
}

#[test]
fn a_seat_whose_computer_does_not_exist_is_named() {
    let mut driver = Driver::opening(&saved_game("quoridor", &[], &["clever", "human"], ""));
    driver.wait_for("AI \"clever\": Quoridor has no such AI; *");
    assert!(driver.can("Seat level 8 instead"));
}

#[test]
fn people_who_share_the_laptop_do_not_see_each_others_secrets() {
    let mut driver =
        Driver::opening(&saved_game("high-card", &[], &["human", "human"], "deal 1; deal 4"));
    let cards = |driver: &Driver| driver.text_in(driver.node("Board").rect()).join(", ");
    assert_eq!(cards(&driver), "Ann, Bob");
    driver.click("I am Ann");
    assert_eq!(cards(&driver), "1, Ann, Bob");
    driver.click("Keep");
    assert!(
        cards(&driver) == "Ann, Bob"
            && driver.has("Pass the laptop to Bob")
            && !driver.has("Deal 1")
    );
    driver.click("I am Bob");
    assert!(cards(&driver) == "Ann, 4, Bob" && driver.has("Ann: ?"));
    assert_eq!(driver.copy(), "# game=high-card players=2\ndeal ?; deal 4\n?\n");
}

#[test]
fn computers_have_names_and_the_person_keeps_theirs_in_every_game() {
    let mut driver = Driver::brisk();
    driver.click("Play Quoridor");
    assert!(driver.has("A game of Quoridor"));
    driver.click("Name in seat 1");
    driver.fill("Ann");
    driver.click("Start the game");
    let mut driver = driver.relaunch();
    driver.click("Play Irish Gauge");
    driver.click("Start the game");
    driver.wait_for("Your turn, Ann");
    let mut players = driver.names("Player *, Shares*");
    players.retain(|row| !row.starts_with("Player Player"));
    assert!(players.len() == 4 && driver.has("Player Frog*"), "{players:?}");
}

#[test]
fn escape_closes_a_drop_down_and_leaves_the_form_open() {
    let mut driver = Driver::brisk();
    driver.click("Play Quoridor");
    driver.click("Who sits in seat 2");
    driver.press(egui::Key::Escape);
    assert!(driver.has("Start the game") && !driver.has("Level 8, *"));
    driver.press(egui::Key::Escape);
    assert!(!driver.has("Start the game"));
}

#[test]
fn a_name_follows_its_person_from_seat_to_seat() {
    let orders = [[(1, "Level 3, *"), (2, "Human")], [(2, "Human"), (1, "Level 3, *")]];
    for changes in orders {
        let settings = r#"{"name": "Tom", "pace": "instant"}"#;
        let mut driver = Driver::launch(parlour_tests::registry(), settings, None);
        driver.click("Play Four in a Row");
        changes.into_iter().for_each(|(number, who)| seat(&mut driver, number, who));
        driver.click("Start the game");
        driver.wait_for("Your turn, *");
        assert!(driver.has("Your turn, Tom") && driver.has("*Frog*"));

        // A guest who takes the first seat does not take the name.
        let mut driver = driver.relaunch();
        driver.click("Play Four in a Row");
        seat(&mut driver, 1, "Human");
        driver.click("Name in seat 1");
        driver.fill("Sue");
        driver.click("Start the game");
        assert!(driver.has("Sue to move"));
        driver.click("‹ Games");
        driver.click("Play Quoridor");
        driver.click("Start the game");
        assert!(driver.has("Your turn, Tom"));
    }
}
