//! Money play, and the Jacoby rule.

use parlour_game_host::prelude::*;

use crate::{Backgammon, Move, game};

fn at(xgid: &str) -> Timeline<Backgammon> {
    let (players, settings) = Backgammon::setup_in(xgid).unwrap();
    let setup =
        Setup::resolve(&Backgammon::about(), &Backgammon::options(), players, &settings).unwrap();
    Timeline::new(setup.starting_at::<Backgammon>(xgid).unwrap(), 0)
}

#[test]
fn no_score_ends_it_and_there_is_no_crawford_game() {
    let mut session = game(0, &"31: 8/5 6/5; double; drop;".repeat(30));
    assert_eq!(
        (session.position().scores().unwrap().values(), session.outcome()),
        (&[0, 30][..], None)
    );
    session.play_list("31: 8/5 6/5; player 2 ends").unwrap();
    assert_eq!(session.outcome(), Some(Outcome::win(PlayerId::new(1), 2)));
    assert_eq!(game(0, "player 1 ends").outcome(), Some(Outcome::draw(2)));
    assert!(game(5, "").play_list("player 1 ends").is_err());
}

#[test]
fn a_gammon_counts_under_the_jacoby_rule_only_once_the_cube_is_turned() {
    let points = |cube: &str, rule: u8| {
        let mut game = at(&format!("XGID=-A-----------o------------:{cube}:1:21:0:0:{rule}:0:10"));
        game.play_list("1/off").unwrap();
        game.position().scores().unwrap().values()[0]
    };
    assert_eq!(
        [points("0:0", 0), points("0:0", 1), points("0:0", 3), points("1:1", 1)],
        [2, 1, 1, 4]
    );
}

#[test]
fn the_cube_can_be_turned_up_to_its_limit() {
    let may_double = |exponent: u8| {
        let game = at(&format!("XGID=-b----E-C---eE---c-e----B-:{exponent}:1:1:00:0:0:0:0:10"));
        game.position().moves().contains(&Move::Double)
    };
    assert_eq!([4, 9, 10].map(may_double), [true, true, false]);
}
