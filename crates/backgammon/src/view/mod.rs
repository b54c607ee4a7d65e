//! The table.

mod advice;
mod draft;
mod hover;
mod layout;
mod lessons;
mod panel;
mod pieces;
mod tutorial;
mod woodwork;

use parlour_game_host::prelude::*;

use crate::rules::board::{BAR, OFF};
use crate::{Backgammon, Move};
use draft::Draft;
use layout::renumber;

type Cx<'a> = Context<'a, Backgammon>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    /// A point, as the nearest player numbers it.
    Point(u8),
    Bar,
    Tray(PlayerId),
    /// A player's checker: its place by their own numbers, and how many lie under it.
    Checker(PlayerId, u8, u8),
    Die(PlayerId, u8),
    Cube,
    /// A button that plays a move about the cube.
    Say(Move),
    Confirm,
    TakeBack,
}

impl Entity {
    /// What stands for `place` of `player`.
    fn of_place(cx: &Cx<'_>, player: PlayerId, place: u8) -> Self {
        match place {
            BAR => Self::Bar,
            OFF => Self::Tray(player),
            point => Self::Point(renumber(point, player, cx.nearest)),
        }
    }

    /// Its place as `player` numbers it, if that is one of theirs.
    fn place(self, cx: &Cx<'_>, player: PlayerId) -> Option<u8> {
        match self {
            Self::Point(point) => Some(renumber(point, cx.nearest, player)),
            Self::Bar => Some(BAR),
            Self::Tray(owner) => (owner == player).then_some(OFF),
            Self::Checker(owner, BAR | OFF, _) if owner != player => None,
            Self::Checker(owner, place, _) => Some(renumber(place, owner, player)),
            _ => None,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct BackgammonView {
    /// `None` until the player touches the turn.
    draft: Option<Draft>,
}

impl BackgammonView {
    fn draft(&self, cx: &Cx<'_>) -> Draft {
        match cx.acting {
            Some(_) => self.draft.clone().unwrap_or_else(|| Draft::offered(cx.game)),
            None => Draft::default(),
        }
    }
}

impl View for BackgammonView {
    type Game = Backgammon;
    type Entity = Entity;

    const CAN_BE_MIRRORED: bool = true;

    fn backdrop(cx: &Cx<'_>) -> Scene<Entity> {
        woodwork::draw(cx)
    }

    fn scene(&self, cx: &Cx<'_>) -> Scene<Entity> {
        pieces::draw(cx, &self.draft(cx))
    }

    fn hover(&self, cx: &Cx<'_>, entity: Entity) -> Hover<Entity> {
        hover::hover(cx, &self.draft(cx), entity)
    }

    fn click(&mut self, cx: &Cx<'_>, entity: Entity) -> Vec<Move> {
        let draft = self.draft(cx);
        self.draft = draft.after_click(cx, entity).or(self.draft.take());
        draft.moves_for(cx, entity)
    }

    fn drag(&self, cx: &Cx<'_>, entity: Entity) -> Option<Drag<Entity>> {
        let (draft, roller) = (self.draft(cx), cx.game.roller);
        let Entity::Checker(owner, from, _) = entity else { return None };
        let landings = draft.landings(cx.game, from);
        let mut drag = Drag::to(landings.iter().map(|&to| Entity::of_place(cx, roller, to)));
        for &to in &landings {
            let written = draft.addition(cx.game, &draft.moved(cx.game, from, to)?)?;
            drag = drag.saying(
                Entity::of_place(cx, roller, to),
                Text::new().words(format!("Let go to move {written}"), Tone::Good),
            );
        }
        (owner == roller && !landings.is_empty())
            .then(|| drag.marked(pieces::landings(cx, &draft, from)))
    }

    fn drop_on(&mut self, cx: &Cx<'_>, entity: Entity, target: Entity) -> Vec<Move> {
        let [from, to] = [entity, target].map(|it| it.place(cx, cx.game.roller));
        let moved = from.zip(to).and_then(|(from, to)| self.draft(cx).moved(cx.game, from, to));
        self.draft = moved.or(self.draft.take());
        Vec::new()
    }

    fn panel(&self, cx: &Cx<'_>) -> Panel<Entity> {
        panel::draw(cx, &self.draft(cx))
    }

    fn prompt(&self, cx: &Cx<'_>) -> String {
        panel::prompt(cx, &self.draft(cx)).into()
    }

    fn name(&self, cx: &Cx<'_>, entity: Entity) -> Option<String> {
        if let Entity::Die(player, index) = entity {
            return Some(format!("Die {} of {}", index + 1, cx.names[player]));
        }
        matches!(entity, Entity::Point(_) | Entity::Bar | Entity::Tray(_))
            .then(|| hover::contents(cx, &self.draft(cx), entity))?
    }

    fn player_colour(player: PlayerId) -> Colour {
        Colour::hex([0xe0b96e, 0xb23a2e][player.index() % 2])
    }

    fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
        advice::advice(cx, turn)
    }

    fn measures(line: &[Backgammon], player: PlayerId) -> Vec<Measure> {
        advice::measures(line, player)
    }

    fn places(cx: &Cx<'_>, since: usize) -> Vec<Entity> {
        let landing = |(before, mv): (&Backgammon, Move)| match mv {
            Move::Step(_, to) => Some(Entity::of_place(cx, before.roller, to)),
            _ => None,
        };
        cx.seen.moves_since(since).filter_map(landing).collect()
    }

    fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
        panel::cue(cx).into_iter().collect()
    }

    fn score_sheet(cx: &Cx<'_>) -> Panel<Entity> {
        panel::results(cx)
    }

    fn cover() -> Diagram<Entity> {
        lessons::cover()
    }

    fn lessons() -> Vec<Lesson<Entity>> {
        lessons::lessons()
    }

    fn tutorial() -> Option<Tutorial<Entity>> {
        Some(tutorial::tutorial())
    }
}
