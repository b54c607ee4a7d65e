//! Games as players write them.

use parlour_game_core::ListFile;
use parlour_game_host::prelude::*;

use crate::{Backgammon, game};

fn written(game: &Timeline<Backgammon>) -> String {
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn whole_turns_are_read_as_their_steps() {
    assert_eq!(
        written(&game(1, "1) 31: 8/5 6/5   64: 24/14\n2) 33: 24/21(2) 13/10(2)")),
        "roll 3-1; 8/5; 6/5; roll 6-4; 24/18; 18/14; roll 3-3; 24/21; 24/21; 13/10; 13/10"
    );
    let entered = game(1, "62: 24/18 13/11  61: 13/7* 8/7  53: 13/8 25/22");
    assert!(written(&entered).ends_with("roll 5-3; bar/22; 13/8"));
}

#[test]
fn an_illegal_turn_is_refused_with_its_line_and_its_rule() {
    let list = ListFile::new("1) 31: 8/5 6/5\n2) 55: 24/19").unwrap();
    let error = list.play(&mut game(1, "")).unwrap_err().to_string();
    assert_eq!(error, r#"line 2: move 5 "24/19": the other player holds point 19"#);
}

#[test]
fn a_list_may_give_its_length_and_its_cube_actions() {
    let list = ListFile::new("3 point match\n1) 31: 8/5 6/5   Doubles => 2\n2) Drops").unwrap();
    assert_eq!(list.settings_for::<Backgammon>(), [("points".into(), "3".into())]);
    let mut played = game(3, "");
    list.play(&mut played).unwrap();
    assert_eq!(written(&played), "roll 3-1; 8/5; 6/5; double; drop");
}
