//! One gesture, one meaning: what appears under the pointer, or changes its meaning or owner there, takes no
//! click from the gesture that was under way.

use egui::{Context, Id, LayerId, PointerState, Pos2, Rect, Ui, Vec2};

/// A press that follows a click within these seconds, and this distance, belongs to the same gesture.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const SAME_PLACE: f32 = 16.0;

/// Nobody answers a change sooner than this, so an earlier click was aimed at what was there before.
const REACTION_SECONDS: f64 = 0.25;

/// What a click lands on.
#[derive(Clone, Copy, PartialEq)]
struct Target {
    screen: u64,
    widget: Id,
    /// A button that takes another's place can get its id, but has other words.
    size: Option<Vec2>,
    /// Whose turn it is and what is asked of them, if the meaning depends on that.
    turn: Option<Id>,
}

struct Click {
    target: Target,
    place: Pos2,
    time: f64,
}

#[derive(Default)]
pub(crate) struct Gestures {
    /// The last click that was taken.
    last_click: Option<Click>,
    pressed_at: f64,
    /// Where the pointer rests, and since when.
    rest: Option<(Pos2, f64)>,
    /// The turn, and when it came.
    turn: Option<(Id, f64)>,
}

#[derive(Clone, Default)]
struct TurnAreas {
    bound: Vec<(LayerId, Rect)>,
    /// The exceptions within them.
    free: Vec<(LayerId, Rect)>,
}

/// Says that what lies in `area` belongs to the turn, and so has a new owner in the next one.
pub(crate) fn bind_to_turn(ui: &Ui, area: Rect) {
    let area = (ui.layer_id(), area.intersect(ui.clip_rect()));
    ui.data_mut(|data| data.get_temp_mut_or_default::<TurnAreas>(Id::NULL).bound.push(area));
}

/// Says that what lies in `area` means the same in every turn, whatever surrounds it.
pub(crate) fn free_from_turn(ui: &Ui, area: Rect) {
    let area = (ui.layer_id(), area.intersect(ui.clip_rect()));
    ui.data_mut(|data| data.get_temp_mut_or_default::<TurnAreas>(Id::NULL).free.push(area));
}

/// Shows `contents`, which [belong to the turn](bind_to_turn).
pub(crate) fn of_turn<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = ui.scope(contents);
    bind_to_turn(ui, shown.response.rect);
    shown.inner
}

impl Gestures {
    /// Begins a frame. If its click is to be refused, the pointer is taken away, and returned to be put back
    /// when the frame is drawn.
    pub(crate) fn screen(
        &mut self,
        ctx: &Context,
        screen: u64,
        turn: Option<Id>,
    ) -> Option<PointerState> {
        let areas =
            ctx.data_mut(|data| data.remove_temp::<TurnAreas>(Id::NULL)).unwrap_or_default();
        let (now, place, is_pressed, is_clicked) = ctx.input(|input| {
            let pointer = &input.pointer;
            (input.time, pointer.interact_pos(), pointer.any_pressed(), pointer.any_click())
        });
        self.turn = turn.map(|turn| self.turn.filter(|it| it.0 == turn).unwrap_or((turn, now)));
        let is_near = |other: Pos2| place.is_some_and(|place| place.distance(other) < SAME_PLACE);
        self.rest = self.rest.filter(|it| is_near(it.0)).or(place.map(|place| (place, now)));
        if is_pressed {
            self.pressed_at = now;
        }
        let place = place.filter(|_| is_clicked)?;
        let widget = ctx.interaction_snapshot(|snapshot| snapshot.clicked)?;
        let layer = ctx.layer_id_at(place).unwrap_or(LayerId::background());
        let holds = |&(own, area): &(LayerId, Rect)| own == layer && area.contains(place);
        let is_bound = areas.bound.iter().any(holds) && !areas.free.iter().any(holds);
        let turn = self.turn.filter(|_| is_bound);
        let size = ctx.read_response(widget).map(|response| response.rect.size());
        let target = Target { screen, widget, size, turn: turn.map(|it| it.0) };

        let is_second_click = self.last_click.as_ref().is_some_and(|first| {
            is_near(first.place)
                && self.pressed_at - first.time < DOUBLE_CLICK_SECONDS
                && first.target != target
        });
        let is_late_click = turn.is_some_and(|(_, since)| {
            let was_aimed_before = self.rest.is_some_and(|rest| rest.1 < since);
            self.pressed_at <= since + if was_aimed_before { REACTION_SECONDS } else { 0.0 }
        });
        if is_second_click || is_late_click {
            ctx.request_repaint();
            return Some(ctx.input_mut(|input| std::mem::take(&mut input.pointer)));
        }
        self.last_click = Some(Click { target, place, time: now });
        None
    }
}
