//! A suggested turn, put to its player: what to do, why, what comes next, and what may go wrong.

use parlour_game_core::{Game, Names, PlayerId};
use parlour_game_view::{Context, Scene, View};

use crate::log::turn_in_words;
use crate::second_person::{mentions_listener, names_for, said_to_listener};
use crate::turn::{in_words, own_words, positions_along};

/// A suggested turn in words, and drawn on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// What to do: "extend GSW to Dublin".
    pub deed: String,
    /// Whole sentences: the reason, the plan and the risk, as far as there are any.
    pub sentences: Vec<String>,
    /// The turn drawn on the board.
    pub overlay: Scene<()>,
}

impl Explanation {
    /// `turn` holds at least one move, and `sequel` is the play that is expected after it.
    pub(crate) fn of<V: View>(
        cx: &Context<'_, V::Game>,
        turn: &[<V::Game as Game>::Move],
        sequel: &[<V::Game as Game>::Move],
        written: &str,
    ) -> Self {
        let advice = V::advice_with_sequel(cx, turn, sequel);
        let mover = cx.game.actor().player().unwrap_or_default();
        let names = names_for(mover, cx.names);
        let deed = match in_words(cx.seen, turn, &names).map(|words| imperative(&words)) {
            // What the log adds after the deed, the reason would only repeat.
            Some(words) if !advice.reason.is_empty() => first_clause(&words).into(),
            Some(words) => words,
            None if advice.overlay.items().is_empty() => format!("play the move {written}"),
            None => format!("play where the board is marked ({written})"),
        };
        let (own_next, reply) = foreseen(cx.game, turn, sequel, mover, &names);
        let labelled =
            |label: &str, words: String| (!words.is_empty()).then(|| format!("{label} {words}."));
        let sentences = [
            labelled("It", advice.reason),
            labelled("Plan:", advice.plan).or(own_next),
            labelled("Risk:", advice.risk).or(reply),
        ];
        let sentences = sentences.into_iter().flatten().collect();
        Self { deed, sentences, overlay: advice.overlay.map(&mut drop) }
    }
}

fn imperative(words: &str) -> String {
    let said = said_to_listener(words);
    said.strip_prefix("you ").unwrap_or(&said).trim_end_matches('.').into()
}

fn first_clause(words: &str) -> &str {
    let end = [": ", ". "].iter().filter_map(|stop| words.find(stop)).min();
    &words[..end.unwrap_or(words.len())]
}

/// A sentence on the mover's next turn, and one on the rival's turn before it that matters most. Nothing
/// is told beyond a draw of chance.
fn foreseen<G: Game>(
    start: &G,
    turn: &[G::Move],
    sequel: &[G::Move],
    mover: PlayerId,
    names: &Names,
) -> (Option<String>, Option<String>) {
    if sequel.is_empty() {
        return (None, None);
    }
    let positions = positions_along(start.clone(), &[turn, sequel].concat()).split_off(turn.len());
    let (mut own_next, mut replies, mut ply) = (None, Vec::new(), 0);
    while let Some(player) = positions[ply].actor().player().filter(|_| ply < sequel.len()) {
        let goes_on = |it: &&G| it.is_mid_turn() && it.actor().player() == Some(player);
        let end = ply + 1 + positions[ply + 1..sequel.len()].iter().take_while(goes_on).count();
        let written = || positions[ply].notation(sequel[ply]);
        let (along, moves) = (&positions[ply..=end], &sequel[ply..end]);
        let words = own_words(along, moves, names)
            .unwrap_or_else(|| format!("{} plays {}.", names[player], written()));
        match positions[ply].formality() {
            Some(_) => {}
            None if turn_in_words(along, moves, names).is_empty() => {}
            None if player == mover => {
                own_next = Some(format!("Plan: next, {}.", imperative(&words)));
                break;
            }
            None if start.side_of(player) != start.side_of(mover) => replies.push(words),
            None => {}
        }
        ply = end;
    }
    let risk = replies.iter().find(|words| mentions_listener(words));
    let reply = risk
        .map(|words| format!("Risk: {}", said_to_listener(words)))
        .or_else(|| Some(format!("Likely reply: {}", replies.first()?)));
    (own_next, reply)
}
