//! The guided game of a game whose author has written none.

use std::error::Error;

use parlour_game_ai::Cancel;
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{Entry, Line, Script, ScriptStep, Viewpoint};

use crate::Coach;
use crate::seating::level_spec;

/// The lessons that are read, and the turns that are then made.
const LESSONS: usize = 2;
const TURNS: usize = 4;

/// A game in which the learner seldom moves is cut short here.
const MAX_MOVES: usize = 400;

/// The levels that choose the learner's turns, and the others'.
const LEVELS: [usize; 2] = [5, 1];

const FAREWELL: &str = "That is how a turn goes. In a real game, Hint suggests a turn, Undo takes one \
    back, and Rules has the whole game in words.";

/// The first lessons, and then a few turns that the computer has chosen.
pub(crate) fn script(entry: &Entry) -> Result<Script, Box<dyn Error + Send + Sync>> {
    let about = entry.about();
    let mut game = entry.start(entry.setup(about.default_players, &[])?, 0);
    while game.draw_chance() {}
    let to_read = |words: String, ply| ScriptStep { words, plies: ply..ply };
    let welcome = format!("This is {}. {}", about.name, about.blurb).trim_end().into();
    let lessons = entry.rules()?.into_iter().take(LESSONS).map(|lesson| lesson.text.into());
    let mut steps: Vec<_> =
        [welcome].into_iter().chain(lessons).map(|it| to_read(it, game.ply())).collect();
    let last = steps.len() + TURNS;
    while let Some(mover) = game.actor().player().filter(|_| game.ply() < MAX_MOVES) {
        let ply = game.ply();
        let is_asked = mover == PlayerId::FIRST && game.position().formality().is_none();
        if is_asked && steps.len() == last {
            break;
        }
        let level = level_spec(LEVELS[usize::from(!is_asked)]);
        let mut computer =
            game.searches().built_in_computer(&level, mover).ok_or("the game has no levels")?;
        let turn = computer.suggest_turn(&*game, &Cancel::default())?.line;
        if is_asked {
            let viewer = Some(mover);
            let viewpoint = Viewpoint {
                viewer,
                takes_moves: true,
                ..Viewpoint::onlooker(ply, Names::default())
            };
            let explained = game
                .presentation()
                .explain(viewpoint, Line::of(&turn), Line::default())?
                .ok_or("the turn is not legal")?;
            let sentences =
                [&[format!("Your turn: {}.", explained.deed)], &explained.sentences[..]].concat();
            steps.push(ScriptStep { words: sentences.join(" "), plies: ply..ply + turn.len() });
        }
        turn.iter().try_for_each(|mv| game.play(mv))?;
        while game.draw_chance() {}
    }
    steps.push(to_read(FAREWELL.into(), game.ply()));
    game.go_to(steps[0].plies.start);
    Ok(Script { game, steps })
}
