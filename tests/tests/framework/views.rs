//! Every view, at every point of random games: nothing that can be pointed at misbehaves.

use parlour_game_ai::Cancel;
use parlour_game_core::{Names, PlayerId, Rng};
use parlour_game_host::internal::{Stage, Table, Token};
use parlour_game_view::render::Block;
use parlour_game_view::{Control, Panel};
use parlour_tests::registry;

fn panel_tokens(panel: &Panel<Token>, tokens: &mut Vec<Token>) {
    for block in panel.blocks() {
        match block {
            Block::Card(inside, _) => panel_tokens(inside, tokens),
            Block::Table(_, rows) => tokens.extend(rows.iter().filter_map(|row| row.entity)),
            Block::Controls(controls) => {
                tokens.extend(controls.iter().filter_map(|control| {
                    if let Control::Button(button) = control { Some(button.entity) } else { None }
                }));
            }
            _ => {}
        }
    }
}

/// A button half of the time, since there are so few of them beside the board's entities.
fn any_token(table: &dyn Table, rng: &mut Rng) -> Token {
    let (mut in_panel, mut on_board) = (Vec::new(), Vec::new());
    panel_tokens(table.panel(), &mut in_panel);
    for scene in [table.backdrop(), table.scene()] {
        scene.for_each_entity(&mut |token, _| on_board.push(token));
    }
    let (first, second) =
        if rng.below(2) == 0 { (in_panel, on_board) } else { (on_board, in_panel) };
    rng.pick(&first).or(rng.pick(&second)).unwrap()
}

#[test]
fn random_clicks_make_only_legal_moves_and_every_turn_can_be_explained() {
    let mut rng = Rng::new(9);
    for entry in crate::finished_games() {
        for players in entry.about().players.clone() {
            let mut game = entry.start(entry.setup(players, &[]).unwrap(), rng.next_u64());
            let (mut table, mut computer) =
                (game.table(), game.computer(&"level1".parse().unwrap(), PlayerId::FIRST).unwrap());
            let mut clicked_moves = 0;
            while game.outcome().is_none() && game.ply() < 200 {
                let mut stage = Stage::onlooker(game.ply(), Names::default());
                (stage.viewer, stage.takes_moves, stage.nearest) =
                    (game.actor().player(), true, PlayerId::new(players - 1));
                table.show(&*game, stage);
                if game.draw_chance() {
                    continue;
                }
                let turn = computer.suggest_turn(&*game, &Cancel::default()).unwrap().line;
                let advice = table.advice(&turn).unwrap();
                assert!(
                    !advice.reason.is_empty() || !advice.overlay.items().is_empty(),
                    "{turn:?}"
                );
                let mut click = |_| {
                    let token = any_token(&*table, &mut rng);
                    table.hover(token);
                    Some(table.click(token)).filter(|moves| !moves.is_empty())
                };
                let clicked = (0..12).find_map(&mut click);
                clicked_moves += usize::from(clicked.is_some());
                game.play_list(&clicked.unwrap_or(turn).join(";")).unwrap();
            }
            assert!(clicked_moves > 0, "{} for {players}", entry.about().name);
        }
    }
}

#[test]
fn every_game_has_a_cover_and_rules_with_diagrams() {
    for entry in crate::finished_games() {
        assert!(!entry.cover().scene.frame().is_empty());
        assert!(
            entry.rules().iter().filter_map(|section| section.picture.as_ref()).count() >= 1,
            "{}",
            entry.about().name
        );
    }
    assert!(registry().find("high-card").unwrap().rules().is_empty());
}
