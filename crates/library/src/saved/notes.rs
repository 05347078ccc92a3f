//! A game's extra tags and comments. They are joined by union, and keep their order.

use std::collections::BTreeMap;

use halma_core::Record;
use serde::{Deserialize, Serialize};

use crate::digest::Digest;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Note {
    Tag(String, String),
    /// It follows the turns that have this digest, in whichever line has them.
    Comment(Digest, String),
}

/// A note, how many just like it come before it, and its place among its neighbours.
type Entry = (Note, usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Entry>", into = "Vec<Entry>")]
pub(crate) struct Notes(BTreeMap<(Note, usize), usize>);

impl From<Vec<Entry>> for Notes {
    fn from(entries: Vec<Entry>) -> Notes {
        Notes(
            entries
                .into_iter()
                .map(|(note, repeat, place)| ((note, repeat), place))
                .collect(),
        )
    }
}

impl From<Notes> for Vec<Entry> {
    fn from(notes: Notes) -> Vec<Entry> {
        notes
            .0
            .into_iter()
            .map(|((note, repeat), place)| (note, repeat, place))
            .collect()
    }
}

impl Notes {
    pub fn of(record: &Record) -> Notes {
        let mut notes = Notes::default();
        notes.add_all(
            record
                .tags()
                .iter()
                .map(|(name, value)| Note::Tag(name.clone(), value.clone())),
        );
        let turns = record.game().turns();
        let last_comment =
            (0..=turns.len()).rfind(|&count| record.comments_after(count).next().is_some());
        let mut digest = Digest::default();
        for count in 0..last_comment.map_or(0, |last| last + 1) {
            notes.add_all(
                record
                    .comments_after(count)
                    .map(|text| Note::Comment(digest, text.into())),
            );
            digest = turns
                .get(count)
                .map_or(digest, |played| digest.then_turn(played.turn()));
        }
        notes
    }

    fn add_all(&mut self, neighbours: impl Iterator<Item = Note>) {
        for (place, note) in neighbours.enumerate() {
            let alike = self.0.range((note.clone(), 0)..=(note.clone(), usize::MAX));
            let repeat = alike.last().map_or(0, |((_, repeat), _)| repeat + 1);
            self.0.insert((note, repeat), place);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn join(&mut self, other: &Notes) {
        for (note, &place) in &other.0 {
            self.0
                .entry(note.clone())
                .and_modify(|own| *own = place.min(*own))
                .or_insert(place);
        }
    }

    /// Those that `written` lacks, or has in another place.
    pub fn beyond(&self, written: &Notes) -> Notes {
        Notes(
            self.0
                .iter()
                .filter(|(note, place)| written.0.get(note) != Some(place))
                .map(|(note, &place)| (note.clone(), place))
                .collect(),
        )
    }

    /// Takes the `others`, with their places.
    pub fn amend(&mut self, others: Notes) {
        self.0.extend(others.0);
    }

    fn in_order(&self) -> impl Iterator<Item = &Note> {
        let mut all: Vec<_> = self.0.iter().collect();
        all.sort_by_key(|(_, place)| **place);
        all.into_iter().map(|((note, _), _)| note)
    }

    /// Each one's name and value.
    pub fn tags(&self) -> impl Iterator<Item = (&String, &String)> {
        self.in_order().filter_map(|note| {
            if let Note::Tag(name, value) = note {
                Some((name, value))
            } else {
                None
            }
        })
    }

    /// By the turns that they follow.
    pub fn comments(&self) -> BTreeMap<Digest, Vec<&str>> {
        let mut comments = BTreeMap::<_, Vec<_>>::new();
        for note in self.in_order() {
            if let Note::Comment(after, text) = note {
                comments.entry(*after).or_default().push(text.as_str());
            }
        }
        comments
    }
}
