//! Turning touches into what a pointer does: a tap clicks, a press and hold hovers, and a stroke drags.
//!
//! The press is held back until it is known which of those it is, so a hold never clicks.

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, TouchId, TouchPhase};

/// The seconds after which a finger that rests hovers.
const HOLD: f64 = 0.35;

/// How far it may stray, in points, and still rest.
const SLOP: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    /// Where and when the finger came down.
    Undecided(Pos2, f64),
    Hover,
    Drag,
    Pinch,
    /// The fingers are gone, and the pointer stays for this frame, so that it is known what was clicked.
    Lifted,
}

#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<(TouchId, Pos2)>,
    gesture: Gesture,
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

impl Fingers {
    /// Replaces the pointer events that the platform has made of the touches in `input`.
    pub(crate) fn translate(&mut self, ctx: &Context, input: &mut RawInput) {
        let has_touches = input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
        if self.gesture == Gesture::None && !has_touches {
            return;
        }
        let now = input.time.unwrap_or_default();
        let mut events = Vec::new();
        if self.gesture == Gesture::Lifted {
            self.gesture = Gesture::None;
            events.push(Event::PointerGone);
        }
        for event in std::mem::take(&mut input.events) {
            match event {
                Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone => {
                    continue;
                }
                Event::Touch { id, phase, pos, .. } => {
                    events.extend(self.follow(id, phase, pos, now))
                }
                _ => {}
            }
            events.push(event);
        }
        match self.gesture {
            Gesture::Undecided(origin, since) if now >= since + HOLD => {
                self.gesture = Gesture::Hover;
                events.push(Event::PointerMoved(origin));
            }
            Gesture::Undecided(_, since) => {
                ctx.request_repaint_after_secs((since + HOLD - now) as f32)
            }
            Gesture::Lifted => ctx.request_repaint(),
            _ => {}
        }
        input.events = events;
    }

    fn follow(&mut self, id: TouchId, phase: TouchPhase, at: Pos2, now: f64) -> Vec<Event> {
        let first = self.down.first().map(|&(_, at)| at);
        self.down.retain(|&(other, _)| other != id);
        if matches!(phase, TouchPhase::Start | TouchPhase::Move) {
            self.down.push((id, at));
        }
        let moved = Event::PointerMoved;
        // A drag that is broken off ends far away, where it drops nothing.
        let nowhere = || [moved(Pos2::new(-1e4, -1e4)), button(Pos2::new(-1e4, -1e4), false)];
        let (gesture, events) = match (self.gesture, phase, first) {
            (_, TouchPhase::Start, None) => (Gesture::Undecided(at, now), vec![]),
            (gesture, TouchPhase::Start, Some(first)) => {
                let ended = nowhere().into_iter().filter(|_| gesture == Gesture::Drag);
                (Gesture::Pinch, ended.chain([moved(first.lerp(at, 0.5))]).collect())
            }
            (Gesture::Undecided(origin, _), TouchPhase::Move, _) if origin.distance(at) > SLOP => {
                (Gesture::Drag, vec![moved(origin), button(origin, true)])
            }
            (Gesture::Hover | Gesture::Drag, TouchPhase::Move, _) => {
                (self.gesture, vec![moved(at)])
            }
            (Gesture::Undecided(origin, _), TouchPhase::End, _) => {
                (Gesture::Lifted, vec![moved(origin), button(origin, true), button(origin, false)])
            }
            (Gesture::Drag, TouchPhase::End, _) => {
                (Gesture::Lifted, vec![moved(at), button(at, false)])
            }
            (Gesture::Drag, TouchPhase::Cancel, _) => (Gesture::Lifted, nowhere().into()),
            _ if self.down.is_empty() => (Gesture::Lifted, vec![]),
            (gesture, ..) => (gesture, vec![]),
        };
        self.gesture = gesture;
        events
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{End, Move, Start};
    use egui::{TouchDeviceId, pos2};

    use super::*;

    /// A time, and perhaps a finger with its deed and place.
    type Frame = (f64, Option<(u64, TouchPhase, f32)>);

    /// What the pointer does in each frame.
    fn pointer(frames: &[Frame]) -> String {
        let (ctx, mut fingers) = (Context::default(), Fingers::default());
        let frame = |&(time, touch): &Frame| {
            let events = touch.into_iter().flat_map(|(id, phase, x)| {
                let (device_id, id, pos) = (TouchDeviceId(0), TouchId(id), pos2(x, 0.0));
                [
                    button(pos, phase == Start),
                    Event::Touch { device_id, id, phase, pos, force: None },
                ]
            });
            let mut input =
                RawInput { time: Some(time), events: events.collect(), ..Default::default() };
            fingers.translate(&ctx, &mut input);
            let word = |event: &Event| match event {
                Event::PointerMoved(at) => Some(at.x.to_string()),
                Event::PointerButton { pressed, .. } => {
                    Some(if *pressed { "down" } else { "up" }.into())
                }
                Event::PointerGone => Some("gone".into()),
                _ => None,
            };
            input.events.iter().filter_map(word).collect::<Vec<_>>().join(" ")
        };
        frames.iter().map(frame).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn a_tap_clicks_a_hold_hovers_and_a_stroke_drags() {
        let at = |time, phase, x| (time, Some((1, phase, x)));
        let tap = [at(0.0, Start, 5.0), at(0.1, Move, 9.0), at(0.2, End, 9.0), (0.3, None)];
        assert_eq!(pointer(&tap), "||5 down up|gone");
        let hold = [
            at(0.0, Start, 5.0),
            (0.4, None),
            at(0.5, Move, 50.0),
            at(0.6, End, 50.0),
            (0.7, None),
        ];
        assert_eq!(pointer(&hold), "|5|50||gone");
        let stroke =
            [at(0.0, Start, 5.0), at(0.1, Move, 20.0), at(0.5, Move, 50.0), at(0.6, End, 50.0)];
        assert_eq!(pointer(&stroke), "|5 down|50|50 up");
    }

    #[test]
    fn a_pinch_never_clicks() {
        let touches =
            [(1, Start, 10.0), (2, Start, 30.0), (2, Move, 90.0), (1, End, 10.0), (2, End, 90.0)];
        assert_eq!(pointer(&touches.map(|touch| (0.0, Some(touch)))), "|20|||");
    }
}
