//! Which field of a position wrote which tokens, for the report that training begins with.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{FeatureWriter, Features};

#[derive(Clone, Debug, Default)]
pub(crate) struct Fields {
    /// The fields that are being written, outermost first.
    open: Vec<&'static str>,
    /// Each outermost field with its tokens.
    pub(crate) written: Vec<(&'static str, Range<usize>)>,
    /// Such as `seats.cache`.
    pub(crate) skipped: BTreeSet<String>,
}

/// The derive calls these. They are not promised.
#[doc(hidden)]
impl FeatureWriter {
    #[inline]
    pub fn add_field<T: Features + ?Sized>(&mut self, name: &'static str, field: &T) {
        let first = self.tokens.len();
        if let Some(fields) = &mut self.fields {
            fields.open(name);
        }
        self.add(field);
        if let Some(fields) = &mut self.fields {
            fields.close(first..self.tokens.len());
        }
    }

    #[inline]
    pub fn skip_field(&mut self, name: &'static str) {
        if let Some(fields) = &mut self.fields {
            fields.skip(name);
        }
    }
}

impl Fields {
    #[cold]
    fn open(&mut self, name: &'static str) {
        self.open.push(name);
    }

    #[cold]
    fn close(&mut self, tokens: Range<usize>) {
        let name = self.open.pop().filter(|_| self.open.is_empty());
        self.written.extend(name.map(|name| (name, tokens)));
    }

    #[cold]
    fn skip(&mut self, name: &'static str) {
        self.skipped.insert([&self.open[..], &[name]].concat().join("."));
    }
}
