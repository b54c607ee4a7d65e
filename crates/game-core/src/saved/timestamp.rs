//! When a game began, or was saved.

use std::time::Duration;

use chrono::{DateTime, SecondsFormat, SubsecRound, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use web_time::SystemTime;

/// A moment, stored as `2026-03-17T09:30:00.000Z` and read in any time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(DateTime<Utc>);

impl Timestamp {
    /// This moment.
    pub fn now() -> Self {
        let since_1970 = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
        Self::of(DateTime::UNIX_EPOCH + since_1970.unwrap_or_default())
    }

    /// Only what is stored is kept, so that a moment reads back as itself.
    fn of(time: DateTime<Utc>) -> Self {
        Self(time.trunc_subsecs(3))
    }

    /// How long ago this was; zero for a moment in the future.
    pub fn age(self) -> Duration {
        (Self::now().0 - self.0).to_std().unwrap_or_default()
    }
}

impl std::fmt::Display for Timestamp {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Timestamp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map(Self::of).map_err(|_| {
            let text = crate::text::quoted(&text);
            serde::de::Error::custom(format!("{text} is not a time like 2026-03-17T09:30:00Z"))
        })
    }
}
