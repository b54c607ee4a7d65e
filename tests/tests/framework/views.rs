//! Every view, at every point of random games: nothing that can be pointed at misbehaves.

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::{Names, PlayerId, Rng};
use parlour_game_erased::{AnyView, EntityId, Line, Viewpoint};
use parlour_game_runner::Coach;
use parlour_game_view::render::Block;
use parlour_game_view::{Control, Panel};
use parlour_tests::registry;

fn panel_entities(panel: &Panel<EntityId>, ids: &mut Vec<EntityId>) {
    for block in panel.blocks() {
        match block {
            Block::Card(inside, _) => panel_entities(inside, ids),
            Block::Table(_, rows) => ids.extend(rows.iter().filter_map(|row| row.entity)),
            Block::Controls(controls) => {
                ids.extend(controls.iter().filter_map(|control| {
                    if let Control::Button(button) = control { Some(button.entity) } else { None }
                }));
            }
            _ => {}
        }
    }
}

/// A button half of the time, since there are so few of them beside the board's entities.
fn any_entity(view: &dyn AnyView, rng: &mut Rng) -> Option<EntityId> {
    let (mut in_panel, mut on_board) = (Vec::new(), Vec::new());
    panel_entities(view.panel(), &mut in_panel);
    for scene in [view.backdrop(), view.scene()] {
        scene.for_each_entity(&mut |id, _| on_board.push(id));
    }
    let (first, second) =
        if rng.below(2) == 0 { (in_panel, on_board) } else { (on_board, in_panel) };
    rng.pick(&first).or(rng.pick(&second))
}

#[test]
fn random_clicks_make_only_legal_moves_and_every_turn_can_be_explained() {
    let mut rng = Rng::new(9);
    for entry in registry().entries() {
        let has_own_hints =
            crate::finished_games().iter().any(|it| it.about().id == entry.about().id);
        for players in entry.about().players.clone() {
            let mut game = entry.start(entry.setup(players, &[]).unwrap(), rng.next_u64());
            let (mut view, mut computer) = (
                game.presentation().view(),
                "level1".parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap(),
            );
            let mut clicked_moves = 0;
            while game.outcome().is_none() && game.ply() < 200 {
                let mut viewpoint = Viewpoint::onlooker(game.ply(), Names::default());
                (viewpoint.viewer, viewpoint.takes_moves, viewpoint.nearest) =
                    (game.actor().player(), true, PlayerId::new(players - 1));
                view.show(&*game, viewpoint.clone());
                if game.draw_chance() {
                    continue;
                }
                let turn = computer.suggest_turn(&*game, &Cancel::default()).unwrap().line;
                let advice = game
                    .presentation()
                    .explain(viewpoint, Line::of(&turn), Line::default())
                    .unwrap()
                    .unwrap();
                assert!(
                    !has_own_hints
                        || !advice.deed.starts_with("play ")
                        || !advice.sentences.is_empty()
                        || !advice.overlay.items().is_empty(),
                    "{turn:?}"
                );
                let mut click = |_| {
                    let id = any_entity(&*view, &mut rng)?;
                    view.hover(id);
                    Some(view.click(id)).filter(|moves| !moves.is_empty())
                };
                let clicked = (0..12).find_map(&mut click);
                clicked_moves += usize::from(clicked.is_some());
                assert_eq!(view.take_crash(), None);
                game.play_list(&clicked.unwrap_or(turn).join(";")).unwrap();
            }
            assert!(clicked_moves > 0, "{} for {players}", entry.about().name);
        }
    }
}

#[test]
fn every_game_has_a_cover_and_its_rules_can_be_drawn() {
    for entry in registry().entries() {
        assert!(!entry.cover().unwrap().scene.frame().is_empty(), "{}", entry.about().name);
        assert_eq!(entry.rules().err(), None);
    }
}

#[test]
fn every_finished_game_has_rules_with_diagrams() {
    for entry in crate::finished_games() {
        let rules = entry.rules().unwrap();
        assert!(rules.iter().any(|section| section.picture.is_some()), "{}", entry.about().name);
    }
}
