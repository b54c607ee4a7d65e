//! What every game's levels have in common.

use std::sync::Mutex;
use std::time::Duration;

use parlour_four_in_a_row::FourInARow;
use parlour_game_host::prelude::*;

use crate::{game, suggestion};

fn choices(moves: &str, level: usize) -> impl Iterator<Item = String> {
    let list = format!("# game=four-in-a-row\n{moves}");
    (0..40).map(move |seed| suggestion(&list, &format!("level{level}"), seed).mv)
}

#[test]
fn from_level_3_up_a_loss_in_one_is_stopped_and_a_win_in_one_is_taken() {
    for level in 3..=6 {
        assert!(choices("2 2 4 2 4 1 4", level).all(|mv| mv == "4"), "level {level}");
        assert!(choices("2 2 4 2 4 1 4 7", level).all(|mv| mv == "4"), "level {level}");
    }
}

#[test]
fn the_lowest_level_overlooks_a_threat_now_and_then() {
    let stopped = choices("2 2 4 2 4 1 4", 1).filter(|mv| mv == "4").count();
    assert!((5..35).contains(&stopped), "{stopped} of 40");
}

#[test]
fn each_level_gives_strong_more_work_and_a_longer_time_limit_than_the_one_below() {
    static GIVEN: Mutex<Vec<(Option<u64>, Option<Duration>)>> = Mutex::new(Vec::new());
    struct Spy;
    impl Agent<FourInARow> for Spy {
        fn choose(&mut self, turn: &Turn<'_, FourInARow>, _: &mut Rng) -> Choice<u8> {
            GIVEN.lock().unwrap().push((turn.budget.nodes, turn.budget.time));
            Choice::new(turn.moves[0])
        }
    }
    let past_the_opening = game::<FourInARow>("1 2 1 2 2 1 6 7 6 7 7 6");
    for level in 1..=8 {
        let bot = Ais::default().strong(|| Spy).bot(&format!("level{level}"), Rng::new(0));
        bot.unwrap().choose(&past_the_opening, &Cancel::default()).unwrap();
    }
    let (nodes, times): (Vec<_>, Vec<_>) = GIVEN.lock().unwrap().iter().copied().unzip();
    assert!(nodes[0].is_some() && nodes[..7].is_sorted_by(|a, b| a < b), "{nodes:?}");
    assert!(times[0].is_some() && times.is_sorted_by(|a, b| a < b), "{times:?}");
    assert_eq!((nodes[7], times[7]), (None, Some(Duration::from_secs(1))));
}
