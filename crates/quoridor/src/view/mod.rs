//! The table.

mod advice;
mod board;
mod drag;
mod hover;
mod layout;
mod lessons;
mod pieces;
mod tutorial;

use parlour_game_host::prelude::parts::player_panel;
use parlour_game_host::prelude::text::count;
use parlour_game_host::prelude::*;

use crate::{Fence, Move, Quoridor, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    Square(Square),
    /// The place for a fence.
    Groove(Fence),
    /// A fence on the board.
    Fence(Fence),
    Pawn(PlayerId),
    Goal(PlayerId),
    /// The fences that a player has left.
    Hand(PlayerId),
    /// The toggle that numbers each square with its distance to a side.
    DistancesTo(Side),
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct QuoridorView {
    distances_to: Option<Side>,
}

/// No player is red, which is kept for a fence that is refused.
fn colour(player: PlayerId) -> Colour {
    Colour::hex([0x2f7fd6, 0xf09a1a, 0x2f9a55, 0x9a5ad1][player.index() % 4])
}

impl View for QuoridorView {
    type Game = Quoridor;
    type Entity = Entity;

    fn backdrop(cx: &Context<'_, Quoridor>) -> Scene<Entity> {
        board::draw(cx)
    }

    fn scene(&self, cx: &Context<'_, Quoridor>) -> Scene<Entity> {
        pieces::draw(cx, self.distances_to)
    }

    fn hover(&self, cx: &Context<'_, Quoridor>, entity: Entity) -> Hover<Entity> {
        hover::hover(cx, entity)
    }

    fn click(&mut self, _: &Context<'_, Quoridor>, entity: Entity) -> Vec<Move> {
        let mv = match entity {
            Entity::Square(square) => Some(Move::Pawn(square)),
            Entity::Groove(fence) => Some(Move::Fence(fence)),
            Entity::DistancesTo(side) => {
                self.distances_to = Some(side).filter(|_| self.distances_to != Some(side));
                None
            }
            _ => None,
        };
        mv.into_iter().collect()
    }

    fn drag(&self, cx: &Context<'_, Quoridor>, entity: Entity) -> Option<Drag<Entity>> {
        drag::drag(cx, entity)
    }

    fn panel(&self, cx: &Context<'_, Quoridor>) -> Panel<Entity> {
        let game = cx.game;
        let row = |player, row: Row<Entity>| {
            row.about(Entity::Pawn(player))
                .cell(game.goal_name(game.goal(player)))
                .cell(game.distance(player).to_string())
                .cell(game.fences_left(player).to_string())
        };
        let toggle = |side| {
            let button = Button::new(Entity::DistancesTo(side), game.goal_name(side));
            button.selected(self.distances_to == Some(side)).into()
        };
        let toggles = game.players().map(|player| toggle(game.goal(player)));
        player_panel::<Self>(cx, &["Goal", "Steps", "Fences"], row).controls(
            [Control::Caption(Text::new().weak("Show steps to"))].into_iter().chain(toggles),
        )
    }

    fn prompt(&self, cx: &Context<'_, Quoridor>) -> String {
        match cx.game.fences_left(cx.game.mover) {
            0 => "Click a square next to your pawn to move. You have no fences left.".into(),
            _ => "Click a square next to your pawn to move, or a groove to place a fence.".into(),
        }
    }

    fn name(&self, cx: &Context<'_, Quoridor>, entity: Entity) -> Option<String> {
        let game = cx.game;
        Some(match entity {
            Entity::Square(square) => format!("Square {square}"),
            Entity::Groove(fence) => format!("Groove {fence}"),
            Entity::Fence(fence) => format!("Fence {fence}"),
            Entity::Pawn(player) => format!("Pawn {} on {}", player.number(), game.pawn(player)),
            Entity::Goal(player) => {
                format!("Goal of pawn {}: {}", player.number(), game.goal_name(game.goal(player)))
            }
            Entity::Hand(player) => format!(
                "{} left for pawn {}",
                count(game.fences_left(player), "fence"),
                player.number()
            ),
            Entity::DistancesTo(_) => return None,
        })
    }

    /// There is no draft, and the toggle stays.
    fn drop_draft(&mut self) {}

    fn player_colour(player: PlayerId) -> Colour {
        colour(player)
    }

    fn advice(cx: &Context<'_, Quoridor>, turn: &[Move]) -> Advice<Entity> {
        advice::advice(cx, turn[0])
    }

    fn measures(line: &[Quoridor], player: PlayerId) -> Vec<Measure> {
        advice::measures(&line[line.len() - 1], player)
    }

    fn places(cx: &Context<'_, Quoridor>, since: usize) -> Vec<Entity> {
        pieces::touched(cx, since)
    }

    fn cover() -> Diagram<Entity> {
        Diagram::after("e2 e8 e3 e7 e4 e6 e3h d4h c3h f4h d6v c4v f6h e5 d4 h4h")
    }

    fn lessons() -> Vec<Lesson<Entity>> {
        lessons::lessons()
    }

    fn tutorial() -> Option<Tutorial<Entity>> {
        Some(tutorial::tutorial())
    }
}
