//! The settings as they are stored: a line that names the format, then a name and a value to a line. What the lines
//! mean is the page's business.

const FIRST_LINE: &str = "star-halma settings 1";

/// Each name with its value, unless the text is damaged or from a later release.
pub fn read(text: &str) -> Option<Vec<(&str, &str)>> {
    let mut lines = text.split('\n');
    lines.next().filter(|&first| first == FIRST_LINE)?;
    lines
        .filter(|line| !line.is_empty())
        .map(|line| line.split_once(' '))
        .collect()
}

pub fn write<'a>(lines: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    lines
        .into_iter()
        .fold(format!("{FIRST_LINE}\n"), |text, (name, value)| {
            format!("{text}{name} {value}\n")
        })
}

/// The `own` choices, and the `other` ones where there is none here. Where a reload comes back to stays on its device.
pub(crate) fn join(own: &str, other: &str) -> Option<String> {
    let (own, other) = (read(own)?, read(other)?);
    let is_new =
        |(name, _): &(&str, &str)| *name != "doing" && own.iter().all(|(known, _)| known != name);
    Some(write(
        own.iter().copied().chain(other.into_iter().filter(is_new)),
    ))
}
