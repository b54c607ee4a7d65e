//! Staging a big moment: its cues one after another, at the player's pace.

use std::collections::VecDeque;

use egui::{Context, Ui};
use parlour_game_view::{Cue, Scene};

use super::action::{Action, Actions};
use super::panel::PanelPainter;
use crate::app::intent::Intent;
use crate::pointer::gestures;
use crate::settings::Settings;
use crate::widgets::{self, rich_text};

/// No cue lasts more pauses than this, whatever its game says.
const MAX_LENGTH: f32 = 20.0;

/// While there are cues, the game waits.
#[derive(Default)]
pub(super) struct Stage {
    cues: VecDeque<Cue<()>>,
    /// When the first of them began, once it has.
    since: Option<f64>,
}

impl Stage {
    /// Where no person `is_reading`, nothing waits to be read.
    pub(super) fn of(mut cues: Vec<Cue<()>>, settings: &Settings, is_reading: bool) -> Self {
        if settings.reduced_motion {
            cues.drain(..cues.len().saturating_sub(1));
        }
        cues.iter_mut().for_each(|cue| cue.is_waiting &= is_reading);
        Self { cues: cues.into(), since: None }
    }

    pub(super) fn cue(&self) -> Option<&Cue<()>> {
        self.cues.front()
    }

    /// The cue, if it has words.
    pub(super) fn card(&self) -> Option<&Cue<()>> {
        self.cue().filter(|cue| !cue.title.spans().is_empty())
    }

    /// Whether its last cue, which tells the whole story, is still to come.
    pub(super) fn is_in_suspense(&self) -> bool {
        self.cues.len() > 1
    }

    /// What the card is to keep clear of. It is the same for all the cues, so that the card stays put.
    pub(super) fn last_overlay(&self) -> Option<&Scene<()>> {
        self.cues.back().map(|cue| &cue.overlay)
    }

    /// Begins and ends cues as their time comes.
    pub(super) fn advance(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        intents: &mut Vec<Intent>,
    ) {
        let now = ctx.input(|input| input.time);
        while let Some(cue) = self.cues.front() {
            if self.since.is_none() {
                intents.extend(cue.sound.map(Intent::Sound));
            }
            let length =
                settings.pace.pause().as_secs_f64() * f64::from(cue.length.min(MAX_LENGTH));
            let left = *self.since.get_or_insert(now) + length - now;
            if cue.is_waiting {
                return;
            }
            if left > 0.0 {
                return ctx.request_repaint_after_secs(left as f32);
            }
            self.cues.pop_front();
            self.since = None;
        }
    }
}

pub(super) fn card(ui: &mut Ui, cue: &Cue<()>, actions: &mut Actions) {
    let contents = |ui: &mut Ui| {
        rich_text::heading(ui, &cue.title);
        PanelPainter::new(&[], None).panel(ui, &cue.details);
        if cue.is_waiting {
            actions.next_button(ui, "Continue", Action::EndMoment);
        }
    };
    gestures::of_turn(ui, |ui| widgets::advice_card(ui, contents));
}
