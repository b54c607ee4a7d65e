//! A suggested turn, put to its player: what to do, and what tells it from its alternative.

use parlour_game_core::{Game, Names, PlayerId, Seen};
use parlour_game_view::{Context, Scene, View};

use crate::second_person::{mentions_listener, names_for, said_to_listener};
use crate::turn::{in_words, own_words, positions_along, read_turn};

/// A turn, and the play that is expected after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line<'a> {
    /// The moves of the turn.
    pub turn: &'a [String],
    /// The moves after it. There may be none.
    pub sequel: &'a [String],
}

impl<'a> Line<'a> {
    /// A `turn` alone.
    pub fn of(turn: &'a [String]) -> Self {
        Self { turn, sequel: &[] }
    }

    /// The turn and its sequel, if there is a turn and it is legal. A sequel that is not legal is dropped.
    fn read<G: Game>(self, position: &G) -> Option<[Vec<G::Move>; 2]> {
        let turn = read_turn(position, self.turn).filter(|turn| !turn.is_empty())?;
        let whole = read_turn(position, &[self.turn, self.sequel].concat());
        let sequel = whole.map(|mut moves| moves.split_off(turn.len())).unwrap_or_default();
        Some([turn, sequel])
    }
}

/// A suggested turn in words, and drawn on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// What to do: "extend GSW to Dublin".
    pub deed: String,
    /// Whether those are the game's own words. Otherwise they only repeat the notation, or point at the board.
    pub has_own_words: bool,
    /// Whole sentences: the reason, the plan, the risk and the note, as far as there are any.
    pub sentences: Vec<String>,
    /// The one among them on what may go wrong.
    pub drawback: Option<String>,
    /// What may go wrong with the alternative instead.
    pub rival_drawback: Option<String>,
    /// The turn drawn on the board.
    pub overlay: Scene<()>,
}

impl Explanation {
    pub(crate) fn of<V: View>(
        cx: &Context<'_, V::Game>,
        line: Line<'_>,
        alternative: Line<'_>,
        written: &str,
    ) -> Option<Self> {
        let (own, other) = (line.read(cx.game)?, alternative.read(cx.game));
        let advise = |[turn, sequel]: &[Vec<_>; 2], other: Option<&[Vec<_>; 2]>| {
            let mut cx = cx.clone();
            (cx.sequel, cx.alternative) = (sequel, other.map_or(&[][..], |[turn, _]| turn));
            let advice = V::advice(&cx, turn);
            let labelled =
                |label, words: &str| (!words.is_empty()).then(|| format!("{label} {words}."));
            let risk = labelled("Risk:", &advice.risk).or_else(|| reply(&cx, turn));
            ([labelled("It", &advice.reason), labelled("Plan:", &advice.plan), risk], advice)
        };
        let (sentences, advice) = advise(&own, other.as_ref());
        let shared = other.map(|other| advise(&other, Some(&own)).0).unwrap_or_default();
        let drawback = sentences[2].clone().filter(|_| sentences[2] != shared[2]);
        let rival_drawback = shared[2].clone().filter(|_| sentences[2] != shared[2]);
        let telling = sentences.into_iter().filter(|sentence| !shared.contains(sentence));
        let note = Some(advice.note).filter(|note| !note.is_empty());
        let own_words = deed(cx.seen, &own[0], cx.names);
        let has_own_words = own_words.is_some();
        let deed = own_words.unwrap_or_else(|| match written {
            verb if verb.len() > 3 && verb.chars().all(|it| it.is_ascii_lowercase()) => verb.into(),
            _ if advice.overlay.items().is_empty() => format!("play {written}"),
            _ => format!("play where the board is marked ({written})"),
        });
        let sentences = telling.chain([note]).flatten().collect();
        Some(Self {
            deed,
            has_own_words,
            sentences,
            drawback,
            rival_drawback,
            overlay: advice.overlay.map(&mut drop),
        })
    }
}

/// The log's words for `turn` as an order to its player, without what the log adds about its effects.
pub(crate) fn deed<G: Game>(seen: &Seen<G>, turn: &[G::Move], names: &Names) -> Option<String> {
    let names = names_for(seen.position().actor().player()?, names);
    let said = said_to_listener(&in_words(seen, turn, &names)?);
    let words = said.strip_prefix("you ").unwrap_or(&said).trim_end_matches('.');
    let end = [": ", ". "].iter().filter_map(|stop| words.find(stop)).min();
    Some(words[..end.unwrap_or(words.len())].into())
}

/// A sentence on the rival's turn that matters most before the mover's next. Nothing is told beyond a draw of chance.
fn reply<G: Game>(cx: &Context<'_, G>, turn: &[G::Move]) -> Option<String> {
    let (start, sequel) = (cx.game, cx.sequel);
    let mover: PlayerId = start.actor().player().filter(|_| !sequel.is_empty())?;
    let names = names_for(mover, cx.names);
    let positions = positions_along(start.clone(), &[turn, sequel].concat()).split_off(turn.len());
    let (mut replies, mut ply) = (Vec::new(), 0);
    while let Some(player) =
        positions[ply].actor().player().filter(|&it| ply < sequel.len() && it != mover)
    {
        let goes_on = |it: &&G| it.is_mid_turn() && it.actor().player() == Some(player);
        let end = ply + 1 + positions[ply + 1..sequel.len()].iter().take_while(goes_on).count();
        if positions[ply].formality().is_none() && start.side_of(player) != start.side_of(mover) {
            replies.extend(own_words(&positions[ply..=end], &sequel[ply..end], &names));
        }
        ply = end;
    }
    // Among several rivals, the first to move is seldom the one who matters.
    let only = replies.first().filter(|_| cx.seen.players() == 2);
    let words = replies.iter().find(|words| mentions_listener(words)).or(only)?;
    Some(format!("Likely reply: {}", said_to_listener(words)))
}
