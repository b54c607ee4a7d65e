//! A position as programs copy it: its ID, somewhere beside a drawing of the board and their analysis.

use parlour_game_core::numbered_lines;
use parlour_game_host::prelude::*;

use super::{at_line, timeline_from};
use crate::Backgammon;
use crate::rules::{position, xgid};

/// Every drawing has both, whichever way round it is.
const EDGES: [[&str; 2]; 2] =
    [["-14-15-16-17-18-", "-11-10--9--8--7-"], ["-17-16-15-14-13-", "-7--8--9-10-11-"]];

pub(super) fn read(text: &str) -> Option<Result<Import<Backgammon>, Refusal>> {
    let is_drawn = EDGES.iter().any(|edges| edges.iter().all(|edge| text.contains(edge)));
    let labelled =
        after(text, &["Position ID", "Position-ID"]).zip(after(text, &["Match ID", "Match-ID"]));
    let gnubg_id = labelled.map(|((line, board), (_, state))| (line, format!("{board}:{state}")));
    let gnubg_id = gnubg_id
        .or_else(|| after(text, &["GNUBGID", "GNUbg ID"]).map(|(line, id)| (line, id.into())));
    if !is_drawn && gnubg_id.is_none() {
        return None;
    }
    let xgid =
        after(text, &[xgid::PREFIX]).map(|(line, id)| (line, format!("{}{id}", xgid::PREFIX)));
    let Some((line, id)) = xgid.or(gnubg_id) else {
        return Some(Err(Refusal::new(
            "a drawing is read by its XGID, or by its Position ID and Match ID, and it has neither",
        )));
    };
    let misshapen = Err("a Position ID has 14 characters, and a Match ID 12");
    Some(match position::read(&id).unwrap_or(misshapen) {
        Ok(start) => Ok(Import::new(timeline_from(&start))),
        Err(cause) => Err(at_line(line, format!("the position {}: {cause}", text::quoted(&id)))),
    })
}

/// The first word that follows one of the `labels`, with its line.
fn after<'a>(text: &'a str, labels: &[&str]) -> Option<(usize, &'a str)> {
    numbered_lines(text).find_map(|(number, line)| {
        let (_, rest) = labels.iter().find_map(|label| line.split_once(label))?;
        Some((number, rest.trim_start().trim_start_matches(':').split_whitespace().next()?))
    })
}
