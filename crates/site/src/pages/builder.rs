//! The snippet builder's form. Its fields are named as the element's attributes are.

use askama::Template;
use halma_core::{Allowed, Colour, Layout, Rules, Setting};
use halma_session::{Attribute, Seat, Seats, Word};
use halma_text::{BuilderWords, Texts};

use super::page::Page;

#[derive(Template)]
#[template(path = "builder.html")]
pub struct Builder {
    page: Page,
    t: &'static BuilderWords,
    layout: Field,
    seats: Vec<Choice>,
    rules: Vec<Field>,
    looks: [Field; 3],
    colours: [(char, &'static str); 6],
}

struct Field {
    name: &'static str,
    label: &'static str,
    /// The element's, which the snippet need not write.
    default: String,
    control: Control,
}

enum Control {
    List(Vec<Choice>),
    Number { unit: &'static str, least: u16, most: u16 },
}

struct Choice {
    value: String,
    name: &'static str,
    is_chosen: bool,
}

impl Field {
    /// A shop's game starts as the short one.
    fn for_rule(setting: Setting, texts: &Texts) -> Field {
        let choice = |&word: &&str| {
            let mut rules = Rules::default();
            rules.set(setting, word).ok()?;
            let is_chosen = word == Rules::new(Layout::Classic2).get(setting);
            Some(Choice { value: word.into(), name: (texts.choice)(setting, &rules)?, is_chosen })
        };
        let control = match setting.allowed() {
            Allowed::Words(words) => Control::List(words.iter().filter_map(choice).collect()),
            Allowed::Numbers(least, most) => {
                Control::Number { unit: (texts.unit)(setting).unwrap_or_default(), least, most }
            }
        };
        let label = (texts.setting_name)(setting);
        Field { name: Attribute::Rule(setting).name(), label, default: Rules::default().get(setting), control }
    }

    fn for_word<T: Word + Default + PartialEq>(
        attribute: Attribute,
        label: &'static str,
        name: fn(T) -> &'static str,
    ) -> Field {
        let choice =
            |&value: &T| Choice { value: value.word().into(), name: name(value), is_chosen: value == T::default() };
        let control = Control::List(T::ALL.iter().map(choice).collect());
        Field { name: attribute.name(), label, default: T::default().word().into(), control }
    }
}

impl Builder {
    pub fn new(page: Page) -> Builder {
        let texts = page.texts();
        let rival = |&seat: &Seat| Choice {
            value: if seat == Seat::Human { "human".into() } else { format!("human,{}", seat.word()) },
            name: (texts.seat_name)(seat),
            is_chosen: seat == Seats::default().0[1],
        };
        let rules = Setting::ALL.into_iter().filter(|&setting| setting != Setting::Layout);
        Builder {
            page,
            t: &page.words().builder,
            layout: Field::for_rule(Setting::Layout, texts),
            seats: Seat::ALL.iter().map(rival).collect(),
            rules: rules.map(|setting| Field::for_rule(setting, texts)).collect(),
            looks: [
                Field::for_word(Attribute::Theme, texts.theme, texts.theme_name),
                Field::for_word(Attribute::Look, texts.look, texts.look_name),
                Field::for_word(Attribute::Symbols, texts.symbols, texts.symbols_name),
            ],
            colours: Colour::ALL.map(|colour| (colour.digit(), halma_art::hex(colour))),
        }
    }
}
