//! Choosing a number, such as a bid.

use std::ops::RangeInclusive;

use crate::Control;

/// The draft of a number. A view keeps one, shows its [`control`](Self::control), and
/// [`set`](Self::set)s it from [`View::set_number`](crate::View::set_number).
///
/// ```
/// # use parlour_game_view::parts::Picker;
/// let mut bid = Picker::default();
/// assert_eq!(bid.value(7..=20), 7);
/// bid.set(25);
/// assert_eq!(bid.value(7..=20), 20);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picker(Option<i32>);

impl Picker {
    /// Takes the number that the player chose.
    pub fn set(&mut self, value: i32) {
        self.0 = Some(value);
    }

    /// The number, held to `range`. Until one is chosen it is the least.
    pub fn value(self, range: RangeInclusive<i32>) -> i32 {
        self.0.unwrap_or(i32::MIN).min(*range.end()).max(*range.start())
    }

    /// The control that steps or types it. `name` is for screen readers, and `unit` stands before the number.
    pub fn control<E>(
        self,
        entity: E,
        name: &'static str,
        unit: &'static str,
        range: RangeInclusive<i32>,
    ) -> Control<E> {
        Control::Number {
            entity,
            name: name.into(),
            unit: unit.into(),
            value: self.value(range.clone()),
            range,
        }
    }
}
