//! Tags as people write them: `[Layout: "2x10"]`, `[Layout 2x10]`, or a line `Layout: 2x10`.

use super::{
    scan::{Item, is_line_break, is_tag_name, written_tag},
    spelling::{self, Pair},
};

/// The tag at the start of `text`, under the name that it plainly means, and what follows it.
pub(super) fn typed_tag(text: &str) -> Option<(Item<'_>, &str)> {
    let (name, value, rest) = match (written_tag(text), text.strip_prefix('[')) {
        (
            Some((
                Item::Tag {
                    name,
                    value,
                    is_kept: false,
                },
                rest,
            )),
            _,
        ) => (name, value, rest),
        (Some(written), _) => return Some(written),
        (None, Some(inner)) => {
            in_brackets(inner).map(|(pair, rest)| (pair.name, pair.value.into(), rest))?
        }
        (None, None) => {
            let (line, rest) = text.split_at(text.find(is_line_break).unwrap_or(text.len()));
            spelling::plain_line(line).map(|(tag, value)| (tag.name(), value.into(), rest))?
        }
    };
    Some((
        Item::Tag {
            name: spelling::known(name).map_or(name, |tag| tag.name()),
            value,
            is_kept: false,
        },
        rest,
    ))
}

/// A name and a value up to the `]` on their line, and what follows that.
fn in_brackets(text: &str) -> Option<(Pair<'_>, &str)> {
    let (inner, rest) = text.split_at(text.find(|c| c == '[' || c == ']' || is_line_break(c))?);
    let pair = Pair::split(inner)?;
    // Moves or a date in brackets are no tag, and a quote inside a value may hide a second tag.
    let is_word = is_tag_name(pair.name) && !pair.name.bytes().any(|byte| byte.is_ascii_digit());
    let is_tag = (is_word || spelling::known(pair.name).is_some()) && !pair.value.contains('"');
    Some((pair, rest.strip_prefix(']').filter(|_| is_tag)?))
}
