//! One language's messages, ready to format.

use std::sync::Arc;

use fluent_bundle::{
    FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle, resolver,
};
use halma_session::{Word, preferences::Lang};

use crate::phrase::{Phrase, phrase};

#[derive(Clone)]
pub struct Catalogue {
    lang: Lang,
    bundle: Arc<FluentBundle<FluentResource>>,
}

/// For the page's developer, who is told in English and at once. It knows the messages of `faults.ftl` only.
pub fn english(phrase: &Phrase) -> String {
    Catalogue::new(
        Lang::default(),
        include_str!("../../../locales/en/faults.ftl").into(),
    )
    .format(phrase)
}

impl Catalogue {
    /// Reads Fluent source. An entry that cannot be read is left out; the build refuses a file that has one.
    pub fn new(lang: Lang, source: String) -> Catalogue {
        let mut bundle =
            FluentBundle::new_concurrent(vec![lang.word().parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(sound_part, _)| sound_part),
        );
        Catalogue {
            lang,
            bundle: Arc::new(bundle),
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// A fixed label. Write the key in place: a test finds the keys in use by this method's name.
    pub fn text(&self, key: &'static str) -> String {
        self.format(&phrase(key))
    }

    /// A message or a variable that is missing shows as its name.
    pub fn format(&self, phrase: &Phrase) -> String {
        self.words(phrase, &mut Vec::new())
    }

    /// # Errors
    /// If a message or a variable is missing.
    pub fn try_format(&self, phrase: &Phrase) -> Result<String, Vec<FluentError>> {
        let mut errors = Vec::new();
        let words = self.words(phrase, &mut errors);
        if errors.is_empty() {
            Ok(words)
        } else {
            Err(errors)
        }
    }

    fn words(&self, phrase: &Phrase, errors: &mut Vec<FluentError>) -> String {
        match phrase {
            Phrase::Message { key, arguments } => {
                let mut values = FluentArgs::new();
                for (name, argument) in arguments {
                    let value: FluentValue = match argument {
                        Phrase::Number(number) => number.into(),
                        _ => self.words(argument, errors).into(),
                    };
                    values.set(*name, value);
                }
                self.message(key, &values, errors)
            }
            Phrase::Joined { key, items } => items.iter().fold(String::new(), |earlier, item| {
                let next = self.words(item, errors);
                if earlier.is_empty() || next.is_empty() {
                    return earlier + &next;
                }
                self.message(
                    key,
                    &FluentArgs::from_iter([("earlier", earlier), ("next", next)]),
                    errors,
                )
            }),
            Phrase::Text(text) => text.to_string(),
            Phrase::Number(number) => number.to_string(),
        }
    }

    fn message(&self, key: &str, values: &FluentArgs, errors: &mut Vec<FluentError>) -> String {
        let pattern = match key.split_once('.') {
            Some((id, name)) => self
                .bundle
                .get_message(id)
                .and_then(|found| Some(found.get_attribute(name)?.value())),
            None => self.bundle.get_message(key).and_then(|found| found.value()),
        };
        let Some(pattern) = pattern else {
            errors.push(resolver::ResolverError::NoValue(key.into()).into());
            return key.into();
        };
        self.bundle
            .format_pattern(pattern, Some(values), errors)
            .into()
    }
}
