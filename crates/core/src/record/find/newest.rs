//! Which of the links in a message holds the latest state of the game.

use core::cmp::Reverse;

use super::links::{self, Link, Place};
use crate::{Record, record::link::LinkError};

/// The record of the newest link; or else what is wrong with a link that may be the newest.
pub fn record(text: &str) -> Result<Record, LinkError> {
    let links = links::all(text);
    let whole = || {
        links
            .iter()
            .filter_map(|link| Some((link.record.as_ref().ok()?, link.place)))
    };
    // Of equals, `max_by_key` takes the last.
    let sent = whole().max_by_key(|(_, place)| Reverse((depth(*place), place.headers)));
    let faults = links.iter().enumerate().filter_map(|(index, link)| {
        let is_older = sent.is_some_and(|(_, place)| depth(link.place) > depth(place));
        let is_repeated = sent.is_some() && is_part_of_neighbour(&links, index);
        link.record
            .as_ref()
            .err()
            .filter(|_| !is_older && !is_repeated)
    });
    if let Some(&fault) = faults.max_by_key(|&&fault| fault != LinkError::Damaged) {
        return Err(fault);
    }
    let (sent, _) = sent.ok_or(LinkError::NoGame)?;
    let later = whole()
        .map(|(record, _)| record)
        .filter(|record| goes_on_from(record, sent));
    // The link that was sent comes last, so that it wins over another with the same turns.
    Ok(later
        .chain([sent])
        .max_by_key(|record| record.game().turns().len())
        .unwrap_or(sent)
        .clone())
}

/// How far a place is from what the sender has just written.
fn depth(place: Place) -> (bool, usize) {
    (place.in_signature, place.quoting)
}

/// Whether a cut link is only the start of a whole one beside it: its shortened label on the same line, or a first try
/// above it. Elsewhere that proves nothing, for all the links of a game begin alike.
fn is_part_of_neighbour(links: &[Link], index: usize) -> bool {
    let cut = &links[index];
    let before = links[..index]
        .last()
        .filter(|link| link.place.line == cut.place.line);
    let is_same_letter = |link: &&Link| {
        depth(link.place) == depth(cut.place) && link.place.headers == cut.place.headers
    };
    let after = links.get(index + 1).filter(is_same_letter);
    before
        .into_iter()
        .chain(after)
        .any(|link| link.record.is_ok() && link.code.starts_with(&cut.code))
}

/// Whether `later` is the same game as `earlier`, with the same turns or more. A rematch has the same start as the game
/// before it, and another id.
pub fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    later
        .tag("Game")
        .zip(earlier.tag("Game"))
        .is_none_or(|(one, other)| one == other)
        && later.game().start() == earlier.game().start()
        && later.game().turns().starts_with(earlier.game().turns())
}
